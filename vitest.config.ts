import { defineConfig } from 'vitest/config';

// The limits only catch a hang: the hardware tests simulate millions of cycles, often on a busy machine.
const TIMEOUT_MS = 300_000;

export default defineConfig({
  test: {
    include: ['tests/{unit,hardware}/**/*.test.ts'],
    tags: [{ name: 'long', description: 'Left out of "npm test", and run by "npm run test:long"' }],
    setupFiles: process.env.FIELDSCOPE_SHARE ? ['tests/support/share.ts'] : [],
    // Vitest would leave one core idle, which on two is half.
    maxWorkers: '100%',
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
  },
});
