import { expose } from 'comlink';
import { Evaluator } from '../course/figures/evaluator';
import { downloadedModels } from '../sim/download';

expose(new Evaluator(downloadedModels()));
