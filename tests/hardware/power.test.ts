import { describe, expect, test } from 'vitest';
import { readCoreConfig } from '../../web/config/core';
import { readExponentConfig } from '../../web/config/exponent';
import { exerciseObjection } from '../../web/export/exercise';
import { loadJob } from '../../web/sim/core/execution';
import { coreJob, runCore } from '../../web/sim/core/run';
import { MOST_BINS } from '../../web/sim/power/envelope';
import { leakOf } from '../../web/sim/power/moves';
import { withNoise } from '../../web/sim/power/noise';
import { Probe } from '../../web/sim/power/probe';
import { fromLowBit, guessKey } from '../../web/sim/power/score';
import { PowerService } from '../../web/sim/power/service';
import { models } from '../support/hardware';

const service = new PowerService(models);
const QUIET = { deviation: 0, seed: 1 };
const core = (fields) =>
  readCoreConfig({ curve: 'teach16', coords: 'projective', formulas: 'javeed', schedule: 'list', ...fields });
const power = (fields) => readExponentConfig({ p: '65519', x: '40503', ...fields });
const ones = (value) => value.toString(2).replaceAll('0', '').length;
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const probeOf = async (config) => new Probe(await models.open('core', config.design, 16), coreJob(config));

/** The reader's guesses at seeded keys, and the share of the bits below the top one that it has right. */
async function attack(target, keys, deviation = 0) {
  const tries = [];
  for (let seed = 1; seed <= keys; seed++) {
    const capture = await service.capture(target, { deviation, seed });
    const length = capture.key.toString(2).length;
    const guess = guessKey(fromLowBit(capture.reading.bits, capture.isTopFirst), length, seed);
    tries.push({ ...capture, guess, hidden: length - 1 });
  }
  expect(new Set(tries.map(({ key }) => key)).size).toBeGreaterThan(0.8 * keys);
  const wrong = total(tries.map(({ key, guess }) => ones(key ^ guess)));
  return { tries, share: 1 - wrong / total(tries.map(({ hidden }) => hidden)) };
}

describe('toggles', () => {
  test('are the bits of the data registers that differ from cycle to cycle', async () => {
    const model = await models.open('unit', 'r2im', 32);
    const registers = () => ['x_q', 'y_q', 'z_q'].map((name) => model.read(name));
    let before = registers();
    model.toggles();
    model.pulse('start_i', { n_i: 32, p_i: 4294967291n, x_i: 2654435769n, y_i: 3141592653n });
    const counts = [];
    for (let cycle = 0; cycle < 40; cycle++) {
      const now = registers();
      counts.push(model.toggles());
      expect(counts.at(-1)).toBe(total(now.map((value, at) => ones(value ^ before[at]))));
      before = now;
      model.clock();
    }
    expect(Math.min(...counts.slice(0, 33))).toBeGreaterThan(0);
    expect(total(counts.slice(33))).toBe(0);
  });

  test('leave out the loading, a seek and a halted core', async () => {
    const config = core({ k: '43691' });
    const { cycles } = await runCore(config, models);
    const probe = await probeOf(config);
    const whole = probe.count(0, cycles + 20);
    for (const from of [1000, 0, 512, 37])
      expect(probe.count(from, from + 99)).toEqual(whole.slice(from, from + 99));
    expect(total(whole.slice(cycles + 1))).toBe(0);

    const model = await models.open('core', config.design, 16);
    loadJob(model, coreJob(config));
    expect(model.toggles()).toBeGreaterThan(whole[0]);
    expect(model.toggles()).toBe(0);
  });

  test('do not depend on multipliers that stay idle', async () => {
    const [one, six] = await Promise.all(['1', '6'].map((muls) => service.capture(power({ muls }), QUIET)));
    expect(six.trace).toEqual(one.trace);
  });

  test('are binned in bounded memory, with the same noise at every zoom', async () => {
    const config = core({ k: '3^200' });
    const { cycles } = await runCore(config, models);
    const noise = { deviation: 10, seed: 7 };
    const clean = (await probeOf(config)).count(0, cycles);
    const trace = withNoise(clean, 0, noise);
    expect(Math.sqrt(total(trace.map((value, at) => (value - clean[at]) ** 2)) / cycles)).toBeCloseTo(10, 0);
    expect(withNoise(clean, 0, { ...noise, seed: 8 })[0]).not.toBe(trace[0]);

    await service.open(config);
    const { step, low, high, mean } = await service.envelope([0, cycles], noise);
    expect(step).toBeGreaterThan(2);
    expect(mean.length).toBeLessThanOrEqual(MOST_BINS);
    for (const bin of [0, 1234, mean.length - 1]) {
      const part = trace.slice(bin * step, (bin + 1) * step);
      expect([low[bin], high[bin]]).toEqual([Math.min(...part), Math.max(...part)]);
      expect(mean[bin]).toBeCloseTo(total(part) / part.length, 3);
    }
    const overtaken = service.envelope([0, cycles], noise);
    expect((await service.envelope([5000, 7100], noise)).mean).toEqual(trace.slice(5000, 7100));
    expect(await overtaken).toBeUndefined();
  });
});

