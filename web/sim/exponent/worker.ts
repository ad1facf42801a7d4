import { expose } from 'comlink';
import { LocalCoreService } from '../core/service';
import { downloadedModels } from '../download';
import { EXPONENTIATION } from './run';

expose(new LocalCoreService(EXPONENTIATION, downloadedModels()));
