import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { ModelStore } from '../../web/sim/models';

export const models = new ModelStore((file) =>
  readFile(new URL(`../../public/models/${file}`, import.meta.url)),
);

/** A seeded source of numbers below a limit. */
export function seeded(seed) {
  let counter = 0;
  return (limit) => {
    const hex = createHash('shake256', { outputLength: 160 }).update(`${seed}:${counter++}`).digest('hex');
    return BigInt(`0x${hex}`) % limit;
  };
}

export function runToEnd(execution) {
  while (!execution.ending) execution.runBlock();
  return execution;
}

/** Starts a unit and counts the clock edges until it is done. The operands are withdrawn after the first. */
export function operate(model, { bits, p, x, y }) {
  model.pulse('start_i', { n_i: bits, p_i: p, x_i: x, y_i: y });
  model.drive({ x_i: 0, y_i: 0 });
  const cycles = 1 + model.clock(5000, 'done_o');
  return { result: model.read('result_o'), cycles };
}
