// Places, and the queue for them. Someone in the queue is pending, and so is not yet on any public list.

import { kept } from '../../diplomacy/kept.ts';
import { foldName } from '../../diplomacy/names.ts';
import { say } from '../../words/message.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { fewNamesOf } from '../lookup.ts';
import type { Player } from '../player.ts';
import { isSameAddress } from '../roster/contact.ts';
import { LIMITS } from '../validity/faults.ts';
import { hasBegun } from './phase.ts';
import type { SignUpTerms } from './terms.ts';

export interface Crowd {
  /** Those who await the director hold a place meanwhile. */
  readonly taken: number;
  readonly waiting: number;
}

export function isWaiting({ status, queued }: Player): boolean {
  return status === 'pending' && queued !== null;
}

/** The longest-waiting first. */
export function waitingList(players: readonly Player[]): Player[] {
  return players.filter(isWaiting).sort((a, b) => (a.queued ?? 0) - (b.queued ?? 0));
}

export const crowdOf = kept((players: readonly Player[]): Crowd => {
  const waiting = players.filter(isWaiting).length;
  return { waiting, taken: players.filter(({ status }) => status !== 'withdrawn').length - waiting };
});

/** Nobody passes those who are already waiting. */
export function isFull({ places }: SignUpTerms, { taken, waiting }: Crowd): boolean {
  return waiting > 0 || (places !== null && taken >= places);
}

export function nextTicket(players: readonly Player[]): number {
  return (waitingList(players).at(-1)?.queued ?? 0) + 1;
}

/** Whom an entry may duplicate or impersonate. An address proves itself only when the link is mailed to it. */
export function doubledBy(players: readonly Player[], entry: Player): Player | undefined {
  return players.find(
    (other) =>
      other.id !== entry.id &&
      (foldName(other.name) === foldName(entry.name) ||
        (entry.linkShown && isSameAddress(other.email, entry.email))),
  );
}

export function withPlace(players: readonly Player[], entry: Player): Player {
  return { ...entry, queued: null, status: doubledBy(players, entry) ? 'pending' : 'registered' };
}

/** Gives any free places to the waiting list, as part of the same change. Once play has begun, only the director does. */
export function fillingPlaces(outcome: Outcome): Outcome {
  if (!outcome.ok) return outcome;
  const { command, summary, tournament } = outcome.value;
  const { players, signUp } = tournament;
  const free = (signUp.places ?? LIMITS.players) - crowdOf(players).taken;
  const lucky = hasBegun(tournament) ? [] : waitingList(players).slice(0, Math.max(0, free));
  if (lucky.length === 0) return outcome;
  const placed = players.map((player) => (lucky.includes(player) ? withPlace(players, player) : player));
  const names = fewNamesOf(
    tournament,
    lucky.map(({ id }) => id),
  );
  return changed(
    command,
    say('{change}, and took {names} from the waiting list', { change: summary, names }),
    { ...tournament, players: placed },
    outcome.warnings,
  );
}
