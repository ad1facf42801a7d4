// What the three shift-sub designs say alike: u doubles, and an accumulator gathers it.
import type { Invariant, Moment, Question } from '../../explanation';
import { askFor, twoTo } from './phrases';

export function doublingSentence({ now, next, show }: Moment, raw: string): string {
  const [doubled, u] = [now(raw), next('u_q')];
  const reduction = doubled === u ? 'which is below p' : `less p: ${show(u)}`;
  return `Beside that, u doubles to ${show(doubled)}, ${reduction}.`;
}

export function askForU(moment: Moment): Question {
  const u = moment.now('u_q');
  return askFor(moment, 'u', 'Double u, and take p away if that reaches p.', [
    [2n * u, '2u is not below p, so take p away.'],
    [u, 'u doubles in every cycle, whatever the bit.'],
    [2n * u - moment.p, '2u is below p already, so nothing is taken away.'],
  ]);
}

export function askForZ(moment: Moment): Question {
  const { now, next, p } = moment;
  const [z, u] = [now('z_q'), now('u_q')];
  const hint = 'If the bit is 1, add u to z, and take p away if that reaches p. If it is 0, keep z.';
  if (!now('digit')) {
    const advice = 'The bit is 0, so the sum is not kept.';
    return askFor(moment, 'z', hint, [
      [now('sum'), advice],
      [z + u, advice],
    ]);
  }
  return askFor(moment, 'z', hint, [
    [z + u, 'z + u is not below p, so take p away.'],
    [z, 'The bit is 1, so u is added. y is read from its low end.'],
    [(z + next('u_q')) % p, 'Add u as it is now. It doubles at the same edge, not before.'],
  ]);
}

export function shiftSubInvariant(
  { now, show, p, x }: Moment,
  taken: bigint,
  steps: number,
  [name, total]: readonly [string, bigint] = ['z', now('z_q')],
): Invariant {
  const u = now('u_q');
  return {
    statement: `After i steps, ${name} ≡ x·(y mod 2ⁱ) and u ≡ x·2ⁱ (mod p)`,
    working: `${show(total)} ≡ ${show(x)}·${show(taken)} and ${show(u)} ≡ ${show(x)}·${twoTo(steps)}`,
    holds: total === (x * taken) % p && u === (x << BigInt(steps)) % p,
  };
}
