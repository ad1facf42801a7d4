/** A place in a text. Both count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Something to say of a text, at its place if it has one. */
export interface Finding {
  readonly message: string;
  readonly place?: Place;
}

export interface Reading {
  readonly label: string;
  readonly text: string;
}

/** A refusal as plain data, for crossing a worker boundary or printing. A notice has the same shape. */
export interface Problem {
  /** The link key at fault. */
  readonly field: string;
  readonly message: string;
  /** A value for that field which would work. */
  readonly fix?: string;
  /** The button's words, where the fix is too long to show. */
  readonly fixLabel?: string;
  /** For text with several readings: how to write each, beside its name. `fix` is one of them. */
  readonly readings?: readonly Reading[];
  /** For a key that was ignored: the one that was probably meant. */
  readonly meant?: string;
  /** Other keys that the fix leaves meaningless, and so removes. */
  readonly drops?: readonly string[];
  /** Where the fault is in that field's text. */
  readonly place?: Place;
  /** Further faults in that text. */
  readonly others?: readonly Finding[];
  /** Another page, on which the fault can be seen. */
  readonly link?: { readonly label: string; readonly href: string };
}

/** Input that cannot be served. Any other error is a bug. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(field: string, message: string, fix?: string, place?: Place, drops?: readonly string[]) {
    super(message);
    this.name = 'Refusal';
    this.problem = {
      field,
      message,
      ...(fix !== undefined && { fix }),
      ...(place && { place }),
      ...(drops && { drops }),
    };
  }

  static of(problem: Problem): Refusal {
    return Object.assign(new Refusal(problem.field, problem.message), { problem });
  }
}

/** What to tell the user of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Tells a problem from the value that `orProblem` gives otherwise. */
export function isProblem(value: unknown): value is Problem {
  return typeof value === 'object' && value !== null && 'field' in value && 'message' in value;
}

/** Throws again what is no refusal. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}

/** What `read` gives, or the problem that it is refused with. */
export function orProblem<Value>(read: () => Value): Value | Problem {
  try {
    return read();
  } catch (error) {
    return problemOf(error);
  }
}
