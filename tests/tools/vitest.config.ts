// npm run test:tools   the tests that need more than Node: see docs/testing.md
import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({
  test: { ...usual.test, projects: undefined, include: ['tests/tools/*.test.ts'] },
});
