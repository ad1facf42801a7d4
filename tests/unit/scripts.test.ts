import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import lock from '../../package-lock.json';
import { engines } from '../../package.json';
import { findBrowser } from '../../scripts/browser.js';
import { hashBuildInputs, isBuilt, isInstalled, nodeProblem } from '../../scripts/project.js';

let root;
beforeEach(() => {
  root = mkdtempSync(path.join(tmpdir(), 'fieldscope-'));
});
afterEach(() => rmSync(root, { recursive: true }));

function write(name, text) {
  const file = path.join(root, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

test('dependencies are stale until they match the lockfile', () => {
  const packages = {
    '': {},
    'node_modules/a': { version: '2.0.0' },
    'node_modules/b': { version: '1.0.0', optional: true },
  };
  write('package-lock.json', JSON.stringify({ packages }));
  expect(isInstalled(root)).toBe(false);
  write('node_modules/a/package.json', '{"version":"1.0.0"}');
  expect(isInstalled(root)).toBe(false);
  write('node_modules/a/package.json', '{"version":"2.0.0"}');
  expect(isInstalled(root)).toBe(true);
});

test('the versions of Node are those that Vite supports', () => {
  expect(engines).toEqual(lock.packages['node_modules/vite'].engines);
  for (const version of ['20.19.0', '20.20.2', '22.12.0', '23.0.0', '24.1.0'])
    expect(nodeProblem(version)).toBeUndefined();
  for (const version of ['18.20.4', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])
    expect(nodeProblem(version)).toContain(`20.19 or a later 20, or 22.12 or later, and this is ${version}.`);
});

test('a build is stale when an output is missing or a source has changed', () => {
  write('web/math/field.ts', 'one');
  write('dist/sources.sha256', hashBuildInputs(root));
  write('dist/cli.js', '');
  expect(isBuilt(root)).toBe(false);
  write('dist/app/index.html', '');
  write('tests/unit/field.test.ts', 'not an input');
  expect(isBuilt(root)).toBe(true);
  write('web/math/field.ts', 'two');
  expect(isBuilt(root)).toBe(false);
});

test.skipIf(process.platform === 'win32')(
  'the browser is the one chosen, or the first on the PATH that starts',
  () => {
    const [stub, working] = [
      write('chromium', '#!/bin/sh\nexit 1'),
      write('google-chrome', '#!/bin/sh\nexit 0'),
    ];
    for (const file of [stub, working]) chmodSync(file, 0o755);
    expect(findBrowser({ PATH: root })).toBe(working);
    expect(findBrowser({ PATH: root, FIELDSCOPE_BROWSER: stub })).toBe(stub);
    expect(() => findBrowser({ FIELDSCOPE_BROWSER: path.join(root, 'absent') })).toThrow('no such file');
  },
);
