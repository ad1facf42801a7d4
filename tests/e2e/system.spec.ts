import { expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expectNoViolations } from './axe';
import { choose, enter, expectLink, readClock, result, saved, sentence } from './core-helpers';

test('signs in each split, steps by C function, and opens a unit’s work @firefox', async ({ page }) => {
  await page.goto('./#/system');
  await expect(result(page)).toContainText('Checked');
  await expect(page.getByText('This seed is all the entropy')).toBeVisible();
  const signature = /r\s*\d+\s*s\s*\d+/.exec(await result(page).innerText())[0];
  await sentence(page).click();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page.getByTestId('stack')).toHaveText('main › sign_or_verify');
  await page.getByRole('tab', { name: 'C code' }).click();
  await expect(page.locator('.c-listing [aria-current]')).toContainText('sign_or_verify(void)');
  await expectNoViolations(page);

  for (const split of ['All software', 'Software with a multiplier', 'All hardware']) {
    await choose(page, 'Split', new RegExp(`^${split}`));
    await expect(result(page)).toContainText('Checked');
    expect(await result(page).innerText()).toContain(signature);
  }

  const { x, y, width, height } = await page
    .locator('.system-timeline text', { hasText: 'runs its program' })
    .boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page).toHaveURL(/#\/core\?/);
  await expectLink(page, { curve: 'teach16', machine: 'lean', design: 'mmm-lazy' });
  await expect(page.locator('main')).toContainText(/r\s*(\d+)/.exec(signature)[1]);
});

test('keeps typed text through changes of task, and shows a bus error with its place @long', async ({
  page,
}) => {
  await page.goto('./#/system');
  await enter(page, 'Message', 'Grüße & <b>');
  await choose(page, 'Task', /^Verifying/);
  await expect(result(page)).toContainText('is right');
  await enter(page, 'Message', 'Another');
  await expect(result(page)).toContainText('is wrong');

  await choose(page, 'Task', /^Random/);
  await enter(page, 'Seed', '');
  await expect(page.getByRole('alert')).toContainText('seed is empty');
  await expect(result(page)).toContainText('Out of date');
  await enter(page, 'Seed', 'a & b');
  await expectLink(page, { task: 'random', seed: 'a & b', events: '1024' });
  await expect(page.getByTestId('reseeds')).toHaveText('0');
  await page.getByRole('button', { name: 'Go to the end' }).click();
  await expect(page.getByTestId('reseeds')).toHaveText('2');

  await choose(page, 'Task', /^A scalar/);
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await choose(page, 'A mistake at the end', 'Read the key back');
  await expect(sentence(page)).toContainText(/refused a read .* line \d+ of main\.c/);
  await expectLink(page, { t: String((await readClock(page)).cycle) });
  await expect(result(page)).not.toContainText('Checked');
});

test('a long run says how long it will take, and can be cancelled', { tag: '@long' }, async ({ page }) => {
  await page.goto('./#/system?split=software&curve=P-521&k=2^520%2B1&coords=co-z');
  await expect(page.locator('.progress')).toContainText(/About \d+ (s|minutes) left/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('alert')).toContainText('cancelled');
  await choose(page, 'Split', /^All hardware/);
  await expect(result(page)).toContainText('Checked');
});

test('sets the nine programs beside the thesis, and exports ECDSA', { tag: '@long' }, async ({ page }) => {
  await page.goto('./#/system?task=sign&panel=study');
  await expect(page.getByTestId('finding')).toContainText('At 192 bits his finding');
  await expect(page.getByRole('row', { name: /Double-and-add/ })).toContainText('1,060');
  await expectNoViolations(page);
  await page.getByRole('button', { name: 'Export' }).click();
  const { buffer } = await saved(page, page.getByRole('button', { name: 'Bundle as ZIP' }));
  expect(Object.keys(unzipSync(buffer))).toContain('fieldscope-system/driver/nonce.c');
});
