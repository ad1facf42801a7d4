import { expose } from 'comlink';
import type { CoreConfig } from '../../config/core';
import { downloadedModels } from '../download';
import { measure } from './measure';

const models = downloadedModels();
expose((config: CoreConfig) => measure(config, models));
