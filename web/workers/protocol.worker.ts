import { expose } from 'comlink';
import { downloadedModels } from '../sim/download';
import { ProtocolService } from '../sim/protocol/service';

expose(new ProtocolService(downloadedModels()));
