import type { Fields } from '../config/link';
import type { Problem } from '../math/refusal';

/** The link keys that set an exercise, and what each keeps from the reader. */
const EXERCISES: Readonly<Record<string, string>> = {
  predict: 'Predict mode hides the values to come',
  challenge: 'The challenge hides the best schedule',
};

/** Why this link's data may not be exported. Pictures always may: they hold only what is on show. */
export function exerciseObjection(fields: Fields): Problem | undefined {
  const [field, secret] = Object.entries(EXERCISES).find(([key]) => fields[key] !== undefined) ?? [];
  if (field === undefined || secret === undefined) return undefined;
  return {
    field,
    message: `${secret}, so only pictures can be exported. Leave the exercise to export the rest.`,
  };
}
