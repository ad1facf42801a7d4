import { expose } from 'comlink';
import { downloadedModels } from '../download';
import { ProtocolService } from './service';

expose(new ProtocolService(downloadedModels()));
