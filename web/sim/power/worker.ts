import { expose } from 'comlink';
import { downloadedModels } from '../download';
import { PowerService } from './service';

expose(new PowerService(downloadedModels()));
