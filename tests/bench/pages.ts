import { createHash, randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { median, sum } from 'd3-array';
import { REAL_RSA_KEYS } from '../../web/catalog/rsa';
import { PAGES } from '../../web/config/link';
import { clock } from '../e2e/core-helpers';

export const LAPTOP = { viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' };

async function firstVisit(browser, address) {
  const page = await browser.newPage(LAPTOP);
  const sizes = [];
  page
    .context()
    .on('response', (response) => sizes.push(response.body().then((body) => gzipSync(body).length)));
  await page.goto(address);
  const before = await clock(page).innerText();
  await page.keyboard.press('ArrowRight');
  await expect(clock(page)).not.toHaveText(before);
  const kilobytes = sum(await Promise.all(sizes)) / 1000;
  await page.close();
  return {
    measure: 'First visit, to the first step',
    result: `${kilobytes.toFixed(1)} KB gzipped`,
    target: 'at most 400 KB',
    met: kilobytes <= 400,
  };
}

async function decryption(browser, address) {
  const { n, d } = REAL_RSA_KEYS[1];
  const page = await browser.newPage(LAPTOP);
  const start = performance.now();
  await page.goto(`${address}#/exponent?design=r4csa&p=${n}&x=${n / 3n}&e=${d}&panel=graph`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  await expect(page.getByTestId('power')).toBeVisible({ timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return {
    measure: 'An RSA-2048 decryption on r4csa',
    result: `${seconds.toFixed(1)} s`,
    target: 'under 15 s',
    met: seconds < 15,
  };
}

async function hashing(browser, address, id, name) {
  const buffer = randomBytes(2 ** 20);
  const page = await browser.newPage(LAPTOP);
  await page.goto(`${address}#/hash?function=${id}`);
  await expect(page.getByTestId('digest')).toBeVisible();
  const start = performance.now();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'random.bin', mimeType: 'application/octet-stream', buffer });
  await page.getByText(createHash(name).update(buffer).digest('hex')).waitFor();
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return {
    measure: `A file of 1 MB through ${name}`,
    result: `${seconds.toFixed(1)} s`,
    target: 'under 3 s',
    met: seconds < 3,
  };
}

async function inSoftware(browser, address) {
  const page = await browser.newPage(LAPTOP);
  const start = performance.now();
  await page.goto(`${address}#/system?split=software&curve=secp192r1&k=0x${'a'.repeat(48)}`);
  await expect(page.locator('.verdict[data-agrees=true]')).toBeVisible({ timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
  const cycles = (await clock(page).innerText()).replace(/.*\/ /, '');
  await page.close();
  return {
    measure: 'A 192-bit scalar multiplication in software',
    result: `${seconds.toFixed(1)} s for ${cycles} cycles`,
    target: 'under 20 s',
    met: seconds < 20,
  };
}

/** From opening a link in a fresh tab to its first step. The three take turns, and the medians count. */
async function* firstPictures(browser, address) {
  const { n, d } = REAL_RSA_KEYS[1];
  const links = {
    teach8: 'core?curve=teach8&t=0',
    'P-521': `core?curve=secp521r1&k=0x1${'a'.repeat(130)}&t=0`,
    'RSA-2048': `exponent?design=r4csa&p=${n}&x=${n / 3n}&e=${d}&t=0`,
  };
  const times = Object.fromEntries(Object.keys(links).map((name) => [name, []]));
  for (let round = 0; round < 5; round++) {
    for (const [name, link] of Object.entries(links)) {
      const page = await browser.newPage(LAPTOP);
      const reaches = (cycle) =>
        page.waitForFunction(
          (text) => document.querySelector('[data-testid=clock]')?.textContent.startsWith(text),
          `cycle ${cycle} `,
        );
      const start = performance.now();
      await page.goto(`${address}#/${link}`);
      await reaches(0);
      await page.keyboard.press('ArrowRight');
      await reaches(1);
      times[name].push((performance.now() - start) / 1000);
      await page.close();
    }
  }
  const small = median(times.teach8);
  for (const name of ['P-521', 'RSA-2048']) {
    const large = median(times[name]);
    yield {
      measure: `The first step on ${name}, against teach8`,
      result: `${(large / small).toFixed(1)}× (${large.toFixed(2)} against ${small.toFixed(2)} s)`,
      target: 'at most 2×',
      met: large <= 2 * small,
    };
  }
}

const ROUND_OF_PAGES = PAGES.slice(0, 10);

/** The megabytes that are still reachable. The browser goes on compiling what runs often, so its code counts apart. */
async function heapOf(session) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const heap = { code: 0, data: 0 };
  for (let at = 0; at < nodes.length; at += fields.length)
    heap[types[0][nodes[at]] === 'code' ? 'code' : 'data'] += nodes[at + fields.indexOf('self_size')] / 1e6;
  return heap;
}

/** The heap before and after 100 changes of page. Five rounds first load every page. */
async function pageChanges(browser, address) {
  const page = await browser.newPage({ ...LAPTOP, reducedMotion: 'reduce' });
  const session = await page.context().newCDPSession(page);
  const heapAfter = async (rounds) => {
    for (const name of Array(rounds).fill(ROUND_OF_PAGES).flat()) {
      await page.goto(`${address}#/${name}`);
      await page.waitForFunction(
        (title) =>
          document.title.toLowerCase().startsWith(title) &&
          [...document.querySelectorAll('main:not([data-freshness=updating], [aria-busy=true])')].some(
            (main) => main.checkVisibility(),
          ),
        name,
      );
    }
    await page.waitForTimeout(1000);
    // Comlink lets go of an ended worker, and so of its page, only in a finaliser that follows a collection.
    await session.send('HeapProfiler.collectGarbage');
    await page.waitForTimeout(500);
    return { ...(await heapOf(session)), workers: page.workers().length };
  };
  const [before, after] = [await heapAfter(5), await heapAfter(10)];
  await page.close();
  const change = (kind) => `${before[kind].toFixed(1)} to ${after[kind].toFixed(1)}`;
  return {
    measure: 'Memory over 100 changes of page',
    result: `${change('data')} MB of data, ${change('code')} MB of code, ${before.workers} to ${after.workers} workers`,
    target: 'no growth of data, within 0.5 MB',
    met: after.data - before.data <= 0.5 && after.workers <= before.workers,
  };
}

export async function* pageBenchmarks(browser, address) {
  yield await firstVisit(browser, address);
  yield await decryption(browser, address);
  yield await hashing(browser, address, 'sha2', 'sha256');
  yield await hashing(browser, address, 'sha3', 'sha3-256');
  yield await inSoftware(browser, address);
  yield* firstPictures(browser, address);
  yield await pageChanges(browser, address);
}
