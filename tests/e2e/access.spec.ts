import { expect, test } from '@playwright/test';
import { expectNoViolations } from './axe';
import { PAGES } from '../../web/config/link';

for (const name of PAGES) {
  const tag = ['multiplier', 'core'].includes(name) ? '' : ' @long';
  test(`the ${name} page passes axe in both themes, and fits a phone${tag}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
    await page.goto(`./#/${name}`);
    await expect(page.locator('main h2').first()).toBeVisible();
    await expect(page.locator('progress')).toHaveCount(0);
    for (const [colorScheme, width, height] of [
      ['light', 1440, 900],
      ['dark', 390, 844],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await expectNoViolations(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}
