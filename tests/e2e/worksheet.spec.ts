import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect, test } from '@playwright/test';
import { expectNoViolations } from './axe';

async function pagesPrinted(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('Export leads to sheets and keys, which print one to a page', async ({ page }) => {
  await page.goto('#/multiplier?design=r2im&p=239');
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('button', { name: 'Make worksheets' }).click();
  const sheets = page.getByRole('article');
  await expect(sheets).toHaveCount(4);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Worksheets' })).toHaveAttribute('aria-current', 'page');

  const count = page.getByRole('textbox', { name: /Variants/ });
  await count.fill('301');
  await expect(page.getByRole('alert')).toContainText('from 1 to 300');
  await expect(sheets).toHaveCount(4);
  await count.fill('2');
  await expect(sheets).toHaveCount(2);
  await page.getByRole('textbox', { name: 'Title' }).fill('<b>Week 3</b>');
  await expect(sheets.first().getByRole('heading')).toHaveText('<b>Week 3</b>');
  expect(await pagesPrinted(page, 'Letter')).toBe(2);

  const [x, y] = (await sheets.first().getByRole('list', { name: 'Given' }).innerText()).match(/\d+/g);
  await expect(sheets.first().getByText('Result:')).toHaveText('Result:');
  const [, seed] = /seed=(\d{7,9})\b/.exec(page.url());
  const [code] = /S-\w{4}/.exec(await sheets.first().innerText());
  expect(await page.locator('.sheets').innerHTML()).not.toMatch(new RegExp(`seed|${seed}`));
  await page.evaluate(() => addEventListener('beforeprint', () => (window.printedAddress = location.href)));
  await page.pdf();
  expect(await page.evaluate(() => window.printedAddress)).toMatch(/^[^#]+$/);
  expect(page.url()).toContain(seed);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Keys as CSV' }).click();
  const [row] = csvParse(readFileSync(await (await saving).path(), 'utf8').slice(1));
  expect(row).toMatchObject({ variant: '1', code, seed, cycle: '1', result: String((x * y) % 239) });

  await page.getByText('Answer key').click();
  await expect(sheets.first()).toContainText(`${code} · seed ${seed}`);
  await expect(page).toHaveURL(/show=key/);
  await page.reload();
  await expect(sheets.first().getByText('Result:')).toHaveText(`Result: ${(x * y) % 239}`);
  await expectNoViolations(page);
});

test('Print, pressed straight after typing, waits for the new sheets and never prints old ones', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.printed = [];
    window.print = () => window.printed.push(document.querySelectorAll('article').length);
  });
  await page.goto('#/worksheet?design=r2im&p=2^61-1&show=key');
  await expect(page.getByRole('article')).toHaveCount(4);
  const count = page.getByRole('textbox', { name: /Variants/ });
  const print = page.getByRole('button', { name: /^Print/ });
  await count.fill('12');
  await print.click();
  await expect.poll(() => page.evaluate(() => window.printed)).toEqual([12]);

  await count.fill('0');
  await print.click({ force: true });
  await expect(page.getByText('Out of date.', { exact: true })).toBeVisible();
  expect(await pagesPrinted(page, 'A4')).toBe(1);
  await page.getByText('Sheets', { exact: true }).click();
  await expect(count).toHaveValue('0');
  await count.fill('3');
  await expect(page.getByRole('article')).toHaveCount(3);
  expect(await page.evaluate(() => window.printed)).toEqual([12]);

  const first = page.getByRole('textbox', { name: 'First cycle' });
  await first.fill('40');
  await page.getByRole('button', { name: 'Use an 8-bit field' }).click();
  await expect(first).toHaveValue('');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(first).toHaveValue('40');
});

test('a large schedule offers a small field, fits a phone, and prints in black @long', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/worksheet?from=core&curve=P-256&muls=2&count=2&show=key');
  await expect(page.getByText('ask only for the schedule')).toBeVisible();
  await page.getByRole('button', { name: 'Use an 8-bit field' }).click();
  const sheet = page.getByRole('article').first();
  await expect(sheet.getByRole('columnheader', { name: 'Value' })).toHaveCount(2);
  await expect(sheet).toContainText('Any other schedule of the same length');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectNoViolations(page);

  await page.emulateMedia({ media: 'print' });
  await expect(sheet).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(sheet).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  expect(await pagesPrinted(page, 'A4')).toBe(2);
});
