import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

// The page compares prime-field multipliers, and only the binary-field one has a digit size.
const records = JSON.parse(readFileSync('public/data/synthesised.json', 'utf8')).filter(
  ({ kind, target, digit }) => kind === 'multiplier' && target === 'asic' && digit === undefined,
);
const recordOf = (design, bits) => records.find((record) => record.design === design && record.bits === bits);

const marks = (page) => page.locator('.scatter-mark');
const mark = (page, design, bits) => page.locator(`[data-id="multiplier.${design}.${bits}.asic"]`);
const detail = (page) => page.getByRole('region', { name: 'Selected' });
const filter = (page, group, name) =>
  page.getByRole('group', { name: group }).getByRole('button', { name, exact: true });

test('charts every record, with labels that do not collide', async ({ page }) => {
  await page.goto('#/explore');
  await expect(marks(page)).toHaveCount(records.length);
  await expect(page.locator('tbody tr')).toHaveCount(records.length);
  await expect(page).toHaveURL(/#\/explore\?v=1&x=area&y=time&target=asic&bits=all&radix=all&/);

  const boxes = await page.locator('.scatter-mark text, .scatter-group').evaluateAll(async (labels) => {
    await document.fonts.ready;
    return labels.filter((label) => label.textContent).map((label) => label.getBoundingClientRect().toJSON());
  });
  expect(boxes.length).toBeGreaterThanOrEqual(15);
  // A text's box includes a pixel or two of leading above and below its letters.
  const collide = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => collide(a, b)))).toEqual([]);
});

test('filters, axes, order and selection live in the link', async ({ page, browser }) => {
  await page.goto('#/explore');
  await filter(page, 'Field size in bits', '64').click();
  await filter(page, 'Radix', '2').click();
  await filter(page, 'Radix', '8').click();
  await page.getByRole('button', { name: 'Vertical axis' }).click();
  await page.getByRole('option', { name: 'Energy' }).click();
  await page.getByRole('button', { name: 'Cycles' }).click();
  await page.getByRole('button', { name: /^r8bpim, 64 bits/ }).press('Enter');

  const other = await (await browser.newContext()).newPage();
  await other.goto(page.url());
  await expect(other.getByRole('heading', { name: 'Energy against area' })).toBeVisible();
  await expect(mark(other, 'r8bpim', 64)).toHaveClass(/selected/);
  await expect(mark(other, 'r2im', 64)).toHaveCount(1);
  await expect(mark(other, 'r4pim', 64).or(mark(other, 'r2im', 256))).toHaveCount(0);
  const cycles = (await other.locator('tbody td:nth-child(4)').allTextContents()).map(Number);
  expect(cycles).toEqual(cycles.toSorted((a, b) => a - b));
  expect(cycles).toEqual(expect.arrayContaining([26, 65]));
  await other.context().close();

  await page.goBack();
  await page.goBack();
  await expect(page.getByRole('columnheader', { name: 'Bits' })).toHaveAttribute('aria-sort', 'descending');
});

test('a point is linked to its row, says where it came from, and opens in the core', async ({ page }) => {
  const { provenance, gateEquivalents } = recordOf('r8bpim', 64);
  await page.goto('#/explore?bits=64');
  await page.getByRole('row', { name: /^r2im,/ }).hover();
  await expect(mark(page, 'r2im', 64)).toHaveClass(/pointed/);
  await page.getByRole('row', { name: /^r2im,/ }).click();
  await expect(detail(page)).toContainText('(R2IM)');

  await mark(page, 'r8bpim', 64).locator('path').click();
  await expect(page.locator('tr[data-selected]')).toContainText('r8bpim');
  for (const text of [provenance.sourceHash, provenance.command, gateEquivalents.toLocaleString('en-GB')]) {
    await expect(detail(page)).toContainText(text);
  }

  await page.getByRole('link', { name: 'Step it in the core' }).click();
  await expect(page).toHaveURL(/#\/core\?.*design=r8bpim/);
  const cost = page.getByRole('region', { name: 'Cost of one field multiplication' });
  await expect(cost).toContainText('Synthesised: 64 bits');
  await cost.getByRole('link').click();
  await expect(detail(page)).toContainText(provenance.sourceHash);
});

test('a bad link names its fault, and opens without it', async ({ page }) => {
  await page.goto('#/explore?v=1&x=<b>cost</b>&y=energy');
  await expect(page.getByRole('alert')).toContainText('Unknown x “<b>cost</b>”');
  await page.getByRole('button', { name: 'Open it without x' }).click();
  await expect(page.getByRole('heading', { name: 'Energy against area' })).toBeVisible();
});

test('says so when the records do not load', async ({ page }) => {
  await page.route('**/data/synthesised.json', (route) => route.fulfill({ status: 404 }));
  await page.goto('#/explore');
  await expect(page.getByRole('alert')).toContainText(/did not load.*404 for synthesised.json/);
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
] as const) {
  test(`passes axe and fits the screen, ${colorScheme} at ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    await page.goto('#/explore');
    await expect(marks(page)).toHaveCount(records.length);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
