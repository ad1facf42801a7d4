import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scheduleBlock } from '../../web/compiler/schedule';
import { latestStart, serialPlacement } from '../../web/compiler/schedule/edits';
import {
  applyMove,
  canMakeRoom,
  clashOf,
  describeRefusal,
  makeRoom,
  nudged,
  openingsOf,
  pullLeft,
  unitsFor,
} from '../../web/compiler/schedule/moves';
import { kinOf, timingOf } from '../../web/compiler/schedule/why';
import { problems } from '../support/schedules';

/** Books every unit cycle by cycle. */
function isLegal({ jobs }, { starts, units }) {
  const slots = jobs.flatMap(({ cycles }, id) =>
    Array.from({ length: cycles }, (_, at) => `${units[id]}@${starts[id] + at}`),
  );
  return (
    new Set(slots).size === slots.length &&
    jobs.every(
      ({ after }, id) =>
        starts[id] >= 0 && after.every((other) => starts[other] + jobs[other].cycles <= starts[id]),
    )
  );
}

const lengthOf = ({ jobs }, starts) => Math.max(...jobs.map(({ cycles }, id) => starts[id] + cycles));

const drafts = fc
  .tuple(problems(9), fc.boolean(), fc.nat(), fc.nat(), fc.nat(30))
  .map(([problem, isSerial, pick, row, start]) => {
    const placement = isSerial
      ? serialPlacement(problem)
      : scheduleBlock({ name: '', operations: [], problem }, { scheduler: 'list' });
    const id = pick % problem.jobs.length;
    const units = unitsFor(problem, id);
    return { problem, placement, move: { id, unit: units[row % units.length], start } };
  });
const forAll = (check) => fc.assert(fc.property(drafts, check), { seed: 5, numRuns: 150 });

it('opens exactly the legal starts, and finds a clash at every other', () =>
  forAll((draft) => {
    const { problem, placement, move } = draft;
    const openings = openingsOf(draft, move.id, move.unit);
    const all = Array.from({ length: latestStart(problem) + 1 }, (_, start) => ({ ...move, start }));
    const legal = all.map((each) => isLegal(problem, applyMove(placement, each)));
    expect(all.map(({ start }) => openings.some(({ from, to }) => from <= start && start <= to))).toEqual(
      legal,
    );
    expect(all.map((each) => !clashOf(draft, each))).toEqual(legal);
  }));

it('makes room for any move, and then pulls left until nothing can start a cycle sooner', () =>
  forAll((draft) => {
    const { problem, move } = draft;
    const roomy = makeRoom(draft, move);
    expect(isLegal(problem, roomy)).toBe(true);
    expect(roomy.units[move.id]).toBe(move.unit);
    expect(roomy.starts[move.id]).toBeGreaterThanOrEqual(move.start);

    const pulled = pullLeft({ problem, placement: roomy });
    expect(isLegal(problem, pulled)).toBe(true);
    expect(pulled.units).toEqual(roomy.units);
    pulled.starts.forEach((start, id) => {
      expect(start).toBeLessThanOrEqual(roomy.starts[id]);
      expect(isLegal(problem, { ...pulled, starts: pulled.starts.with(id, start - 1) })).toBe(false);
    });
  }));

/** a and b are products on one multiplier, and c = a + b. */
const SUM = {
  problem: {
    units: { mul: 1, add: 1, div: 1 },
    jobs: [
      { unit: 'mul', cycles: 5, after: [] },
      { unit: 'mul', cycles: 5, after: [] },
      { unit: 'add', cycles: 1, after: [0, 1] },
    ],
  },
  placement: { starts: [0, 5, 10], units: ['mul0', 'mul0', 'add'] },
};

it.each([
  [
    0,
    3,
    true,
    'a cannot start in cycle 103: it would keep mul0 until cycle 108, and b starts there in cycle 105.',
  ],
  [
    1,
    7,
    true,
    'b cannot start in cycle 107: it would be ready only in cycle 112, and c needs it in cycle 110.',
  ],
  [1, 1, true, 'b cannot start in cycle 101: mul0 is busy with a until cycle 105.'],
  // It only grazes a, so it would go after a, where it is.
  [1, 4, false, 'b cannot start in cycle 104: mul0 is busy with a until cycle 105.'],
  [2, 6, false, 'c cannot start in cycle 106: it needs b, which is ready only in cycle 110.'],
  // c would then start after the limit.
  [
    1,
    22,
    false,
    'b cannot start in cycle 122: it would be ready only in cycle 127, and c needs it in cycle 110.',
  ],
])('names operation %i when it is refused cycle %i, and offers room: %s', (id, start, hasRoom, message) => {
  const move = { id, start, unit: SUM.placement.units[id] };
  const operations = ['a', 'b', 'c'].map((dest) => ({ dest }));
  expect(describeRefusal(SUM, move, clashOf(SUM, move), operations, 100)).toBe(message);
  expect(canMakeRoom(SUM, move)).toBe(hasRoom);
});

it('nudges to a legal earlier start whenever there is one', () =>
  forAll((draft) => {
    const { problem, placement, move } = draft;
    const { id } = move;
    const isOpen = (start) => isLegal(problem, { ...placement, starts: placement.starts.with(id, start) });
    const next = nudged(draft, id, 'earlier');
    const canMove = [...Array(placement.starts[id]).keys()].some(isOpen);
    expect(next !== undefined && next.start < placement.starts[id] && isOpen(next.start)).toBe(canMove);
  }));

it('gives as slack the longest delay that leaves the block as long as it was', () =>
  forAll(({ problem, placement: { starts, units }, move: { id } }) => {
    const ops = problem.jobs.map((job, at) => ({ ...job, id: at, start: starts[at], unit: units[at] }));
    const delayed = (delay) => {
      const [moved, freeAt] = [[], {}];
      for (const op of ops.toSorted((a, b) => a.start - b.start)) {
        const ready = op.after.map((other) => moved[other] + ops[other].cycles);
        moved[op.id] = Math.max(op.start + (op.id === id ? delay : 0), freeAt[op.unit] ?? 0, ...ready);
        freeAt[op.unit] = moved[op.id] + op.cycles;
      }
      return lengthOf(problem, moved) - lengthOf(problem, starts);
    };
    const { slack } = timingOf(ops, id);
    expect([delayed(slack), delayed(slack + 1)]).toEqual([0, 1]);
  }));

it('tells an operand’s delay from a unit’s, and ancestors from descendants', () => {
  const ops = [
    { after: [], unit: 'mul0', start: 0, cycles: 5 },
    { after: [], unit: 'mul0', start: 5, cycles: 5 },
    { after: [1], unit: 'add', start: 12, cycles: 1 },
    { after: [0, 2], unit: 'mul1', start: 13, cycles: 5 },
  ].map((op, id) => ({ ...op, id }));
  expect(ops.map(({ id }) => timingOf(ops, id))).toEqual([
    { earliest: 0, latest: 2, slack: 2, idle: 0 },
    { earliest: 0, latest: 7, slack: 2, idle: 0, wait: { kind: 'unit', other: 0 } },
    { earliest: 10, latest: 12, slack: 0, idle: 2, wait: { kind: 'operand', other: 1 } },
    { earliest: 13, latest: 13, slack: 0, idle: 0, wait: { kind: 'operand', other: 2 } },
  ]);
  expect(Object.fromEntries(kinOf(ops, 1))).toEqual({ 2: 'descendant', 3: 'descendant' });
  expect(Object.fromEntries(kinOf(ops, 3))).toEqual({ 0: 'ancestor', 1: 'ancestor', 2: 'ancestor' });
});
