import { defineConfig } from 'vitest/config';
import { ROOT } from '../scripts/build/options.ts';
import base from '../vitest.config.ts';

// These tests install from the npm registry, and on Node 20 compile SQLite, so they run apart.
export default defineConfig({
  ...base,
  root: ROOT,
  test: { ...base.test, include: ['test/*.test.ts'], testTimeout: 900_000, hookTimeout: 900_000 },
});
