import { expose } from 'comlink';
import { LocalCoreService } from '../core/service';
import { downloadedModels } from '../download';
import { FORMULA } from './run';

expose(new LocalCoreService(FORMULA, downloadedModels()));
