import { expose } from 'comlink';
import { SCALAR_MULTIPLICATION } from '../sim/core/run';
import { LocalCoreService } from '../sim/core/service';
import { downloadedModels } from '../sim/download';

expose(new LocalCoreService(SCALAR_MULTIPLICATION, downloadedModels()));
