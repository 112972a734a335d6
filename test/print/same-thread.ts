import { onTestFinished, vi } from 'vitest';
import { SlowWork } from '../../server/slow-work/slow-work.ts';
import { countPages, fitLogo, preview, print, unprintable } from '../../server/slow-work/worker.ts';

/** Runs the worker's printing here for one test, which saves starting a thread and reading the fonts each time. */
export function printInThisThread() {
  const tasks = { countPages, fitLogo, preview, print, unprintable };
  const work = vi.fn((name, input) => tasks[name](structuredClone(input)));
  for (const method of ['run', 'runForGuest'] as const) {
    const spy = vi.spyOn(SlowWork.prototype, method).mockImplementation(work);
    onTestFinished(() => spy.mockRestore());
  }
  return work;
}
