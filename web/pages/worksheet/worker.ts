import { expose } from 'comlink';
import { type Problem, Refusal } from '../../math/refusal';
import { downloadedModels } from '../../sim/download';
import { makeBatch } from './batch';
import type { Order } from './link';
import type { Batch } from './types';

export type BatchService = (order: Order, onProgress: (fraction: number) => void) => Promise<Batch | Problem>;

const service: BatchService = (order, onProgress) =>
  makeBatch(order, downloadedModels(), onProgress).catch((error: unknown) => {
    if (error instanceof Refusal) return error.problem;
    throw error;
  });
expose(service);
