import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/**
 * The director's random model, and every page and document in every language.
 * They have a command of their own, so that `npm test` stays under ten minutes.
 */
const LONG = ['test/server/model.test.ts', 'test/browser/languages.test.ts', 'test/print/languages.test.ts'];

/** These change nothing outside themselves, so they can share their imports. */
const PURE = ['test/{adjudicator,diplomacy,pictures,scoring,seeding,tournament}/**/*.test.ts'];

const ELSEWHERE = ['test/proxies/**', 'test/other-browsers/**'];

export default defineConfig(({ mode }) => ({
  test: {
    projects:
      mode === 'long'
        ? [{ extends: true, test: { name: 'long', include: LONG } }]
        : [
            { extends: true, test: { name: 'pure', include: PURE, isolate: false } },
            {
              extends: true,
              test: {
                name: 'product',
                include: ['test/**/*.test.ts'],
                exclude: [...PURE, ...LONG, ...ELSEWHERE],
              },
            },
          ],
    setupFiles: ['test/seeded-properties.ts'],
    // By default one core is left idle, which on a machine with two doubles the time.
    maxWorkers: availableParallelism(),
    // Generous, since no test is about speed and a director's laptop may be slow.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
