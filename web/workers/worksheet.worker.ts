import { expose } from 'comlink';
import { makeBatch } from '../course/worksheet/batch';
import type { Order } from '../course/worksheet/link';
import type { Batch } from '../course/worksheet/types';
import { type Problem, Refusal } from '../math/refusal';
import { downloadedModels } from '../sim/download';

export type BatchService = (order: Order, onProgress: (fraction: number) => void) => Promise<Batch | Problem>;

const service: BatchService = (order, onProgress) =>
  makeBatch(order, downloadedModels(), onProgress).catch((error: unknown) => {
    if (error instanceof Refusal) return error.problem;
    throw error;
  });
expose(service);
