import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/proxies/**', 'test/other-browsers/**'],
    setupFiles: ['test/seeded-properties.ts'],
    // By default one core is left idle, which on a machine with two doubles the time.
    maxWorkers: availableParallelism(),
    // Generous, since no test is about speed and a director's laptop may be slow.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
