import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../../cli/commands';
import { reportCoreRun } from '../../cli/pages/core';
import { reportUnitRun } from '../../cli/pages/multiplier';
import { urlsOf } from '../../cli/serve';
import { findDesign } from '../../web/catalog/designs';
import { version } from '../../package.json';

async function fieldscope(args, { input = '', appDir = 'public', isTTY = false } = {}) {
  const [out, err] = [[], []];
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const code = await runCommand(args, {
    appDir,
    input: () => Readable.from([input]),
    output: () => ({ isTTY, write: (bytes) => out.push(Buffer.from(bytes).toString()) }),
    print: (line) => out.push(line),
    warn: (line) => err.push(line),
    signal: stop.signal,
  });
  return { code, out, err: err.join('\n'), json: () => out.map((line) => JSON.parse(line)) };
}

test('prints help and its version', async () => {
  expect((await fieldscope(['run', '--help'])).out[0]).toContain('Usage: fieldscope');
  expect(await fieldscope(['-v'])).toMatchObject({ code: 0, out: [version] });
});

test.each([
  [['walk'], 'Unknown command “walk”'],
  [['--prot', '1'], "Unknown option '--prot'."],
  [['--port'], 'argument missing'],
  [['--port', '70000'], 'from 0 to 65535'],
  [['--host', ''], '--host needs an address'],
  [['list', '--port', '1'], 'list does not take --port'],
  [['data', 'all'], 'data does not take “all”'],
  [['run'], 'run needs a link'],
  [['run', '-', '-'], 'only once'],
])('%j is a usage error', async (args, message) => {
  expect(await fieldscope(args)).toMatchObject({ code: 2, out: [], err: expect.stringContaining(message) });
});

test('lists the catalogue and the records', async () => {
  const [catalog] = (await fieldscope(['list'])).json();
  expect(catalog.designs).toContain('r4pim');
  expect(catalog.curves).toContain('secp256r1');
  expect(catalog.programs).toContainEqual({ coords: 'projective', formulas: 'javeed', method: 'daa' });
  const [records] = (await fieldscope(['data'])).json();
  expect(records).toContainEqual(expect.objectContaining({ kind: 'multiplier', design: 'r4pim' }));
  const cores = records.filter(({ kind, origin }) => kind === 'core' && origin === 'synthesised');
  expect(new Set(cores.map(({ machine }) => machine))).toEqual(new Set(['ideal', 'lean']));
});

describe('run', () => {
  test('gives the textbook’s point, and counts each block’s visits', async () => {
    const { code, json } = await fieldscope(['run', 'https://example.org/#/core?curve=textbook17&k=9&t=3']);
    const [answer] = json();
    expect(answer).toMatchObject({ ok: true, result: { x: '0x7', y: '0x6' } });
    expect(code).toBe(0);
    const runs = (name) => answer.blocks.find((block) => block.name === name).runs;
    expect([runs('double'), runs('add')]).toEqual([3, 1]);
    expect(answer.cycles).toBeGreaterThanOrEqual(
      answer.blocks.reduce((sum, block) => sum + block.runs * block.cycles, 0),
    );
    expect(Object.keys(answer.blocks.flatMap(({ ops }) => ops)[0])).toEqual([
      'id',
      'op',
      'dest',
      'unit',
      'start',
      'cycles',
      'after',
    ]);
  });

  test('gives the place of a fault in a formula only in its message', async () => {
    const { json } = await fieldscope(['run', '#/formula?op3=r=3u']);
    expect(json()).toEqual([
      { ok: false, field: 'op3', message: expect.stringMatching(/^Line 1, column 4/), fix: 'r=3*u' },
    ]);
  });

  test('says that a formula’s input was made up, and offers the product', async () => {
    const [answer] = (await fieldscope(['run', '#/formula?op3=r=X1X2&in.X1=3&in.X2=7'])).json();
    expect(answer.notices).toContainEqual({
      field: 'op3',
      message: expect.stringContaining('X1X2 = '),
      fix: 'r=X1*X2',
    });
  });

  test('answers every link in order, and fails if one is refused', async () => {
    const input = '#/core?t=soon\r\n\n#/explore\nhttps://example.org/\n';
    const { code, json } = await fieldscope(['run', '#/core?p=15&a=1&b=1', '-', '#/core?k=0'], { input });
    expect(json()).toMatchObject([
      { ok: false, field: 'p' },
      { ok: false, field: 't' },
      { ok: false, field: 'page', message: expect.stringContaining('nothing to simulate') },
      { ok: false, field: 'link', message: expect.stringContaining('names no page') },
      { ok: true, result: 'infinity' },
    ]);
    expect(code).toBe(1);
  });

  test('a missing model is not ok', async () => {
    const { code, json } = await fieldscope(['run', '#/core'], { appDir: 'docs' });
    expect([code, json()[0].ok]).toEqual([1, false]);
  });

  test('a result that disagrees with the check is not reported', () => {
    expect(() => reportCoreRun({ result: { x: 1n, y: 2n }, expected: 'infinity' })).toThrow(
      'BigInt arithmetic gives infinity',
    );
  });
});

