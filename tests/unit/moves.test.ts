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
import { kinOf, placementOf, timingOf } from '../../web/compiler/schedule/why';
import { fitsAt, problems, sharedProblems } from '../support/schedules';

/** Books every unit cycle by cycle, and leaves the operands and the ports to `fitsAt`. */
function isLegal(problem, { starts, units }) {
  const slots = problem.jobs.flatMap(({ unit, cycles }, id) =>
    Array.from({ length: problem.intervals?.[unit] ?? cycles }, (_, at) => `${units[id]}@${starts[id] + at}`),
  );
  return (
    new Set(slots).size === slots.length &&
    starts.every((start, id) => start >= 0 && fitsAt(problem, starts, id, start))
  );
}

const lengthOf = ({ jobs }, starts) => Math.max(...jobs.map(({ cycles }, id) => starts[id] + cycles));

const drafts = fc
  .tuple(fc.oneof(problems(9), sharedProblems(9)), fc.boolean(), fc.nat(), fc.nat(), fc.nat(30))
  .map(([problem, isSerial, pick, row, start]) => {
    const placement = isSerial
      ? serialPlacement(problem)
      : scheduleBlock({ name: '', operations: [], problem }, { scheduler: 'list' });
    const id = pick % problem.jobs.length;
    const units = unitsFor(problem, id);
    return {
      problem,
      placement,
      move: { id, unit: units[row % units.length], start: start + (problem.hasPorts ? 2 : 0) },
    };
  });
const forAll = (check) => fc.assert(fc.property(drafts, check), { seed: 5, numRuns: 300 });

it('starts from a legal schedule, serial or listed', () =>
  forAll(({ problem, placement }) => isLegal(problem, placement)));

