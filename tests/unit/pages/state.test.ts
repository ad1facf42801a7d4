import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findKey } from '../../../web/config/keys';
import { followLink } from '../../../web/features/page/state';
import { runTask } from '../../../web/features/tasks/useTask';
import { Refusal } from '../../../web/math/refusal';
import { CORE_SETTINGS } from '../../../web/routes/core/settings';
import { EXPONENT_SETTINGS, withModulus } from '../../../web/routes/exponent/settings';
import { defaultInputs, FORMULA_SETTINGS } from '../../../web/routes/formula/settings';
import { PROTOCOL } from '../../../web/routes/protocol/settings';
import { edit, edited } from '../../support/settings';

const RSA = { p: '3233', x: '65', e: '17', design: 'r2im' };

test('a change is never applied to an older configuration', () => {
  const wrong = edited(EXPONENT_SETTINGS, RSA, { x: '2183', e: '2753' }, { p: '187' }, { e: '7' });
  expect(wrong).toMatchObject({
    problem: { field: 'x' },
    config: { p: 3233n, e: 2753n },
    draft: { p: '187', e: '7' },
  });
  expect(edit(EXPONENT_SETTINGS, wrong, { x: '88' }).config).toMatchObject({ p: 187n, e: 7n, x: 88n });
});

test('a choice that does not suit the text stays in its menu, and can be taken back', () => {
  const wrong = edited(EXPONENT_SETTINGS, RSA, { p: '188' }, { design: 'mmm' });
  expect(wrong).toMatchObject({ draft: { design: 'mmm' }, problem: { field: 'p' } });
  expect(edit(EXPONENT_SETTINGS, wrong, { design: 'r2im' }).problem).toBeUndefined();
});

test('overwriting typed text is noted, with the settings that had it', () => {
  const typed = edited(EXPONENT_SETTINGS, RSA, { x: '0x4d2' });
  const fitted = edit(EXPONENT_SETTINGS, typed, withModulus(typed.draft, 251n));
  expect(fitted).toMatchObject({ draft: { x: '230' }, replaced: { keys: ['x'], before: typed } });
  expect(edit(EXPONENT_SETTINGS, typed, withModulus(typed.draft, 65519n)).replaced).toBeUndefined();
  expect(edited(EXPONENT_SETTINGS, RSA, { x: '1', p: '251' }).replaced).toBeUndefined();
});

test('a link to the same settings keeps the draft, and another offers back what no link holds', () => {
  const wrong = edited(EXPONENT_SETTINGS, RSA, { x: 'twelve' });
  expect(followLink(EXPONENT_SETTINGS, wrong, EXPONENT_SETTINGS.read(RSA))).toBe(wrong);
  expect(followLink(EXPONENT_SETTINGS, wrong, EXPONENT_SETTINGS.read({}))).toMatchObject({
    draft: { x: '7' },
    replaced: { before: { draft: { x: 'twelve' } } },
  });
});

const NUMBERS = ['0', '3', '0x11', '23', '188', '251', 'oops'];
const HARDWARE = { design: ['r2im', 'mmm', 'r4pim'], muls: ['1', '4'] };
const CURVE = {
  ...HARDWARE,
  ...Object.fromEntries(['p', 'a', 'px', 'py', 'order'].map((key) => [key, NUMBERS])),
  curve: ['teach5', 'textbook17', 'edwards8', undefined],
  coords: ['affine', 'jacobian', 'projective'],
  method: ['da', 'ladder'],
  inversion: ['divider', 'fermat'],
  'op3.double': ['X3 = X1', undefined],
};

describe.each([
  [CORE_SETTINGS, { ...CURVE, k: NUMBERS }],
  [EXPONENT_SETTINGS, { ...HARDWARE, p: NUMBERS, x: NUMBERS, e: NUMBERS }],
  [
    FORMULA_SETTINGS,
    { ...HARDWARE, p: NUMBERS, op3: ['r = u*v', 'r = 1/u', 'r = 3u+', 'r = U'], 'in.u': NUMBERS },
  ],
  [
    PROTOCOL,
    { ...CURVE, kind: ['ecdh', 'sign', 'verify'], priv: NUMBERS, nonce: NUMBERS, qx: NUMBERS, r: NUMBERS },
  ],
])('any use of the controls of $page', (page, choices) => {
  const change = fc.oneof(
    ...Object.entries(choices).map(([key, texts]) =>
      fc.constantFrom(...texts.map((text) => ({ [key]: text }))),
    ),
  );

  test('leaves the configuration that of a valid draft, and loses no typed text unannounced', () => {
    const property = fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
      const typed = new Map();
      let settings = edited(page, {});
      for (const each of changes) {
        const before = settings;
        settings = edit(page, settings, each);
        if (settings.problem) expect(settings.config).toBe(before.config);
        else
          expect(page.write((page.readDraft ?? page.read)(settings.draft))).toEqual(
            page.write(settings.config),
          );

        const [[key, text]] = Object.entries(each);
        if (findKey(page.settingKeys, key).control) typed.set(key, text);
        for (const [name, own] of typed) {
          if (own !== undefined && settings.draft[name] === own) continue;
          if (own !== undefined) expect(settings.replaced.before.draft[name]).toBe(own);
          typed.delete(name);
        }
      }
    });
    fc.assert(property, { seed: 14, numRuns: 150 });
  });
});

test('a formula with an error survives the choice of an example', () => {
  const wrong = edited(FORMULA_SETTINGS, {}, { op3: 'r = 3 +' });
  const chosen = edit(FORMULA_SETTINGS, wrong, { ...defaultInputs(wrong.draft), op3: 'r = u', muls: '1' });
  expect(chosen.replaced.before.draft.op3).toBe('r = 3 +');
});

describe('a task', () => {
  async function told(work, controller = new AbortController()) {
    const updates = [];
    await runTask(work, controller.signal, ({ status, value }) => updates.push([status.kind, value]));
    return updates;
  }

  test('tells its parts and its end, and drops progress that comes late', async () => {
    let late;
    const updates = await told(async ({ report }) => {
      report(0.5, 'half');
      late = report;
      return 'whole';
    });
    late(0.9);
    expect(updates).toEqual([
      ['running', 'half'],
      ['done', 'whole'],
    ]);
  });

  test('drops the answer to a request that was replaced', async () => {
    const controller = new AbortController();
    expect(await told(async () => (controller.abort(), 'late'), controller)).toEqual([]);
  });

  test('tells a refusal from a failure', async () => {
    expect(await told(() => Promise.reject(new Refusal('k', 'No.')))).toEqual([['refused', undefined]]);
    expect(await told(() => Promise.reject(new Error('Broken')))).toEqual([['failed', undefined]]);
  });
});
