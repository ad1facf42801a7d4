import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectNoViolations } from './axe';
import { expectLink, open, segment } from './core-helpers';

test('the block diagram follows the machine, marks its operations elsewhere, and exports @long', async ({
  page,
}) => {
  // Operation 0 of a doubling is Y², and Y is 84.
  await open(page, 'curve=teach8&k=173&coords=jacobian&muls=2&panel=diagram&bit=6&block=double&op=0');
  const diagram = page.getByRole('group', { name: 'Block diagram' });
  const unit = diagram.getByRole('button', { name: /: Y²$/ });
  await expect(diagram.locator('.value', { hasText: /^84$/ })).toHaveCount(2);
  await unit.hover();
  await expect(page.locator('.gantt .operation.hovered').first()).toHaveAttribute('aria-label', /^Y²/);
  await unit.press('Enter');
  await expect(unit).toHaveAttribute('aria-pressed', 'true');
  await expectNoViolations(page);

  await segment(page, 'Machine', 'Lean');
  await expectLink(page, { machine: 'lean', op: '0' });
  await expect(diagram.locator('.content')).toHaveText(['84', '84']);
  expect(await diagram.evaluate((frame) => frame.scrollHeight - frame.clientHeight)).toBe(0);
  await page.getByRole('button', { name: 'Export' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /Block diagram.*SVG|SVG.*Block diagram/ }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Write-back multiplexer');
});
