import { Refusal } from '../../math/refusal';
import type { Loaded } from './types';

/** Thrown inside a run that a later request has replaced. */
export class Overtaken extends Error {}

/** What a worker answers: the run, why it was refused, or nothing if it was overtaken. */
export async function loadedBy<Done>(work: () => Promise<Done>): Promise<Loaded<Done> | undefined> {
  try {
    return { ok: true, run: await work() };
  } catch (error) {
    if (error instanceof Overtaken) return undefined;
    if (error instanceof Refusal) return { ok: false, ...error.problem };
    throw error;
  }
}
