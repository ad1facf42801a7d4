import { bitLength } from '../../math/field';
import { knownOrderMultiple } from '../../math/order';
import type { ScalarPlan, Task } from '../program';

export type Direction = 'top bit first' | 'low bit first';

function walk(value: bigint, bits: number, direction: Direction, note?: string): ScalarPlan {
  const top = Math.max(bits, 1) - 1;
  const [firstBit, lastBit] = direction === 'top bit first' ? [top, 0] : [0, top];
  return { value, firstBit, lastBit, ...(note && { note }) };
}

export function asTyped({ k }: Task, direction: Direction): ScalarPlan {
  return walk(k, bitLength(k), direction);
}

/** As many steps for every k as the order has bits, where the order is known. */
export function fixedLength({ curve, point, k }: Task, direction: Direction): ScalarPlan {
  const order = knownOrderMultiple(curve, point);
  if (order === undefined) {
    return walk(
      k,
      bitLength(k),
      direction,
      "P's order is not known, so k is used as typed and the number of steps shows its length.",
    );
  }
  const bits = bitLength(order);
  const reduced = k >= order ? "reduced modulo a verified multiple of P's order and " : '';
  return walk(
    k % order,
    bits,
    direction,
    `k is ${reduced}read as ${bits} bits, the length of the order, so that every k takes as many steps.`,
  );
}
