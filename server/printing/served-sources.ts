// What the server prints from. Its logo is fitted in the worker, once.

import { LRUCache } from 'lru-cache';
import { digest } from '../../db/secrets.ts';
import type { Sources } from '../../print/document.ts';
import type { FittedLogo } from '../../print/logo.ts';
import type { View } from '../../tournament/views/view.ts';
import type { Visit } from '../http/visit.ts';
import { type PrintedAddresses, storedSources } from './print-sources.ts';

interface ServedSources {
  readonly paper: Sources;
  readonly previews: Sources;
  /** Null if there is none. A damaged one is left off the documents. */
  readonly logo: 'fitted' | 'damaged' | null;
}

const FITTED = new LRUCache<string, Promise<FittedLogo | null>>({ max: 4 });

export async function servedSources(
  visit: Visit,
  addresses: PrintedAddresses,
  view: View = visit.view,
): Promise<ServedSources> {
  const stored = await storedSources(visit.services.store, view, addresses);
  if (stored.logo === null) return { paper: stored, previews: stored, logo: null };
  const fitted = await fittedOnce(visit, stored.logo);
  return {
    paper: { ...stored, logo: fitted?.paper ?? null },
    previews: { ...stored, logo: fitted?.thumbnail ?? null },
    logo: fitted ? 'fitted' : 'damaged',
  };
}

function fittedOnce({ services }: Visit, logo: string): Promise<FittedLogo | null> {
  const key = digest(logo);
  const fitting = FITTED.get(key) ?? services.slowWork.run('fitLogo', logo);
  FITTED.set(key, fitting);
  fitting.catch(() => FITTED.delete(key));
  return fitting;
}
