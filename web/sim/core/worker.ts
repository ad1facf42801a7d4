import { expose } from 'comlink';
import { downloadedModels } from '../download';
import { LocalCoreService } from './service';

expose(new LocalCoreService(downloadedModels()));
