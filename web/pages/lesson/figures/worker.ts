import { expose } from 'comlink';
import { downloadedModels } from '../../../sim/download';
import { Evaluator } from './evaluator';

expose(new Evaluator(downloadedModels()));
