import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Every page and document in every language. They have a command of their own, so that `npm test` stays under ten minutes. */
const SWEEPS = ['test/browser/languages.test.ts', 'test/print/languages.test.ts'];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'languages' ? SWEEPS : ['test/**/*.test.ts'],
    exclude: ['test/proxies/**', 'test/other-browsers/**', ...(mode === 'languages' ? [] : SWEEPS)],
    setupFiles: ['test/seeded-properties.ts'],
    // By default one core is left idle, which on a machine with two doubles the time.
    maxWorkers: availableParallelism(),
    // Generous, since no test is about speed and a director's laptop may be slow.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
