import { type Problem, Refusal } from '../../math/refusal';

/** What `read` gives, or the problem that it is refused with. */
export function orProblem<Value>(read: () => Value): Value | Problem {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}
