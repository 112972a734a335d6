import { isAnyRoundInPlay, latestRevision } from '../../db/log.ts';
import { tellDirectors } from '../live/following.ts';
import type { Services } from '../services.ts';

/** A round that nobody has touched for this long, such as the demo's, must not keep a laptop up for ever. */
const ABANDONED_AFTER_MS = 12 * 60 * 60_000;
const LOOK_AGAIN_MS = 60_000;

export function stayAwakeInPlay(services: Services): () => Promise<void> {
  const { store, awake, now } = services;
  let seen = { revision: -1, at: 0 };
  let hasFailed = false;
  let isInPlay = false;
  return async () => {
    if (hasFailed !== (awake.state === 'failed')) {
      hasFailed = !hasFailed;
      tellDirectors(services);
    }
    const revision = await latestRevision(store.database);
    const isDue = now() >= seen.at + LOOK_AGAIN_MS;
    if (revision === seen.revision && !isDue) return;
    const wasInPlay = isInPlay;
    isInPlay = await isAnyRoundInPlay(store.database, now() - ABANDONED_AFTER_MS);
    seen = { revision, at: isDue ? now() : seen.at };
    if (!isInPlay) awake.release();
    else if (!wasInPlay || isDue) void awake.hold();
  };
}
