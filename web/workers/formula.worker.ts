import { expose } from 'comlink';
import { LocalCoreService } from '../sim/core/service';
import { downloadedModels } from '../sim/download';
import { FORMULA } from '../sim/formula/run';

expose(new LocalCoreService(FORMULA, downloadedModels()));
