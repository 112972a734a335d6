import { type Checked, refuse } from '../diplomacy/problem.ts';
import { say } from '../words/message.ts';
import type { Tournament } from './tournament.ts';

export const LOCKED = refuse(
  'locked',
  '',
  say(
    'This tournament is locked, so nothing was changed. The director can unlock it under Settings → The event.',
  ),
);

/** A locked tournament takes no change but the one that unlocks it. */
export function unlessLocked<T>(before: Tournament, after: Tournament, outcome: Checked<T>): Checked<T> {
  return before.locked && after.locked && after !== before ? LOCKED : outcome;
}