describe('the reference reader', () => {
  test.each([
    [{}, 30],
    [{ muls: '1', design: 'r2im' }, 4],
    [{ design: 'r2im', coords: 'jacobian', formulas: 'baldwin' }, 10],
    [{ muls: '2' }, 4],
    [{ muls: '4' }, 4],
    [{ design: 'r8pim' }, 4],
    [{ design: 'mmm-lazy', coords: 'jacobian', formulas: 'baldwin' }, 4],
    [{ coords: 'affine', formulas: 'standard' }, 4],
    [{ curve: 'teach32', inversion: 'fermat' }, 2],
    [{ machine: 'lean' }, 4],
    [{ machine: 'lean', design: 'r2im', coords: 'jacobian', formulas: 'baldwin', inversion: 'fermat' }, 4],
    [{ machine: 'lean', design: 'r2im', coords: 'jacobian', formulas: 'baldwin' }, 4],
  ])('recovers every bit under da: %o', async (fields, keys) => {
    const { tries } = await attack(core({ method: 'da', ...fields }), keys);
    expect(tries.map(({ guess }) => guess)).toEqual(tries.map(({ key }) => key));
  });

  test('reads through some noise, and not through much', async () => {
    expect((await attack(core({}), 8, 32)).share).toBe(1);
    expect((await attack(core({}), 8, 1024)).share).toBeLessThan(0.75);
  });

  test.each([
    ['a ladder', core({ method: 'ladder' })],
    ['a ladder of powers on the lean machine', power({ method: 'ladder', machine: 'lean' })],
    ['always-add', core({ method: 'daa-lr' })],
    ['a ladder of powers', power({ method: 'ladder' })],
  ])('does no better than chance under %s', async (_, target) => {
    const { tries, share } = await attack(target, 30);
    // Three standard deviations of 420 tosses.
    expect(Math.abs(share - 0.5)).toBeLessThan(0.075);
    for (const { reading, visits } of tries) {
      expect(reading.path).toEqual(visits.map(({ block }) => block));
      expect(reading).toEqual(tries[0].reading);
    }
  });

  test.each([
    ['unified formulas', core({ curve: 'edwards16', coords: 'edwards', formulas: 'unified' })],
    ['left-to-right powers', power({})],
  ])('learns only the number of ones under %s', async (_, target) => {
    for (const { program, reading, key, hidden } of (await attack(target, 6)).tries) {
      expect([leakOf(program), reading.bits]).toEqual(['count', []]);
      const steps = reading.path.filter((block) => program.blocks[block].role === 'loop');
      expect(steps.length).toBe(hidden + ones(key) - 1);
    }
  });

  test('reads nearly all of an exponent from right to left', async () => {
    expect((await attack(power({ method: 'right-to-left', muls: '2' }), 20)).share).toBeGreaterThan(0.85);
  });
});

test('the running time varies under da, and not under a ladder', async () => {
  const [da, ladder] = await Promise.all(
    ['da', 'ladder'].map((method) => service.time(core({ curve: 'teach8', method }))),
  );
  const cyclesOf = async (k, method) => (await runCore(core({ curve: 'teach8', k, method }), models)).cycles;
  const byWeight = await Promise.all([64, 65, 67, 71, 79, 95, 127].map((k) => cyclesOf(String(k), 'da')));
  expect(byWeight).toEqual(expect.arrayContaining([...new Set(da)]));
  expect(new Set(da).size).toBeGreaterThan(4);
  expect(ladder).toEqual(Array(200).fill(await cyclesOf('1', 'ladder')));
});

test('the exercise refuses a run too long to read, and exports of data', async () => {
  const long = readExponentConfig({ p: '2^521-1', method: 'ladder', design: 'r2im' });
  await expect(service.capture(long, QUIET)).rejects.toThrow(/up to 500,000 cycles. Choose a smaller field/);
  expect(exerciseObjection({ secret: '3' })).toMatchObject({ field: 'secret' });
});
