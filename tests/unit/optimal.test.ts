import { expect, test } from 'vitest';
import { readCoreConfig } from '../../web/config/core';
import { coreJob } from '../../web/sim/core/run';

test('a schedule is not called optimal when another beats it, if only by a cycle', () => {
  const gaps = ['projective', 'jacobian', 'hamburg'].flatMap((coords) =>
    ['2', '3', '4'].flatMap((muls) => {
      const [list, best] = ['list', 'best'].map(
        (schedule) => coreJob(readCoreConfig({ coords, muls, schedule })).program.blocks,
      );
      return list.flatMap((block, index) => {
        expect(block.optimal).toBe(block.cycles === block.lowerBound);
        if (block.cycles > best[index].cycles) expect(block.optimal).toBe(false);
        return block.cycles - block.lowerBound;
      });
    }),
  );
  expect(gaps).toContain(1);
});
