import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

// The limits only catch a hang: the hardware tests simulate millions of cycles, often on a busy machine.
const TIMEOUT_MS = 300_000;

const files = ['tests/unit', 'tests/hardware'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);
/** Importing the product afresh for each file is slow, so only one that mocks, or that starts Yosys, does. */
const needsIsolation = (file: string): boolean => /\bvi\.|support\/yosys/.test(readFileSync(file, 'utf8'));

export default defineConfig({
  test: {
    projects: [true, false].map((isolate) => ({
      extends: true,
      test: {
        name: isolate ? 'isolated' : 'shared',
        isolate,
        include: files.filter((file) => needsIsolation(file) === isolate),
      },
    })),
    tags: [{ name: 'long', description: 'Left out of "npm test", and run by "npm run test:long"' }],
    setupFiles: process.env.FIELDSCOPE_SHARE ? ['tests/support/share.ts'] : [],
    // Vitest would leave one core idle, which on two is half.
    maxWorkers: '100%',
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
  },
});
