// The product's Yosys for tests. Node 20 cannot load it, so there it runs in the tests' browser.
import { once } from 'node:events';
import { createServer } from 'node:http';
import path from 'node:path';
import { afterAll } from 'vitest';
import { findBrowser } from '../../scripts/browser.js';
import { serveFolder } from '../../scripts/files.js';
import { canRunYosys, loadYosys, yosysOf } from '../../web/netlist/yosys';

const PACKAGE = import.meta.resolve('@yowasp/yosys');

// A string, since Vitest rewrites the imports of a function.
const RUN = `async ([args, files]) => {
  const { runYosys } = await import('/gen/bundle.js');
  const decoder = new TextDecoder();
  let log = '';
  const sink = (bytes) => bytes && (log += decoder.decode(bytes));
  const texts = (tree) =>
    JSON.stringify(tree, (_, value) => (value instanceof Uint8Array ? decoder.decode(value) : value));
  try {
    return { ok: true, tree: texts(await runYosys(args, files, { stdout: sink, stderr: sink, fetchProgress() {} })), log };
  } catch (error) {
    if (!error.files) throw error;
    return { ok: false, tree: texts(error.files), log };
  }
}`;

const endings = [];
afterAll(() => Promise.all(endings.map((end) => end())));

async function inBrowser() {
  const { chromium } = await import('@playwright/test');
  const serve = serveFolder(path.dirname(new URL('.', PACKAGE).pathname));
  const server = createServer((request, response) =>
    request.url === '/' ? response.setHeader('Content-Type', 'text/html').end() : serve(request, response),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--no-proxy-server'] });
  endings.push(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return yosysOf(async (args, files, { stdout }) => {
    const { ok, tree, log } = await page.evaluate(`(${RUN})(${JSON.stringify([args, files])})`);
    stdout(Buffer.from(log));
    if (!ok) throw Object.assign(new Error('Yosys failed'), { files: JSON.parse(tree) });
    return JSON.parse(tree);
  });
}

let loading;

/** It starts on first use, and has no time limit. */
export async function yosys(script, files, seconds) {
  loading ??= canRunYosys() ? loadYosys(PACKAGE) : inBrowser();
  return (await loading)(script, files, seconds);
}
