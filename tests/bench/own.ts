// A user's own Verilog: the wait after an edit, the netlist simulator's speed, and P-256 on it.
import { expect } from '@playwright/test';
import { max, median } from 'd3-array';
import { formatLink } from '../../web/config/link';
import { packVerilog } from '../../web/config/ownDesign';
import { clock, field, result } from '../e2e/core-helpers';
import { copyOf, edited, FINISHED_SKELETON } from '../support/own';
import { openProbe } from './simulator';

const EDITS = 9;
const RADIX_4 = 'r4bim';
const linkOf = (page, verilog, fields) =>
  formatLink(page, { design: 'own', verilog: packVerilog(verilog), ...fields });

/** From the last key of an edit to a current run of the new text. It includes the editor's wait for more keys. */
async function afterAnEdit(page, address) {
  await page.goto(address + linkOf('multiplier', edited(FINISHED_SKELETON, 'N = 8', 'N = 32')));
  await page.getByText('Proved').waitFor({ timeout: 60_000 });
  await field(page, 'Verilog').click();
  await page.evaluate(() => {
    const main = document.querySelector('main');
    let start;
    globalThis.waits = [];
    addEventListener('keydown', () => (start = performance.now()), { capture: true });
    new MutationObserver(
      () => main.dataset.freshness === 'current' && globalThis.waits.push(performance.now() - start),
    ).observe(main, { attributeFilter: ['data-freshness'] });
  });
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.keyboard.press('Control+End');
    await page.keyboard.press('Enter');
    const waited = await page.waitForFunction(() => globalThis.waits.pop());
    times.push(await waited.jsonValue());
  }
  return {
    measure: 'From an edit to the first step, at 32 bits',
    result: `${median(times).toFixed(0)} ms, the slowest ${max(times).toFixed(0)} ms`,
    target: 'under 1 s',
    met: max(times) < 1000,
  };
}

async function onP256(page, address) {
  const fields = {
    curve: 'secp256r1',
    k: `0x${'a'.repeat(64)}`,
    formulas: 'javeed',
    method: 'daa',
    muls: '4',
  };
  const start = performance.now();
  await page.goto(address + linkOf('core', copyOf(RADIX_4), fields));
  await expect(result(page)).toContainText('Checked', { timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
  return {
    measure: `P-256 on four netlists of ${RADIX_4}, from opening the link`,
    result: `${seconds.toFixed(1)} s (${await clock(page).innerText()})`,
    target: 'under 15 s',
    met: seconds < 15,
  };
}

export async function* ownBenchmarks(browser, address) {
  for (const measure of [afterAnEdit, onP256]) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    yield await measure(page, address);
    await page.close();
  }
  const { page } = await openProbe(browser, address);
  for (const id of [RADIX_4, 'r4pim']) {
    const rate = await page.evaluate((verilog) => globalThis.probe.netlistRate(verilog, 2000), copyOf(id));
    yield {
      measure: `The netlist of ${id} at 256 bits`,
      result: `${(rate / 1000).toFixed(0)} k cycles/s`,
      target: 'at least 100 k',
      met: rate >= 100_000,
    };
  }
  await page.close();
}