describe('export', () => {
  const args = ['export', '#/multiplier?p=251&x=200&y=123', '--as'];

  test('-o - is standard output, except for a zip on a terminal', async () => {
    const { code, out } = await fieldscope([...args, 'vcd', '-o', '-']);
    expect([code, existsSync('-')]).toEqual([0, false]);
    expect(out).toEqual([expect.stringContaining('$enddefinitions')]);
    expect(await fieldscope([...args, 'bundle', '-o', '-'], { isTTY: true })).toMatchObject({
      code: 2,
      out: [],
    });
  });

  test.runIf(process.platform === 'linux')('says when the disk is full', async () => {
    expect(await fieldscope([...args, 'csv', '-o', '/dev/full'])).toMatchObject({
      code: 1,
      err: expect.stringContaining('could not be written: the disk is full.'),
    });
  });
});

describe('serve', () => {
  async function serve(...args) {
    const folder = mkdtempSync(path.join(tmpdir(), 'fieldscope-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    // npx unpacks the app below a hidden folder.
    const appDir = path.join(folder, '.app');
    mkdirSync(appDir);
    writeFileSync(path.join(appDir, 'index.html'), 'the app');
    writeFileSync(path.join(folder, 'outside.txt'), 'not the app');
    const outcome = await fieldscope(args, { appDir });
    return { ...outcome, appDir, url: /http:\S+/.exec(outcome.out.join())?.[0] };
  }

  test('serves the app on loopback, and nothing beside it', async () => {
    const { url } = await serve('serve', '--port', '0');
    expect(new URL(url).hostname).toBe('127.0.0.1');
    expect(await (await fetch(url)).text()).toBe('the app');
    expect((await fetch(`${url}..%2foutside.txt`)).status).toBe(404);
  });

  test.each([
    ['bytes=4-', 206, 'app'],
    ['bytes=-2', 206, 'pp'],
    ['bytes=0-0', 206, 't'],
    ['bytes=9-3', 416, expect.not.stringContaining('node_modules')],
  ])('answers the range %s, and goes on', async (range, status, text) => {
    const { url } = await serve('--port', '0');
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([status, text]);
    expect(await (await fetch(url)).text()).toBe('the app');
  });

  test('follows files that come and go', async () => {
    const { url, appDir } = await serve('--port', '0');
    rmSync(path.join(appDir, 'index.html'));
    writeFileSync(path.join(appDir, 'model.wasm'), '');
    expect((await fetch(url)).status).toBe(404);
    expect((await fetch(`${url}model.wasm`)).headers.get('Content-Type')).toBe('application/wasm');
  });

  test.runIf(process.platform === 'linux')('closes the file of an aborted download', async () => {
    const { url, appDir } = await serve('--port', '0');
    writeFileSync(path.join(appDir, 'large'), Buffer.alloc(32 << 20));
    const isOpen = () =>
      readdirSync('/proc/self/fd')
        .map((descriptor) => `/proc/self/fd/${descriptor}`)
        .some((link) => existsSync(link) && readlinkSync(link).endsWith('.app/large'));
    const [response] = await once(get(`${url}large`), 'response');
    expect(isOpen()).toBe(true);
    response.destroy();
    await expect.poll(isOpen).toBe(false);
  });

  test('gives the machine’s addresses for a server on every interface', () => {
    const entry = (address, internal = false) => ({
      address,
      internal,
      family: address.includes(':') ? 'IPv6' : 'IPv4',
    });
    const interfaces = {
      lo: [entry('127.0.0.1', true), entry('::1', true)],
      docker0: [entry('198.51.100.1')],
      wlan0: [entry('fe80::1'), entry('2001:db8::7'), entry('192.0.2.7')],
    };
    const urls = (address, found = interfaces) => urlsOf(address, { address, port: 81 }, () => found);
    expect(urls('0.0.0.0')).toEqual([
      'http://192.0.2.7:81/',
      'http://198.51.100.1:81/',
      'http://127.0.0.1:81/',
    ]);
    expect(urls('::').slice(1, 3)).toEqual(['http://198.51.100.1:81/', 'http://[2001:db8::7]:81/']);
    expect(urls('0.0.0.0', {})).toEqual(['http://127.0.0.1:81/']);
    expect(urls('::1')).toEqual(['http://[::1]:81/']);
  });

  test('sends a security policy that allows nothing by default', async () => {
    const { headers } = await fetch((await serve('--port', '0')).url);
    expect(headers.get('Content-Security-Policy')).toMatch(
      /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
    );
  });

  test('says when the port asked for is taken', async () => {
    const { port } = new URL((await serve('--port', '0')).url);
    expect(await serve('--port', port)).toMatchObject({
      code: 1,
      err: expect.stringContaining(`Port ${port} is taken`),
    });
  });

  test('takes a free port when the default is busy', async () => {
    const [first, second] = [await serve(), await serve()];
    expect([first.code, second.code]).toEqual([0, 0]);
    expect(second.url).not.toBe(first.url);
  });

  test('says when the app is not built', async () => {
    expect(await fieldscope([], { appDir: 'docs' })).toMatchObject({
      code: 1,
      err: expect.stringContaining('npm run build'),
    });
  });
});

test('runs multiplier links, and gives a Montgomery design’s raw output with its R', async () => {
  const queries = [
    'design=r4pim&p=251&x=200&y=123',
    'design=r2im&p=100&x=99&y=98&bits=40',
    'design=mmm&p=251&x=200&y=5',
    'design=euclid&p=15&x=1&y=7',
    'design=digit-serial&poly=8,4,3,1,0&digit=4&x=0x57&y=0x83',
    'x=300',
  ];
  const { code, json } = await fieldscope(['run', ...queries.map((query) => `#/multiplier?${query}`)]);
  expect(json()).toEqual([
    { ok: true, result: '0x2', cycles: 9 },
    { ok: true, result: '0x2', cycles: 41 },
    // 5 is R modulo 251, so the product is x.
    { ok: true, result: '0xc8', cycles: 10, rBits: 8 },
    { ok: true, result: '0xd', cycles: 8 },
    // The worked example of FIPS 197.
    { ok: true, result: '0xc1', cycles: 3 },
    { ok: false, field: 'x', message: 'x must be below p = 251.', fix: '49' },
  ]);
  expect(code).toBe(1);
});

test('a unit’s result is reported only if BigInt agrees, and only a lazy one may exceed p', () => {
  const operands = { bits: 8, p: 251n, x: 0n, y: 1n };
  const report = (id, result) => reportUnitRun({ design: findDesign(id), operands, result, cycles: 1 });
  expect(() => report('mmm', 251n)).toThrow('BigInt arithmetic gives 0x0');
  expect(report('mmm-lazy', 251n).result).toBe(251n);
  expect(() => report('mmm-lazy', 502n)).toThrow('BigInt');
});
