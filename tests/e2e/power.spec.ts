import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { keyBitsOf, seededKey } from '../../web/sim/power/target';
import { readCoreConfig } from '../../web/config/core';
import { expectNoViolations } from './axe';
import { choose, expectLink, linkKeys, open, readClock, sentence } from './core-helpers';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const stepsDrawn = async (page) =>
  ((await page.locator('.level').getAttribute('d')) ?? '').split('H').length - 1;
const marks = (page) => page.locator('.stretch:not([data-tone=outside]) text');

test('the Power tab counts a long run, down to single cycles @long', async ({ page }) => {
  await open(page, 'curve=teach16&k=3^300&schedule=list&panel=power&t=20020&zoom=20000-20040&noise=x');
  await page.locator('.lower-panel').getByRole('button', { name: 'Use 0' }).click();
  await expect.poll(() => stepsDrawn(page)).toBe(40);
  const clean = await page.locator('.level').getAttribute('d');
  await choose(page, 'Noise', 'σ = 16 toggles');
  await expectLink(page, { noise: '16' });
  await expect.poll(() => stepsDrawn(page)).toBe(40);
  expect(await page.locator('.level').getAttribute('d')).not.toBe(clean);
  await page.getByRole('img', { name: /^Register toggles/ }).click({ position: { x: 60, y: 90 } });
  await expect.poll(async () => (await readClock(page)).cycle).toBe(20000);
  await expectNoViolations(page, '.lower-panel');
  for (const target of await page.locator('.operation-panel :is(button, a)').all())
    expect((await target.boundingBox()).height).toBeGreaterThanOrEqual(24);
  await press(page, 'Time many keys');
  await expect(page.getByTestId('timing')).toContainText('the time alone leaks');
});

test('a student finds the hidden scalar, and then cannot under the other programs @long', async ({
  page,
}) => {
  await open(page, 'curve=teach16&k=45&panel=power&seed=5');
  await press(page, 'Find a hidden k');
  await expect(page.getByTestId('reader')).toContainText('14 of 14 bits right');
  const key = seededKey(keyBitsOf(readCoreConfig({ curve: 'teach16' })), 5);
  const digits = key.toString(2);
  expect(linkKeys(page)).toMatchObject({ secret: '5', method: 'da' });
  expect(linkKeys(page)).not.toHaveProperty('k');
  const markup = await page
    .locator('body')
    .evaluate((body) => body.innerHTML.replace(/ (d|x|y|width|transform)="[^"]*"/g, ''));
  expect(markup).not.toMatch(new RegExp(`${digits}|\\b${key}\\b|0x${key.toString(16)}`));
  await expect(marks(page)).toHaveCount(0);

  const trace = page.getByRole('img', { name: /^Register toggles/ });
  await trace.click({ position: { x: 100, y: 120 } });
  await expect(marks(page)).toHaveText(['double']);
  await trace.click({ position: { x: 100, y: 120 } });
  await expect(page.getByText('Look again at mark 1: “add” never follows “load P”.')).toBeVisible();
  await page.keyboard.press('Backspace');
  await page.keyboard.type([...digits.slice(1)].map((bit) => (bit === '1' ? '12' : '1')).join(''));

  const guess = page.getByRole('textbox', { name: /^Your key/ });
  for (const [text, outcome] of [
    ['12', 'use only 0 and 1'],
    ['101', 'Your key has 3 bits, and the hidden one has 15'],
    [(key ^ 5n).toString(2), '12 of the 14 hidden bits are right'],
  ]) {
    await guess.fill(text);
    await guess.press('Enter');
    await expect(page.getByTestId('outcome')).toContainText(outcome);
  }
  await press(page, 'Read my marks');
  await press(page, 'Check');
  await expect(page.getByTestId('outcome')).toContainText('That is the key.');
  await expect(page.getByTestId('reader-guess')).toHaveText(digits);
  await expectNoViolations(page, 'main');

  for (const [program, finding, timing] of [
    ['Always add', 'the same for every key', 'All 200'],
    ['Unified', 'hidden bits are ones', 'the time alone leaks'],
    ['Ladder', 'the same for every key', 'All 200'],
  ]) {
    await press(page, program);
    await expect(page.getByTestId('reader')).toContainText(finding);
    await expect(page.getByTestId('timing')).toContainText(timing);
    await expect(page.getByTestId('reader-guess')).toHaveCount(0);
  }
  await press(page, 'Export');
  await expect(page.getByText('The power exercise hides the key')).toBeVisible();
});

test('an exercise keeps its own marks and key through a reload, and out of its link @long', async ({
  page,
}) => {
  await page.goto('./#/core?curve=teach16&coords=jacobian&design=r2im&secret=3');
  const guess = page.getByRole('textbox', { name: /^Your key/ });
  const expectWork = async () => {
    await expect(marks(page)).toHaveText(['double', 'add']);
    await expect(guess).toHaveValue('1011');
  };
  await expect(guess).toBeVisible();
  await expect(page).toHaveURL(/noise=0/);
  const link = page.url();
  await page.keyboard.type('12');
  await guess.fill('1011');
  await press(page, 'Read my marks');
  await expect(guess).toHaveValue('11');
  await page.getByTestId('outcome').getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await expectWork();
  await choose(page, 'Noise', 'σ = 16 toggles');
  await expect(page.locator('main')).toHaveAttribute('data-freshness', 'current');
  await expectWork();
  await press(page, 'Reveal');
  await page.reload();
  await expect(page.getByTestId('reader-guess')).toBeVisible();
  expect(page.url()).toBe(link.replace('noise=0', 'noise=16'));

  await press(page, 'New key');
  await expect(guess).toHaveValue('');
  await expect(marks(page)).toHaveCount(0);
  await expect(page.getByTestId('reader-guess')).toHaveCount(0);
  await page.goBack();
  await expect(guess).toHaveValue('1011');
});

test('the exercise hides an exponent too, and drops one typed into its link @long', async ({ page }) => {
  await page.goto('./#/exponent?p=65519&x=40503&e=77&secret=2');
  await expect(page.getByTestId('reader')).toContainText('hidden bits are ones');
  await expect.poll(() => linkKeys(page)).not.toHaveProperty('e');
  await press(page, 'Right to left');
  await press(page, 'Reveal');
  const digits = await page.getByTestId('outcome').locator('.key-digits').innerText();
  await page.getByRole('link', { name: 'Step through this run' }).click();
  await expectLink(page, { e: String(parseInt(digits, 2)), method: 'right-to-left', panel: 'power' });
});

test('a formula has no scalar, so its page names no bit', async ({ page }) => {
  await page.goto('./#/formula?muls=2&t=3');
  await expect(sentence(page)).toContainText('Formula: ');
  expect(await page.locator('.run-panel').innerHTML()).not.toMatch(/bit \d/);
});

test('the exercise exports its trace, and nothing that holds the key @long', async ({ page }) => {
  await page.goto('#/core?curve=teach16&coords=jacobian&design=r2im&secret=1&noise=16');
  await page.getByRole('button', { name: 'Export' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Power as CSV' }).click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(
    /^\ufeffcycle,power\n(\d+,-?[\d.]+\n){1000,}$/,
  );
  await expect(page.getByRole('button', { name: /as (CSV|VCD|ZIP|LaTeX)$/ })).toHaveCount(1);
});
