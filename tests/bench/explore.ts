import { expect } from '@playwright/test';
import { max, median } from 'd3-array';
import { LAPTOP } from './pages';

const TRIES = 20;
/** The limits within which a response feels immediate: for a hover, and for a click. */
const MOST_MS = { pointermove: 50, click: 200 };

/** Notes the time from each event to the end of the frame that answers it. */
function timeResponses(types) {
  globalThis.responses = Object.fromEntries(types.map((type) => [type, []]));
  for (const type of types) {
    globalThis.addEventListener(
      type,
      () => {
        const start = performance.now();
        globalThis.requestAnimationFrame(() =>
          setTimeout(() => globalThis.responses[type].push(performance.now() - start)),
        );
      },
      { capture: true },
    );
  }
}

/** From asking for whole cores, on a page that is open, until the last is composed. */
async function shortlist(browser, address) {
  const page = await browser.newPage(LAPTOP);
  await page.goto(`${address}#/explore?bits=256`);
  await expect(page.locator('.explore-caption')).toContainText('Pareto front');
  const start = performance.now();
  await page.evaluate(() => (location.hash = '#/explore?of=core&bits=256&method=all'));
  await page.locator('.explore-shortlist').waitFor();
  await page.locator('.scatter-mark.on-front').first().waitFor();
  const seconds = (performance.now() - start) / 1000;
  const [cores] = /\d+ cores/.exec(await page.locator('.explore-shortlist').innerText());
  await page.close();
  return {
    measure: `A shortlist of ${cores}, with its front`,
    result: `${seconds.toFixed(1)} s`,
    target: 'under 2 s',
    met: seconds < 2,
  };
}

export async function* exploreBenchmarks(browser, address) {
  yield await shortlist(browser, address);
  const page = await browser.newPage(LAPTOP);
  await page.goto(`${address}#/explore?of=core&bits=256&method=all&sweep=yes`);
  const caption = page.locator('.explore-caption');
  // The front is drawn once the last core is in.
  await expect(caption).toContainText(/\d,\d{3} points.*Pareto front/, { timeout: 600_000 });
  const [points] = /[\d,]+ points/.exec(await caption.innerText());
  const marks = await page
    .locator('.scatter-mark path')
    .evaluateAll((paths) => paths.map((path) => path.getBoundingClientRect().toJSON()));
  await page.evaluate(timeResponses, Object.keys(MOST_MS));

  await page.evaluate(() => {
    globalThis.longTasks = [];
    new PerformanceObserver((list) =>
      globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });

  const selected = new Set();
  for (let turn = 0; turn < TRIES; turn++) {
    const { x, y, width, height } = marks[Math.floor((turn * marks.length) / TRIES)];
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.waitForTimeout(200);
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForTimeout(500);
    selected.add(page.url());
  }
  expect(selected.size).toBeGreaterThan(TRIES / 4);

  for (const [type, times] of Object.entries(await page.evaluate(() => globalThis.responses))) {
    yield {
      measure: `${type === 'click' ? 'Selecting' : 'Pointing at'} one of ${points}`,
      result: `${median(times).toFixed(0)} ms, the slowest ${max(times).toFixed(0)} ms`,
      target: `at most ${MOST_MS[type]} ms`,
      met: max(times) <= MOST_MS[type],
    };
  }
  const long = await page.evaluate(() => globalThis.longTasks);
  yield {
    measure: `Main-thread tasks over 50 ms, in ${TRIES} selections among ${points}`,
    result: long.length === 0 ? 'none' : `${long.length}, the longest ${max(long).toFixed(0)} ms`,
    target: 'none',
    met: long.length === 0,
  };
  await page.close();
}
