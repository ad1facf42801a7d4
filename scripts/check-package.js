// Installs the tarball of `npm pack` in an empty folder, and uses it as a user would.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { strFromU8, unzipSync } from 'fflate';
import { ROOT } from './project.js';

const folder = mkdtempSync(path.join(tmpdir(), 'fieldscope-'));
const binary = path.join(folder, 'node_modules/.bin/fieldscope');

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
function output(program, ...args) {
  return execFileSync(program, args, { cwd: folder, encoding: 'utf8' }).trim();
}

/** @returns {Promise<void>} */
async function checkServer() {
  const server = spawn(binary, ['--port', '0'], { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      const response = await fetch(line.slice(line.indexOf('http')));
      assert.match(await response.text(), /<title>.*Fieldscope/);
      return;
    }
    assert.fail('The server printed no address');
  } finally {
    server.kill();
  }
}

try {
  writeFileSync(path.join(folder, 'package.json'), '{}');
  const tarball = output('npm', 'pack', '--silent', ROOT);
  output('npm', 'install', '--offline', '--no-audit', '--no-fund', `./${tarball}`);
  // Paar and Pelzl give 9·(5, 1) = (7, 6) on their curve.
  assert.match(
    output(binary, 'run', '#/core?curve=textbook17&k=9'),
    /^{"ok":true,"result":{"x":"0x7","y":"0x6"}/,
  );
  assert.match(output(binary, 'data'), /"origin":"synthesised"/);
  output(binary, 'export', '#/core?curve=textbook17&k=9', '--as', 'bundle', '-o', 'core.zip');
  const bundle = unzipSync(readFileSync(path.join(folder, 'core.zip')));
  const core = bundle['fieldscope-core/rtl/core/core.sv'];
  assert.equal(core && strFromU8(core), readFileSync(path.join(ROOT, 'rtl/core/core.sv'), 'utf8'));
  if (process.platform === 'linux') {
    const full = spawnSync('sh', ['-c', '"$0" list > /dev/full', binary], { encoding: 'utf8' });
    assert.equal(full.status, 1);
    assert.match(full.stderr, /^fieldscope: .* the disk is full\..*\n$/);
  }
  await checkServer();
  console.log(`${tarball} installs, simulates, exports and serves.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
