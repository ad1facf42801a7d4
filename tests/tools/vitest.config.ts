// npm run test:tools   the tests that need more than Node: see docs/testing.md
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/tools/*.test.ts'], maxWorkers: '100%', testTimeout: 300_000 },
});
