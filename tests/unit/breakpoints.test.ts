import { expect, test } from 'vitest';
import { readCoreConfig } from '../../web/config/core';
import { SCALAR_MULTIPLICATION } from '../../web/sim/core/run';
import { LocalCoreService } from '../../web/sim/core/service';
import { carryBreakpoints, formatBreakpoint, parseBreakpoints } from '../../web/trace/breakpoints';
import { models } from '../support/hardware';

async function programOf(fields) {
  const service = new LocalCoreService(SCALAR_MULTIPLICATION, models);
  return (await service.load(readCoreConfig({ curve: 'teach8', method: 'da', ...fields }))).run.program;
}

const [jacobian, projective] = await Promise.all(
  [{ coords: 'jacobian' }, { coords: 'projective' }].map(programOf),
);
const doubling = ({ blocks }) => blocks.find(({ name }) => name === 'double').ops;

function carry(text, from, to) {
  const { kept, dropped } = carryBreakpoints(parseBreakpoints(text), from, to);
  return { kept: kept.map(formatBreakpoint), dropped };
}

test('a breakpoint on an operation follows its result’s name into other coordinates, or is dropped', () => {
  const names = doubling(projective).map(({ dest }) => dest);
  const outcomes = doubling(jacobian).map(({ id, dest }) => {
    const { kept, dropped } = carry(`op:double:${id}`, jacobian, projective);
    const target = names.indexOf(dest);
    expect([kept, dropped.length]).toEqual(target < 0 ? [[], 1] : [[`op:double:${target}`], 0]);
    return target < 0 ? 'dropped' : target === id ? 'stayed' : 'renumbered';
  });
  expect(outcomes).toEqual(expect.arrayContaining(['dropped', 'renumbered']));
});

test('one whose block is gone is dropped by name', () => {
  const { id } = doubling(jacobian).find(({ dest }) => dest === 'X3');
  const without = { blocks: jacobian.blocks.filter(({ name }) => name !== 'double') };
  expect(carry(`op:double:${id}`, jacobian, without)).toEqual({
    kept: [],
    dropped: [expect.stringMatching(/^X₃ = .* in “double”$/)],
  });
});

test('other breakpoints, and one that named no operation, stay as they are', () => {
  const kept = ['block:double', 'bit:3', 'write:r4', 'exception', 'op:double:999'];
  expect(carry(kept.join(), jacobian, projective)).toEqual({ kept, dropped: [] });
});
