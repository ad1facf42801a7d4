import { expose } from 'comlink';
import { downloadedModels } from '../download';
import { SCALAR_MULTIPLICATION } from './run';
import { LocalCoreService } from './service';

expose(new LocalCoreService(SCALAR_MULTIPLICATION, downloadedModels()));
