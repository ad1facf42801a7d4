import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({
  test: { ...usual.test, projects: undefined, include: ['tests/vectors/*.test.ts'] },
});
