import { expose } from 'comlink';
import { downloadedModels } from '../sim/download';
import { PowerService } from '../sim/power/service';

expose(new PowerService(downloadedModels()));
