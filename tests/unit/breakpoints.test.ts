import { expect, test } from 'vitest';
import { readCoreConfig } from '../../web/config/core';
import { formatLink, parseLink } from '../../web/config/link';
import { SCALAR_MULTIPLICATION } from '../../web/sim/core/run';
import { CoreService } from '../../web/sim/core/service';
import { nameBreakpoints, numberBreakpoints } from '../../web/trace/breakpoints';
import { models } from '../support/hardware';

async function programOf(fields) {
  const service = new CoreService(SCALAR_MULTIPLICATION, models);
  return (await service.load(readCoreConfig({ curve: 'teach8', method: 'da', ...fields }))).run.program;
}

const [jacobian, projective] = await Promise.all(
  [{ coords: 'jacobian' }, { coords: 'projective' }].map(programOf),
);
const doubling = ({ blocks }) => blocks.find(({ name }) => name === 'double').ops;

/** By way of a link, as the history holds it while the new program is compiled. */
function carry(given, from, to) {
  const { fields } = parseLink(formatLink('core', { break: nameBreakpoints(given, from) }));
  const { text, notices } = numberBreakpoints(fields.break, to, from);
  return { kept: text.split(',').filter(Boolean), notices };
}

test('a breakpoint on an operation follows its result’s name into other coordinates, or is dropped', () => {
  const names = doubling(projective).map(({ dest }) => dest);
  const outcomes = doubling(jacobian).map(({ id, dest }) => {
    const { kept, notices } = carry(`op:double:${id}`, jacobian, projective);
    const target = names.indexOf(dest);
    expect(kept).toEqual(target < 0 ? [] : [`op:double:${target}`]);
    expect(notices.join().includes('was dropped')).toBe(target < 0);
    return target < 0 ? 'dropped' : target === id ? 'stayed' : 'renumbered';
  });
  expect(outcomes).toEqual(expect.arrayContaining(['dropped', 'renumbered']));
});

test('a change that keeps the program keeps every breakpoint', () => {
  for (const { name, ops } of jacobian.blocks)
    for (const text of ops.map(({ id }) => `op:${name}:${id}`))
      expect(carry(text, jacobian, jacobian)).toEqual({ kept: [text], notices: [] });
});

test('a notice says that a result is computed otherwise, or is gone with its block', () => {
  const text = `op:double:${doubling(jacobian).find(({ dest }) => dest === 'X3').id}`;
  expect(carry(text, jacobian, projective).notices).toEqual([
    expect.stringMatching(/^The breakpoint on X₃ = .* in “double” is now on X₃ = /),
  ]);
  expect(carry(text, jacobian, { blocks: [] })).toEqual({
    kept: [],
    notices: [expect.stringMatching(/^The breakpoint on X₃ = .* in “double” was dropped/)],
  });
});

test('other breakpoints, and one that named no operation, stay as they are', () => {
  const kept = ['block:double', 'bit:3', 'write:r4', 'exception', 'op:double:999'];
  expect(carry(kept.join(), jacobian, projective)).toEqual({ kept, notices: [] });
});
