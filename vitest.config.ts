import { defineConfig } from 'vitest/config';
import { ROOT } from './scripts/build/options.ts';
import { shippedFiles } from './scripts/build/shipped-files.ts';

export default defineConfig({
  plugins: [shippedFiles('source')],
  // No package depends on testkit, so that `npm start` can leave out the Claude Code CLI.
  resolve: { alias: { '@tasklane/testkit': `${ROOT}packages/testkit/src/index.ts` } },
  ssr: { resolve: { conditions: ['tasklane-source', 'node'] } },
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts'],
    setupFiles: ['packages/testkit/src/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true },
    maxWorkers: '100%',
  },
});
