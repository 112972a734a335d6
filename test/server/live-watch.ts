// Holds a random run to the promise of live pages: a page that changes has been told so.
import { expect } from 'vitest';
import type { Site } from '../site.ts';

export async function markOf({ anyone }: Site, path: string) {
  const [stamp = '', version = ''] = (await anyone.fetch(path)).headers.get('x-live')?.split(' ') ?? [];
  return { stamp, version };
}

/** Fails if `act` changes one of the pages and not its stamp, or leaves an old copy in the cache. */
export async function expectPagesTold(site: Site, paths: readonly string[], act: () => Promise<unknown>) {
  const marks = () => Promise.all(paths.map((path) => markOf(site, path)));
  const before = await marks();
  await act();
  const served = await marks();
  site.services.pages.clear();
  site.services.pages.parts.clear();
  const fresh = await marks();
  const untold = paths.filter(
    (_, at) =>
      fresh[at].version !== served[at].version ||
      (fresh[at].version !== before[at].version && fresh[at].stamp === before[at].stamp),
  );
  expect(untold, 'pages that changed without being told').toEqual([]);
}
