// Long tasks on the page's own thread.
import { expect } from '@playwright/test';
import { linkKeys, menu } from '../e2e/core-helpers';
import { LAPTOP } from './pages';

/** Longer than any animation. */
const REST_MS = 1200;
const TRIALS = [
  { runs: 5, slowing: 1, limit: 50, how: 'five runs' },
  { runs: 1, slowing: 2, limit: 100, how: 'slowed 2×' },
];

/** It reads only the address, since a search of the page would be a task of its own. */
const expectLink = (page, keys) =>
  expect.poll(() => linkKeys(page), { timeout: 30_000 }).toMatchObject({ t: expect.any(String), ...keys });

/**
 * Playwright searches for an element on the page's own thread, and slowly. So it searches while the page is at
 * rest, that one task is left out, and the click is a bare one at those coordinates.
 */
async function locate(page, locator) {
  await page.waitForTimeout(REST_MS);
  const from = await page.evaluate(() => performance.now());
  const box = await locator.boundingBox();
  await page.evaluate((start) => globalThis.searches.push([start, performance.now()]), from);
  return box;
}

async function click(page, locator) {
  const { x, y, width, height } = await locate(page, locator);
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function choose(page, name, option) {
  await click(page, menu(page, name));
  await click(page, page.getByRole('option', { name: option }));
}

const ACTIONS = {
  async Playing(page) {
    await choose(page, 'Speed', /flat out/i);
    await click(page, page.getByRole('button', { name: 'Play', exact: true }));
    await expectLink(page, { block: 'end' });
    await page.keyboard.press('Home');
    await expectLink(page, { t: '0' });
  },
  async Scrubbing(page) {
    const { x, y, width, height } = await locate(page, page.locator('.scrubber-track'));
    await page.mouse.move(x + 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 100 });
    await page.mouse.up();
    await expect.poll(() => Number(linkKeys(page).t)).toBeGreaterThan(50_000);
  },
  async 'Changing a knob'(page) {
    for (const [name, value, keys] of [
      ['Multipliers', '2', { muls: '2' }],
      ['Radix', '8', { design: 'r8pim' }],
      ['Multipliers', '6', { muls: '6' }],
    ]) {
      await click(page, page.getByRole('radiogroup', { name }).getByText(value, { exact: true }));
      await expectLink(page, keys);
    }
    await choose(page, 'Coordinates', /^Jacobian/);
    await expectLink(page, { coords: 'jacobian' });
  },
};

/** The lengths of the long tasks in each action of one run. */
async function tasksOfRun(browser, address, slowing) {
  const page = await browser.newPage(LAPTOP);
  await page.goto(
    `${address}#/core?curve=secp256r1&k=0x${'a'.repeat(64)}&formulas=javeed&method=daa&muls=4&t=1000`,
  );
  // The page's first drawing is no part of any action.
  await expect(page.locator('.verdict')).toBeVisible({ timeout: 60_000 });
  await page.waitForTimeout(REST_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowing });
  await page.evaluate(() => {
    Object.assign(globalThis, { tasks: [], searches: [] });
    new PerformanceObserver((list) => globalThis.tasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
  });
  const tasks = {};
  for (const [name, act] of Object.entries(ACTIONS)) {
    await act(page);
    await page.waitForTimeout(REST_MS);
    tasks[name] = await page.evaluate(() =>
      globalThis.tasks
        .splice(0)
        .filter(
          ({ startTime }) => !globalThis.searches.some(([from, to]) => from <= startTime && startTime <= to),
        )
        .map(({ duration }) => duration),
    );
  }
  await page.close();
  return tasks;
}

export async function* taskBenchmarks(browser, address) {
  for (const { runs, slowing, limit, how } of TRIALS) {
    const all = [];
    while (all.length < runs) all.push(await tasksOfRun(browser, address, slowing));
    for (const name of Object.keys(ACTIONS)) {
      const long = all.flatMap((tasks) => tasks[name]).filter((ms) => ms > limit);
      yield {
        measure: `${name} on P-256, ${how}`,
        result: long.length === 0 ? 'none' : `${long.length}, the longest ${Math.max(...long)} ms`,
        target: `no task over ${limit} ms`,
        met: long.length === 0,
      };
    }
  }
}
