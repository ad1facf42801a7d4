import { expect, test } from '@playwright/test';
import jsQR from 'jsqr';
import { expectNoViolations } from './axe';
import { choose, clock, expectCycle, field, linkKeys, result, segment } from './core-helpers';
import { listen } from './loopback';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heightOf = async (locator) => (await locator.boundingBox()).height;

async function openMultiplier(page) {
  await page.goto('./#/multiplier');
  await expect(page).toHaveURL(/t=4/);
}

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });

test('presenting enlarges the chosen panels, steps by clicker and keeps its scale out of links', async ({
  page,
}) => {
  await openMultiplier(page);
  const keys = linkKeys(page);
  const label = page.locator('.stage-panel svg text').filter({ hasText: /^R1$/ }).first();
  const usual = await heightOf(label);

  await page.keyboard.press('p');
  await expect(page.getByRole('region', { name: 'Settings' })).toBeHidden();
  await expect(page.getByRole('region', { name: 'Trace' })).toBeHidden();
  await expect.poll(() => heightOf(label)).toBeGreaterThan(1.4 * usual);
  await expect(page.locator('.stage-panel .picture svg')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('PageDown');
  await expectCycle(page, 5);
  await page.keyboard.press('PageUp');
  await expectCycle(page, 4);

  // The pointer still lands where it points.
  await page.getByRole('tab', { name: 'Waveform' }).click();
  await page.locator('.stage-panel svg text').filter({ hasText: /^7$/ }).first().click({ force: true });
  await expectCycle(page, 7);

  await button(page, 'View').click();
  await page.getByRole('checkbox', { name: 'Final result' }).check();
  await button(page, 'Larger text').click();
  await expectNoViolations(page, '.view-menu');
  await page.keyboard.press('Escape');
  await expect(result(page)).toBeVisible();
  await expect.poll(() => linkKeys(page)).toEqual({ ...keys, t: '7', tab: 'waveform' });

  await page.goto('./#/exponent?enlarge=graph');
  await page.reload();
  await button(page, 'Present (P)').click();
  await expect(page.locator('.schedule-panel')).toBeVisible();
  await expect(result(page)).toBeVisible();
  await expect(page.locator('.pictures')).toHaveCSS('zoom', '1.75');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation', { name: 'Pages' })).toBeVisible();
});

test('damaged or blocked storage does not stop presenting', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.getItem = (key) => {
      if (key.endsWith('theme')) throw new Error('blocked');
      return '{nonsense';
    };
    Storage.prototype.setItem = () => {
      throw new Error('blocked');
    };
  });
  await page.goto('./#/multiplier');
  await button(page, 'Present (P)').click();
  await button(page, 'View').click();
  await button(page, 'Smaller text').click();
  await expect(page.locator('.pictures')).toHaveCSS('zoom', '1.25');
  await expect(page.locator('.stage-panel')).toBeVisible();
});

test('the QR code on screen reads back as the link, and too long a link is refused @long', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openMultiplier(page);
  await button(page, 'Share').click();
  await segment(page, 'Share as', 'QR code');
  const code = page.getByRole('img', { name: 'QR code of the link' });
  await expect(code).toBeInViewport({ ratio: 1 });
  expect(await heightOf(code)).toBeGreaterThan(540);
  await expectNoViolations(page, '.share');
  const { grey, width, height } = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      // A quarter of the size, as a camera at the back would see it.
      const [width, height] = [image.width >> 2, image.height >> 2];
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(image, 0, 0, width, height);
      return { grey: canvas.getImageData(0, 0, width, height).data.join(), width, height };
    },
    (await code.screenshot()).toString('base64'),
  );
  expect(jsQR(Uint8ClampedArray.from(grey.split(',')), width, height).data).toBe(page.url());

  await page.keyboard.press('Escape');
  await page.goto(`./#/protocol?kind=sign&msg=${'a'.repeat(3000)}`);
  await button(page, 'Share').click();
  await segment(page, 'Share as', 'QR code');
  await expect(page.getByRole('alert')).toContainText('too long for a QR code');
});

test('the snippet embeds a view that steps on its own, from another origin @long', async ({
  page,
  context,
}) => {
  await openMultiplier(page);
  await button(page, 'Share').click();
  await segment(page, 'Share as', 'Embed');
  await page.getByRole('checkbox', { name: 'Settings' }).check();
  const snippet = await field(page, 'Embed code').inputValue();

  const course = await listen((_, response) =>
    response.setHeader('Content-Type', 'text/html; charset=utf-8').end(snippet + snippet),
  );
  try {
    await page.goto(course.origin);
    const [first, second] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());
    await expectCycle(first, 4);
    const entries = await page.evaluate(() => history.length);
    await expect(first.getByRole('navigation')).toHaveCount(0);
    await expect(first.getByRole('region', { name: 'Trace' })).toBeHidden();
    await button(first, 'Step forward').click();
    await page.keyboard.press('PageDown');
    await expectCycle(first, 6);
    await choose(first, 'Design', 'R4BIM');
    await expect(clock(first)).toHaveText('cycle 6 / 7');
    await expect(clock(second)).toHaveText('cycle 4 / 9');
    expect(await page.evaluate(() => history.length)).toBe(entries);

    const opened = context.waitForEvent('page');
    await first.getByRole('link', { name: 'Open in Fieldscope' }).click();
    const full = await opened;
    await expect(clock(full)).toHaveText('cycle 6 / 7');
    await expect(full.getByRole('navigation', { name: 'Pages' })).toBeVisible();
    await full.goto(full.url().replace('v=1', 'v=1&embed=trase'));
    await expect(full.getByRole('alert')).toContainText('“trase”');
  } finally {
    course.stop();
  }
});
