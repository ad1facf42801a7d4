import { expect, test } from '@playwright/test';
import { expectNoViolations } from './axe';
import { expectLink, result, segment } from './core-helpers';

test('CIOS shows its words as a grid, in the size that is chosen', async ({ page }) => {
  await page.goto('./#/multiplier?design=cios&word=4&p=251&x=200&y=123&t=2&tab=words');
  const row = (name) =>
    page.locator('.word-grid tbody tr', { hasText: new RegExp(`^${name}`) }).locator('.word');
  await expect(row('x')).toHaveText(['12, read', '8']);
  await expect(row('z')).toHaveText(['0', '0, read, about to be written', '8']);
  await expectNoViolations(page, '.word-grid');

  await segment(page, 'Bits in a word', '8');
  await expectLink(page, { word: '8' });
  await expect(row('x')).toHaveText(['200']);
  await expect(result(page)).toContainText('Checked');
});
