import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

const HOST = '127.0.0.1';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

// Each worker reads this file again, and finds the port in its environment.
process.env.FIELDSCOPE_TEST_PORT ??= String(await freePort());
// Under a sub-path, as on a course's site, an absolute address in the build fails.
const baseURL = `http://${HOST}:${process.env.FIELDSCOPE_TEST_PORT}/course/fieldscope/`;

export default defineConfig({
  testDir: 'tests/e2e',
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The limits only catch a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    // Only the test of working offline pays for storing the whole app.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--no-proxy-server',
        `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}, EXCLUDE localhost`,
      ],
    },
  },
  webServer: { command: `node scripts/host.js ${baseURL}`, url: baseURL },
});
