import { expect, test } from '@playwright/test';

const EXAMPLE = './#/multiplier?design=r4pim&p=251&x=200&y=123&t=5';

test('a block opens by keyboard to show its adders, and closes again', async ({ page }) => {
  await page.goto(EXAMPLE);
  const figure = page.getByRole('group', { name: 'Datapath' });
  await expect(figure.locator('.chosen')).toHaveText('10');
  const adder = figure.getByRole('button', { name: /^\+ mod p/ });
  await adder.press('Space');
  await expect(adder).toHaveAttribute('aria-expanded', 'true');
  // 98 + 94 − 251
  await expect(figure.locator('.value', { hasText: '−59' })).toBeVisible();
  await figure.getByRole('button', { name: /Close/ }).press('Enter');
  await expect(adder).toHaveAttribute('aria-expanded', 'false');
  await expect(adder).toBeFocused();
});

test('values travel on a step, unless the reader asks for less motion', async ({ page }) => {
  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    await page.emulateMedia({ reducedMotion });
    await page.goto('about:blank');
    await page.goto(EXAMPLE);
    const figure = page.getByRole('group', { name: 'Datapath' });
    await expect(figure.locator('.chosen')).toHaveText('10');
    await figure.evaluate((frame) => {
      new MutationObserver(
        () => frame.querySelector('.token') && frame.setAttribute('data-travelled', 'yes'),
      ).observe(frame, { childList: true, subtree: true });
    });
    await page.keyboard.press('ArrowRight');
    await expect(figure.locator('.chosen')).toHaveText('11');
    expect(await figure.getAttribute('data-travelled')).toBe(reducedMotion === 'reduce' ? null : 'yes');
  }
});

test('a shortened value is whole on focus, on a phone too', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./#/multiplier?design=r2im&p=2^255-19&x=2^200&y=3&t=1');
  const figure = page.getByRole('group', { name: 'Datapath' });
  await figure.getByRole('button', { name: 'Copy the value of register x' }).focus();
  const whole = figure.locator('.whole');
  await expect(whole).toBeInViewport({ ratio: 1 });
  expect(BigInt(await whole.innerText())).toBe(2n ** 200n);
});
