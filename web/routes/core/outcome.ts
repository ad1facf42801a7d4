import type { CoreRun } from '../../sim/core/types';
import type { Phrase } from '../../trace/sentence';

export function outcomeOf({ result }: CoreRun): Phrase {
  return result === 'infinity'
    ? ['k·P is the point at infinity']
    : ['k·P = (', result.x, ', ', result.y, ')'];
}
