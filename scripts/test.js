// npm test                         every test that is not tagged as long
// npm run test:long                the long ones, the main paths in Firefox, and an install from git
// npm run test:long -- --share     the share of the long ones that falls to this commit
import { parseArgs } from 'node:util';
import { ensureBrowser } from './browser.js';
import { ensureFirefox } from './firefox.js';
import { ensureBuild, ensureDependencies, fail, run, runTool } from './project.js';
import { currentTurn } from './rotation.js';

const SHARES = 12;

const { long, share } = parseArgs({
  strict: false,
  options: { long: { type: 'boolean' }, share: { type: 'boolean' } },
}).values;
if (share && !long) fail('--share is for the long tests: npm run test:long -- --share');

const vitest = ['run', '--tagsFilter', long ? 'long' : '!long'];
const playwright = ['test', long ? '--grep' : '--grep-invert', '@long'];
if (share) {
  const part = `${1 + (currentTurn() % SHARES)}/${SHARES}`;
  console.log(`This commit takes share ${part} of the long tests.`);
  // Vitest shards by file, so tests/support/share.ts does it by test.
  process.env.FIELDSCOPE_SHARE = part;
  playwright.push('--fully-parallel', '--shard', part);
}

ensureDependencies();
ensureBuild();
// On an older Node, the hardware tests run Yosys in the browser.
await ensureBrowser();
if (!runTool('vitest', vitest)) fail('The unit and hardware tests failed.');
if (!runTool('playwright', playwright)) fail('The browser tests failed.');
if (long && !share) {
  ensureFirefox();
  if (!runTool('playwright', ['test', '--config', 'playwright.firefox.config.ts']))
    fail('The tests failed in Firefox.');
  if (!run(process.execPath, ['scripts/check-package.js', '--git'])) fail('The install from git failed.');
}
if (!long) console.log('The tests counted as skipped are the long ones: "npm run test:long" runs them.');
