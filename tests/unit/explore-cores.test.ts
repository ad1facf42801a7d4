import { expect, test } from 'vitest';
import { storedRecords } from '../../synth/store';
import { DESIGNS } from '../../web/catalog/designs';
import { choiceOf, PROGRAMS } from '../../web/catalog/programs';
import { composeCore } from '../../web/compiler/cost';
import { readCoreConfig } from '../../web/config/core';
import { parseLink } from '../../web/config/link';
import { composeBatch } from '../../web/results/compose';
import { exampleFields } from '../../web/results/cores';
import { coreEntry, simulatorLink } from '../../web/results/entries';
import { readOwnResults } from '../../web/results/own/read';
import { spaceOf, specsOf } from '../../web/results/space';
import { simulatedUse } from '../../web/sim/core/plan';
import { runCore } from '../../web/sim/core/run';
import { models } from '../support/hardware';

const records = storedRecords();

// A small curve is where an exceptional case, which would change the cycles, is likeliest.
test('every program’s point opens a run with the same cycles, area and energy', async () => {
  for (const [index, program] of PROGRAMS.entries()) {
    const specs = ['mmm-lazy', DESIGNS[index % DESIGNS.length].id].map((design) => ({
      ...choiceOf(program),
      ...{ design, bits: 8, muls: 1 + (index % 6) },
    }));
    const schedule = index % 4 === 0 ? 'best' : 'list';
    const { spec, cores } = composeBatch(records, specs, schedule).at(-1);
    const core = cores.find(({ target }) => target === 'asic');
    const config = readCoreConfig(parseLink(simulatorLink(coreEntry(spec, core), schedule)).fields);
    const run = await runCore(config, models);
    expect.soft(core.cycles, JSON.stringify(spec)).toBe(run.cycles);
    expect.soft(core).toEqual(composeCore(records, simulatedUse(spec.design, run)));
  }
});

test('every size has a curve of each form, and a full-length scalar with half its bits set', () => {
  for (const bits of [8, 16, 32, 64, 160, 192, 224, 256, 384, 448, 521]) {
    for (const [coords, formulas] of [
      ['projective', 'javeed'],
      ['extended', 'unified'],
    ]) {
      const spec = { design: 'r2im', bits, muls: 1, coords, formulas, method: 'da' };
      const { curve, k } = readCoreConfig(exampleFields(spec, 'list'));
      const ones = k.toString(2).replaceAll('0', '').length;
      expect([curve.p.toString(2).length, k.toString(2).length, ones]).toEqual([
        bits,
        bits,
        Math.ceil(bits / 2),
      ]);
    }
  }
});

test('the synthesis flow’s file for another library gives the same cores', () => {
  const file = records
    .filter(({ target, link }) => target === 'asic' && !link)
    .map((record) => ({ ...record, target: 'lab' }));
  const own = readOwnResults(JSON.stringify(file), 'out.json');
  expect([own.faults, own.records.length]).toEqual([[], file.length]);
  expect(own.records[0].provenance).toEqual(file[0].provenance);

  const space = spaceOf([...records, ...own.records]);
  expect(space.coreSizes.get('own:lab')).toEqual(space.coreSizes.get('asic'));
  const [{ cores }] = composeBatch(space.records, [specsOf([32]).at(-1)], 'list');
  const on = (target) => cores.find((core) => core.target === target);
  expect(on('own:lab')).toEqual({ ...on('asic'), target: 'own:lab' });
});
