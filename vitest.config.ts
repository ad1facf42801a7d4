import { defineConfig } from 'vitest/config';

// The limits only catch a hang: the hardware tests simulate millions of cycles, often on a busy machine.
const TIMEOUT_MS = 300_000;

export default defineConfig({
  test: {
    include: ['tests/{unit,hardware}/**/*.test.ts'],
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
  },
});
