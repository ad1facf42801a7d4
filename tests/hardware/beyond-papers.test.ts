import { min } from 'd3-array';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DESIGNS, findDesign } from '../../web/catalog/designs';
import { readMultiplierConfig } from '../../web/config/multiplier';
import { editSettings, settingsOf } from '../../web/features/page/state';
import { MULTIPLIER_PAGE } from '../../web/routes/multiplier/state';
import { momentsOf } from '../support/moments';

it("R4CSA's area × time at 256 bits is at most 1/1.5 of the papers' best, as the docs state", () => {
  const records = JSON.parse(readFileSync('public/data/synthesised.json', 'utf8'));
  const areaTime = ({ id }) => {
    const { area, cycles, mhz } = records.find(
      ({ kind, design, bits, target }) =>
        kind === 'multiplier' && design === id && bits === 256 && target === 'asic',
    );
    return (area * cycles) / mhz;
  };
  const papers = DESIGNS.filter(({ source }) => /^(Javeed|Li|Baldwin) /.test(source));
  expect(papers).toHaveLength(14);
  const ratio = min(papers, areaTime) / areaTime(findDesign('r4csa'));
  expect(ratio).toBeGreaterThanOrEqual(1.5);
  expect(readFileSync('docs/designs.md', 'utf8')).toContain(`1/${ratio.toFixed(1)} of`);
});

describe('Barrett', () => {
  const design = findDesign('barrett');

  it('holds the whole product, and corrects an estimate that is 2 short', async () => {
    // μ = ⌊4096/50⌋ = 81, so q = ⌊71·81/128⌋ = 44, where ⌊2303/50⌋ = 46.
    const moments = await momentsOf(design, 8, 0, { bits: 6, p: 50n, x: 49n, y: 47n });
    expect(moments[3].now('t_q')).toBe(2303n);
    expect(design.explanation.grid(moments[3]).rows.map(({ value }) => value)).toEqual([
      49n,
      47n,
      2303n,
      50n,
    ]);
    expect(moments.at(-1).now('b_q')).toBe(44n);
    expect(moments.slice(-3).map(({ now }) => now('z_q'))).toEqual([103n, 53n, 3n]);
    expect(design.explanation.step(moments.at(-2)).sentence).toMatch(
      /^Correction 2 of 2: z = 53 is not below p/,
    );
  });
});

describe('CIOS', () => {
  const design = findDesign('cios');

  it('works 200 · 123 mod 251 in words of 4 bits as by hand', async () => {
    const moments = await momentsOf(design, 8, 0, { x: 200n, y: 123n, chunk: 4 });
    // 200·11 = 2200, m = 8·13 mod 16 = 8, and (2200 + 8·251)/16 = 263.
    expect([moments[4].now('z_q'), moments[5].now('m_q'), moments[8].now('z_q')]).toEqual([2200n, 8n, 263n]);
    const slips = design.explanation.step(moments[1]).questions[0].slips;
    expect(slips.find(({ value }) => value === 88n).hint).toMatch(/Only its high word/);
  });

  it('marks in its grid every word that an edge changes', async () => {
    const moments = await momentsOf(design, 64, 0, { chunk: 16 });
    const rowIn = (cycle) => design.explanation.grid(moments[cycle]).rows.at(-1);
    for (let cycle = 1; cycle < moments.length - 1; cycle++) {
      const { value, writes = [] } = rowIn(cycle);
      const changed = [0, 1, 2, 3, 4].filter((word) =>
        BigInt.asUintN(16, (value ^ rowIn(cycle + 1).value) >> BigInt(16 * word)),
      );
      expect(writes, `cycle ${cycle}`).toEqual(expect.arrayContaining(changed));
    }
  });

  it("has the core's word size unless the link names another", () => {
    const wordOf = (fields) => readMultiplierConfig({ design: 'cios', ...fields }).operands.chunk;
    expect([wordOf({}), wordOf({ word: '16' })]).toEqual([32, 16]);
    expect(() => wordOf({ word: '5' })).toThrow(/word.*4, 8, 16/);
  });

  it('has a word size that follows the field in the form, until one is chosen', () => {
    let settings = settingsOf(MULTIPLIER_PAGE, MULTIPLIER_PAGE.read({}));
    const wordAfter = (changes) => {
      settings = editSettings(MULTIPLIER_PAGE, settings, changes);
      return settings.config.config.operands.chunk;
    };
    const changes = [{ design: 'cios' }, { p: '2^64-59' }, { p: '2^521-1' }, { word: '16' }, { p: '251' }];
    expect(changes.map(wordAfter)).toEqual([4, 8, 32, 16, 16]);
    // 16 is also the size that suits 128 bits.
    expect([{ p: '2^128-159' }, { p: '251' }].map(wordAfter)).toEqual([16, 16]);
  });
});
