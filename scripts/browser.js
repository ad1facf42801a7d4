import { existsSync } from 'node:fs';
import path from 'node:path';
import { fail, run, runTool } from './project.js';

const SETTING = 'FIELDSCOPE_BROWSER';
// The headless shell runs the tests in much less time than a whole browser.
const PROGRAMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** For each package manager, the arguments of the commands that install Chromium. */
const INSTALLERS = {
  'apt-get': [['update'], ['install', '--yes', '--no-install-recommends', 'chromium']],
  dnf: [['install', '--assumeyes', 'chromium']],
  apk: [['add', 'chromium']],
  pacman: [['--sync', '--noconfirm', 'chromium']],
  zypper: [['--non-interactive', 'install', 'chromium']],
};

/**
 * @param {string} program
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
function onPath(program, env) {
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, program)).filter((file) => existsSync(file));
}

/**
 * The browser that the setting names, or else an installed Chromium or Chrome that starts.
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined}
 */
export function findBrowser(env = process.env) {
  const chosen = env[SETTING];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${SETTING} is ${chosen}, and there is no such file. Correct it or unset it.`);
  }
  // Ubuntu's chromium-browser may be a stub that only asks for a snap.
  const starts = (/** @type {string} */ file) =>
    process.platform === 'win32' || run(file, ['--version'], { stdio: 'ignore' });
  const installed = [
    ...PROGRAMS.flatMap((program) => onPath(program, env)),
    ...USUAL_PLACES.filter((file) => existsSync(file)),
  ];
  return installed.find(starts);
}

/** @returns {Promise<boolean>} */
async function playwrightBrowserStarts() {
  const { chromium } = await import('@playwright/test');
  try {
    await (await chromium.launch()).close();
    return true;
  } catch {
    return false;
  }
}

/** @returns {Promise<boolean>} */
async function installWithPlaywright() {
  if (!runTool('playwright', ['install', '--only-shell', 'chromium'])) return false;
  if (await playwrightBrowserStarts()) return true;
  return runTool('playwright', ['install-deps', 'chromium']) && playwrightBrowserStarts();
}

/** @returns {boolean} */
function installWithSystem() {
  const installer = Object.entries(INSTALLERS).find(([manager]) => onPath(manager, process.env).length > 0);
  if (!installer) return false;
  const [manager, commands] = installer;
  console.error(`Installing Chromium with ${manager}…`);
  for (const args of commands) {
    if (process.getuid?.() === 0) run(manager, args);
    else run('sudo', [manager, ...args]);
  }
  return findBrowser() !== undefined;
}

/** @returns {Promise<void>} */
export async function ensureBrowser() {
  if (findBrowser() !== undefined || (await playwrightBrowserStarts())) return;
  console.error('The browser tests need Chromium. Installing it…');
  if ((await installWithPlaywright()) || installWithSystem()) return;
  fail(`No browser could be installed. Install Chromium or Chrome, or set ${SETTING} to its path.`);
}
