import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { storedRecords } from '../../synth/store';
import { METRICS, metricText, paretoFront } from '../../web/catalog/metrics';
import { readCurveAndPoint } from '../../web/config/curve';
import { formatLink, parseLink } from '../../web/config/link';
import { compareAt } from '../../web/pages/cost/comparison';
import { coreLink } from '../../web/pages/explore/coreLink';
import { entriesOf } from '../../web/pages/explore/entries';
import { exploreFields, readExploreState } from '../../web/pages/explore/state';
import { survey } from '../../web/pages/explore/survey';
import { layOutScatter } from '../../web/views/scatter/layout';
import { logScale, logTicks } from '../../web/views/scatter/logAxis';

const made = (design, bits, area, mhz, cycles) => ({
  ...{ kind: 'multiplier', target: 'asic', origin: 'synthesised', areaUnit: 'µm²' },
  ...{ design, bits, area, mhz, cycles },
});
const records = [
  made('r2im', 16, 1e5, 100, 20),
  made('r4pim', 16, 2e5, 50, 10),
  made('r8bpim', 16, 3e5, 200, 8),
  made('r2im', 64, 4e5, 100, 80),
  made('r4pim', 64, 8e5, 100, 40),
];
const entries = entriesOf(records);
const surveyOf = (fields) => survey(entries, readExploreState(fields, entries));
const names = (list) => [...list].map(({ record }) => `${record.design} ${record.bits}`);

test('figures get a unit that suits them', () => {
  const texts = ['area', 'time', 'clock', 'area-time', 'energy'].map((id) => metricText(id, records[0]));
  expect(texts).toEqual(['0.1 mm²', '200 ns', '100 MHz', '20 mm²·ns', '–']);
  expect([0.5, 999.9, 195_790].map((pj) => METRICS.energy.text(pj))).toEqual(['0.5 pJ', '1 nJ', '196 nJ']);
  expect(METRICS.area.text(5965, 'LUTs')).toBe('5,970 LUTs');
});

describe('the Pareto front', () => {
  test('is found for each size, and drops a tie that costs more', () => {
    expect(names(surveyOf({}).front)).toEqual(['r2im 16', 'r8bpim 16', 'r2im 64', 'r4pim 64']);
  });

  test('prefers a high clock, and keeps equals', () => {
    expect(names(surveyOf({ y: 'clock' }).front)).toEqual(['r2im 16', 'r8bpim 16', 'r2im 64']);
    expect(paretoFront([records[0], { ...records[0] }], ['area', 'time'])).toHaveLength(2);
  });
});

test('filters narrow the points, and the sentence follows', () => {
  expect(surveyOf({}).verdict).toBe(
    'At 64 bits, r2im is the smallest (0.4 mm²) and r4pim is the fastest (400 ns).',
  );
  expect(surveyOf({ bits: '16', x: 'clock' }).verdict).toBe(
    'At 16 bits, r8bpim has the highest clock (200 MHz) and is the fastest (40 ns).',
  );
  expect(names(surveyOf({ radix: '4,8', bits: '16' }).shown)).toEqual(['r4pim 16', 'r8bpim 16']);
  expect(surveyOf({ radix: '8' }).verdict).toContain('the only design');
  expect(surveyOf({ radix: '8', bits: '64' })).toMatchObject({ shown: [], selected: undefined });
  expect(surveyOf({ bits: '16', point: 'multiplier.r4pim.64.asic' }).selected.id).toBe(
    'multiplier.r4pim.16.asic',
  );
});

test('the state survives a link, and a bad value is named', () => {
  const fields = {
    x: 'clock',
    y: 'area-time',
    target: 'asic',
    bits: '16,64',
    radix: 'all',
    sort: 'area',
    order: 'ascending',
    point: 'multiplier.r2im.16.asic',
  };
  const link = formatLink('explore', exploreFields(readExploreState(fields, entries)));
  expect(parseLink(link).fields).toEqual(fields);
  for (const key of Object.keys(fields)) {
    const problem = { field: key, message: expect.stringContaining('“13”') };
    expect(() => readExploreState({ [key]: '13' }, entries)).toThrow(
      expect.objectContaining({ problem: expect.objectContaining(problem) }),
    );
  }
});

test('every record opens a valid curve of its own size', () => {
  for (const record of [...storedRecords(), { design: 'r2im', bits: 448 }]) {
    const { page, fields } = parseLink(coreLink(record));
    const bits = readCurveAndPoint(fields).curve.p.toString(2).length;
    expect([page, fields.design, bits]).toEqual(['core', record.design, record.bits]);
  }
});

test('a size that was not synthesised shows another, and says so', () => {
  expect(compareAt(records, 'r2im', 16)).toEqual({ record: records[0], peers: records.slice(0, 3) });
  expect(compareAt(records, 'r2im', 17)).toMatchObject({
    record: records[3],
    caveat: 'Not synthesised at 17 bits: this is the next larger size, 64.',
  });
  expect(compareAt(records, 'r2im', 521)).toMatchObject({
    record: records[3],
    caveat: 'Nothing was synthesised at 521 bits or more: this is the largest size, 64.',
  });
  expect(compareAt(records, 'mmm', 16)).toBeUndefined();
});

test('a log axis has round ticks, even around a single value', () => {
  expect(logTicks(logScale([0.9, 110], [0, 500], 0), 50)).toEqual([1, 2, 5, 10, 20, 50, 100]);
  expect(logTicks(logScale([0.9, 110], [0, 200], 0), 50)).toEqual([1, 10, 100]);
  expect(logTicks(logScale([130], [0, 500], 50), 60).length).toBeGreaterThan(2);
});

test('labels stay in the chart, and clear of the points and of each other', () => {
  const axis = { title: '', better: 'lower', text: (value) => value.toFixed(0) };
  const value = fc.integer({ min: 1, max: 1000 });
  const apart = (a, b) =>
    a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
  const property = fc.property(
    fc.array(fc.tuple(value, value), { minLength: 1, maxLength: 75, size: 'max' }),
    (places) => {
      const points = places.map(([x, y], i) => ({
        id: `${i}`,
        label: 'r8bpim',
        x,
        y,
        group: `${i % 5} bits`,
        isOnFront: i < 25,
      }));
      const { area, marks, clusters } = layOutScatter(
        { points, x: axis, y: axis, selected: '0' },
        { width: 780, height: 480 },
      );
      const labels = [...marks, ...clusters].flatMap(({ label }) => label ?? []);
      const dots = marks.map(({ at: [x, y] }) => ({ x: x - 5, y: y - 5, width: 10, height: 10 }));
      expect(labels.length).toBeGreaterThan(0);
      for (const label of labels) {
        expect([...labels, ...dots].filter((other) => !apart(label, other))).toEqual([label]);
        expect(label.x >= area.x && label.x + label.width <= area.x + area.width).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
