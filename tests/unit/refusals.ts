import { Refusal } from '../../web/math/refusal';

/** The problem that the action is refused with. Fails if it is not refused. */
export function problemOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
  throw new Error('Expected a refusal');
}