it('opens exactly the legal starts, and finds a clash at every other', () =>
  forAll((draft) => {
    const { problem, placement, move } = draft;
    const openings = openingsOf(draft, move.id, move.unit);
    const all = Array.from({ length: latestStart(problem) + 1 }, (_, start) => ({ ...move, start }));
    const legal = all.map((each) => isLegal(problem, applyMove(placement, each)));
    expect(all.map(({ start }) => openings.some(({ from, to }) => from <= start && start <= to))).toEqual(
      legal,
    );
    const first = problem.hasPorts ? 2 : 0;
    expect(all.slice(first).map((each) => !clashOf(draft, each))).toEqual(legal.slice(first));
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

/** On shared ports: a is a product, b a sum beside it, and c = a + b. */
const SHARED = {
  problem: {
    units: { mul: 1, add: 1, div: 0 },
    hasPorts: true,
    jobs: [
      { unit: 'mul', cycles: 9, after: [] },
      { unit: 'add', cycles: 2, after: [] },
      { unit: 'add', cycles: 2, after: [0, 1] },
    ],
  },
  placement: { starts: [4, 6, 16], units: ['mul0', 'add', 'add'] },
};

it.each([
  [1, 5, 'the read port is busy with the operands of a in cycle 102 and the next'],
  [1, 3, 'the read port is busy with the operands of a in cycle 102 and the next'],
  [1, 11, 'it would need the write port in cycle 113, when a is written'],
  [2, 15, 'it needs a, which is written in cycle 113, and its two reads must come after that'],
  [1, 12, 'it would be written only in cycle 114, and c reads its operands from cycle 114'],
])('on shared ports, refuses operation %i cycle %i: %s', (id, start, reason) => {
  const move = { id, start, unit: 'add' };
  const operations = ['a', 'b', 'c'].map((dest) => ({ dest }));
  expect(describeRefusal(SHARED, move, clashOf(SHARED, move), operations, 100)).toBe(
    `${'abc'[id]} cannot start in cycle ${100 + start}: ${reason}.`,
  );
});

it.each([3, 5, 11])('gives a port to the operation that room is made for, in cycle %i', (start) => {
  const roomy = makeRoom(SHARED, { id: 1, start, unit: 'add' });
  expect([roomy.starts[1], isLegal(SHARED.problem, roomy)]).toEqual([start, true]);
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
    const { jobs, intervals, hasPorts } = problem;
    const writeOf = (at, some) => some[at] + jobs[at].cycles;
    // The first start of `next` that keeps it behind `at`, wherever it was behind it before.
    const behind = (at, next, moved) => {
      const isLater = starts[next] > starts[at];
      return Math.max(
        jobs[next].after.includes(at) ? writeOf(at, moved) + (hasPorts ? 3 : 0) : 0,
        isLater && units[at] === units[next]
          ? moved[at] + (intervals?.[jobs[at].unit] ?? jobs[at].cycles)
          : 0,
        hasPorts && isLater ? moved[at] + 2 : 0,
        hasPorts && writeOf(next, starts) > writeOf(at, starts)
          ? writeOf(at, moved) + 1 - jobs[next].cycles
          : 0,
      );
    };
    const delayed = (delay) => {
      let moved = starts.with(id, starts[id] + delay);
      for (let round = 0; round < jobs.length; round++)
        moved = moved.map((start, next) => Math.max(start, ...jobs.map((_, at) => behind(at, next, moved))));
      expect(isLegal(problem, { starts: moved, units })).toBe(true);
      return lengthOf(problem, moved) - lengthOf(problem, starts);
    };
    const { slack } = timingOf({ problem, placement: { starts, units } }, id);
    expect([delayed(slack), delayed(slack + 1)]).toEqual([0, 1]);
  }));

it('calls cycles idle only if the operation could start that much sooner', () =>
  forAll((draft) => {
    const { problem, move } = draft;
    const placement = makeRoom(draft, move);
    placement.starts.forEach((start, id) => {
      const { idle } = timingOf({ problem, placement }, id);
      const fits = (at) => isLegal(problem, { ...placement, starts: placement.starts.with(id, at) });
      expect([fits(start - idle), fits(start - idle - 1)]).toEqual([true, false]);
    });
  }));

it('names the port that an operation waited for', () => {
  const waitOf = (jobs, starts) =>
    timingOf({ problem: { ...SHARED.problem, jobs }, placement: { starts, units: ['mul0', 'add'] } }, 1);
  const [product, sum] = SHARED.problem.jobs;
  expect(waitOf([product, sum], [2, 4])).toMatchObject({
    earliest: 2,
    idle: 0,
    wait: { kind: 'read', other: 0 },
  });
  expect(waitOf([{ ...product, cycles: 4 }, sum], [2, 5]).wait).toEqual({ kind: 'write', other: 0 });
  expect(waitOf([product, { ...sum, after: [0] }], [2, 14])).toMatchObject({
    earliest: 14,
    idle: 0,
    wait: { kind: 'operand' },
  });
});

it('tells an operand’s delay from a unit’s, and ancestors from descendants', () => {
  const ops = [
    { after: [], unit: 'mul0', start: 0, cycles: 5 },
    { after: [], unit: 'mul0', start: 5, cycles: 5 },
    { after: [1], unit: 'add', start: 12, cycles: 1 },
    { after: [0, 2], unit: 'mul1', start: 13, cycles: 5 },
  ].map((op, id) => ({ ...op, id }));
  const jobs = ops.map((op) => ({ ...op, unit: op.unit.slice(0, 3) }));
  const draft = { problem: { jobs }, placement: placementOf(ops) };
  expect(ops.map(({ id }) => timingOf(draft, id))).toEqual([
    { earliest: 0, latest: 2, slack: 2, idle: 0 },
    { earliest: 0, latest: 7, slack: 2, idle: 0, wait: { kind: 'unit', other: 0 } },
    { earliest: 10, latest: 12, slack: 0, idle: 2, wait: { kind: 'operand', other: 1 } },
    { earliest: 13, latest: 13, slack: 0, idle: 0, wait: { kind: 'operand', other: 2 } },
  ]);
  expect(Object.fromEntries(kinOf(ops, 1))).toEqual({ 2: 'descendant', 3: 'descendant' });
  expect(Object.fromEntries(kinOf(ops, 3))).toEqual({ 0: 'ancestor', 1: 'ancestor', 2: 'ancestor' });
});
