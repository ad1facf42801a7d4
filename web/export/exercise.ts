import type { Fields } from '../config/link';
import type { Problem } from '../math/refusal';

interface Exercise {
  /** The link key that sets it, and the value that does, if not any. */
  readonly field: string;
  readonly value?: string;
  readonly secret: string;
}

const EXERCISES: readonly Exercise[] = [
  { field: 'predict', secret: 'Predict mode hides the values to come' },
  { field: 'mode', value: 'challenge', secret: 'The challenge hides the best schedule' },
  { field: 'secret', secret: 'The power exercise hides the key' },
];

/** Why this link's data may not be exported. Pictures always may: they hold only what is on show. */
export function exerciseObjection(fields: Fields): Problem | undefined {
  const exercise = EXERCISES.find(({ field, value }) =>
    value === undefined ? field in fields : fields[field]?.trim().toLowerCase() === value,
  );
  return (
    exercise && {
      field: exercise.field,
      message: `${exercise.secret}, so only pictures can be exported. Leave the exercise to export the rest.`,
    }
  );
}
