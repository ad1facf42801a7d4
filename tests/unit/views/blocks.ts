import fc from 'fast-check';

/** A block from `[dest, left, op, right, part]` rows, run one operation after another. */
export function serialBlock(rows, mulCycles = 133) {
  let start = 0;
  const ops = rows.map(([dest, left, op, right, part], id) => {
    const cycles = op === 'add' || op === 'sub' ? 1 : mulCycles;
    const unit = { mul: 'mul0', div: 'div' }[op] ?? 'add';
    const after = [...new Set([left, right].filter((value) => typeof value === 'number'))];
    start += cycles;
    return { id, dest, left, op, right, part, after, unit, cycles, start: start - cycles };
  });
  return { name: 'double', ops, cycles: start, length: start, longestChain: [] };
}

export function executed(block, start) {
  return block.ops.map((op) => ({
    id: op.id,
    unit: op.unit,
    start: start + op.start,
    end: start + op.start + op.cycles,
  }));
}

export const randomBlocks = fc
  .array(
    fc.tuple(
      fc.constantFrom('s', 'X3', 'Y1·Z1', 'w·(B−h)'),
      fc.nat(),
      fc.constantFrom('add', 'sub', 'mul', 'div'),
      fc.nat(),
    ),
    { minLength: 1, maxLength: 22, size: 'max' },
  )
  .map((rows) =>
    serialBlock(
      rows.map(([dest, left, op, right], id) => {
        const operand = (pick) => (pick % (id + 2) < id ? pick % (id + 2) : 'X');
        return [dest, operand(left), op, operand(right)];
      }),
    ),
  );
