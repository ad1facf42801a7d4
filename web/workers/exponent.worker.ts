import { expose } from 'comlink';
import { LocalCoreService } from '../sim/core/service';
import { downloadedModels } from '../sim/download';
import { EXPONENTIATION } from '../sim/exponent/run';

expose(new LocalCoreService(EXPONENTIATION, downloadedModels()));
