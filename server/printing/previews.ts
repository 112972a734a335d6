// The Print page's previews. Each is kept while nothing changes, so a change of one option draws one document.
import { LRUCache } from 'lru-cache';
import type { Checked } from '../../diplomacy/problem.ts';
import type { Sources } from '../../print/document.ts';
import type { Preview, PrintOrder } from '../../print/print.ts';
import { versionOf } from '../../tournament/version.ts';
import type { SlowWork } from '../slow-work/slow-work.ts';

const DRAWN = new LRUCache<string, Checked<Preview>>({
  maxSize: 1_000_000,
  sizeCalculation: (preview) => (preview.ok ? preview.value.svg.length : 1000),
  ttl: 10 * 60_000,
  ttlAutopurge: true,
});

export async function previewsOf(
  slowWork: SlowWork,
  sources: Sources,
  orders: readonly PrintOrder[],
): Promise<(Checked<Preview> | undefined)[]> {
  const version = versionOf({ ...sources, view: sources.view.tournament });
  const keyOf = (order: PrintOrder): string => `${version} ${versionOf(order)}`;
  const previews = new Map(orders.map((order) => [order, DRAWN.get(keyOf(order))]));
  const missing = orders.filter((order) => !previews.get(order));
  const drawn = missing.length > 0 ? await slowWork.run('preview', { sources, orders: missing }) : [];
  for (const [index, order] of missing.entries()) {
    previews.set(order, drawn[index]);
    DRAWN.set(keyOf(order), drawn[index]);
  }
  return [...previews.values()];
}
