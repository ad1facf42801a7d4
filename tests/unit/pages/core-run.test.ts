import { describe, expect, test } from 'vitest';
import { readCoreConfig } from '../../../web/config/core';
import { momentAt } from '../../../web/trace/moment';
import { cycleOf, positionAt } from '../../../web/trace/position';
import { describeCycle } from '../../../web/trace/sentence';
import { CoreSession } from '../../../web/features/workbench/session';
import { outcomeOf } from '../../../web/routes/core/outcome';
import { stepUnits } from '../../../web/features/workbench/units';
import { SCALAR_MULTIPLICATION } from '../../../web/sim/core/run';
import { LocalCoreService } from '../../../web/sim/core/service';
import { models } from '../../support/hardware';

async function load(fields) {
  const config = readCoreConfig(fields);
  const service = new LocalCoreService(SCALAR_MULTIPLICATION, models);
  const { run } = await service.load(config);
  const cycles = Array.from({ length: run.cycles + 1 }, (_, t) => t);
  return { config, run, cycles, frame: (t) => service.frame(t) };
}

describe.each([
  { curve: 'teach8', formulas: 'javeed' },
  { curve: 'teach8', method: 'daa', muls: '6' },
  { curve: 'teach5', k: '31', coords: 'jacobian' },
  { curve: 'teach5', k: '59', coords: 'affine', muls: '1' },
  { curve: 'teach5', k: '0' },
])('%j', (fields) => {
  test('every cycle’s position leads back to it, and wins over a stale t', async () => {
    const { run, cycles } = await load(fields);
    expect(cycles.map((t) => cycleOf(run, positionAt(run, t)))).toEqual(cycles);
    expect(cycleOf(run, { ...positionAt(run, run.visits.at(-1).start), t: 0 })).toBe(run.visits.at(-1).start);
  });

  test('a position names the same operation on other hardware', async () => {
    const { run, cycles } = await load(fields);
    const other = (await load({ ...fields, design: 'r8bpim', muls: '2' })).run;
    for (const t of cycles.slice(1, -1)) {
      const position = positionAt(run, t);
      const { bit, block, op } = position;
      expect(positionAt(other, cycleOf(other, { ...position, t: undefined }), op)).toMatchObject({
        bit,
        block,
        op,
      });
    }
  });

  test('every cycle has a sentence, which gives the operands of an operation that starts alone', async () => {
    const { run, cycles, frame } = await load(fields);
    for (const t of cycles) {
      const phrase = describeCycle(run, frame(t), outcomeOf(run));
      expect(phrase.join('')).toMatch(/^[A-Z](?!.*(undefined|NaN)).*\.$/);
      const starting = frame(t).operations.filter(({ start }) => start === t);
      if (starting.length === 1)
        expect(phrase).toEqual(expect.arrayContaining([starting[0].left, starting[0].right]));
    }
  });

  test('stepping by field operation meets each start that the hardware reports', async () => {
    const { run, cycles, frame } = await load(fields);
    const unit = stepUnits(run)[1];
    const stops = [];
    for (let t = 0; t < run.cycles; t = unit.next(t)) stops.push(t);
    const isStop = (t) =>
      momentAt(run, t).offset === 0 || frame(t).operations.some(({ start }) => start === t);
    expect(stops).toEqual(cycles.slice(0, -1).filter(isStop));
  });
});

describe('the session', () => {
  /** A worker whose answers the test gives by hand. */
  function connect() {
    const calls = { loads: [], frames: [] };
    const session = new CoreSession();
    session.connect({
      load: () => new Promise((resolve) => calls.loads.push(resolve)),
      frame: (cycle) => new Promise((resolve) => calls.frames.push((of) => resolve({ cycle, of }))),
      cancel: () => Promise.resolve(),
    });
    const answer = async (kind, value) => {
      calls[kind].shift()(value);
      await new Promise((resolve) => setImmediate(resolve));
    };
    return { session, calls, answer };
  }

  async function showing() {
    const first = await load({});
    const link = connect();
    void link.session.open(first.config, { t: 5 });
    await link.answer('loads', { ok: true, run: first.run });
    await link.answer('frames', first.run);
    return { ...link, first };
  }

  test('never pairs a frame with another run', async () => {
    const { session, answer, first } = await showing();
    const second = await load({ muls: '1' });
    const scenes = [];
    session.subscribe(() => scenes.push(session.getState().scene));

    void session.open(second.config, { t: 7 });
    session.seek(9);
    await answer('loads', { ok: true, run: second.run });
    await answer('frames', second.run);
    expect(session.getState().scene.run).toBe(first.run);
    await answer('frames', second.run);

    expect(scenes.every(({ run, frame }) => frame.of === run)).toBe(true);
    expect(session.getState()).toMatchObject({ status: { kind: 'ready' }, scene: { frame: { cycle: 7 } } });
  });

  test('skips the cycles that were overtaken', async () => {
    const { session, calls, answer, first } = await showing();
    for (let i = 0; i < 10; i++) session.seek(session.now() + 1);
    await answer('frames', first.run);
    await answer('frames', first.run);
    expect(calls.frames).toEqual([]);
    expect(session.getState().scene.frame.cycle).toBe(15);
  });

  test('keeps the last picture, still steppable, when a run is refused', async () => {
    const { session, answer, first } = await showing();
    void session.open({}, {});
    await answer('loads', { ok: false, field: 'k', message: 'No.' });
    session.seek(6);
    await answer('frames', first.run);
    expect(session.getState()).toMatchObject({
      status: { kind: 'refused', problem: { field: 'k' } },
      scene: { frame: { cycle: 6 } },
    });
  });
});
