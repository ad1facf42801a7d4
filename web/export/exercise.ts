import type { Fields } from '../config/link';
import { SECRET_KEY } from '../config/power';
import type { Problem } from '../math/refusal';
import type { Format } from './formats';

export function isChallenge({ mode }: Fields): boolean {
  return mode?.trim().toLowerCase() === 'challenge';
}

function objection(field: string, secret: string, allowed = 'pictures'): Problem {
  return {
    field,
    message: `${secret}, so only ${allowed} can be exported. Leave the exercise to export the rest.`,
  };
}

/** Why this link's data may not be exported. Pictures always may: they hold only what is on show. */
export function exerciseObjection(fields: Fields, format?: Format): Problem | undefined {
  if ('predict' in fields) return objection('predict', 'Predict mode hides the values to come');
  if (SECRET_KEY in fields) {
    if (format === 'power') return undefined;
    return objection(SECRET_KEY, 'The power exercise hides the key', 'pictures and the power trace');
  }
  return isChallenge(fields) ? objection('mode', 'The challenge hides the best schedule') : undefined;
}
