// Checking someone in at the desk, by a few letters of their name.

import { foldName } from '../../diplomacy/names.ts';
import type { Problem } from '../../diplomacy/problem.ts';
import { accept, type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import { fewNamesOf, findPlayer, findRound, playerName } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { bestMatches } from '../roster/search.ts';
import { recordAttendance } from '../seating/roll-call.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';

/** Someone who has withdrawn or awaits approval is meant only if nobody on the roll is. */
export function playerMeant(tournament: PublicTournament, typed: string): Checked<PlayerId> {
  if (foldName(typed) === '') return refuse('blank', 'name', say('Type a few letters of a name first.'));
  const named = tournament.players.map(({ id, status }) => ({
    id,
    status,
    name: playerName(tournament, id),
  }));
  const onTheRoll = bestMatches(
    named.filter(({ status }) => status === 'registered'),
    typed,
  );
  const [first, ...others] = (onTheRoll.length > 0 ? onTheRoll : bestMatches(named, typed)).map(
    ({ id }) => id,
  );
  if (first === undefined)
    return refuse(
      'no-match',
      'name',
      say('No name matches “{typed}”. Check the spelling, or register them.', { typed }),
    );
  if (others.length === 0) return accept(first);
  return refuse(
    'several-match',
    'name',
    say('“{typed}” matches {names}. Type more letters.', {
      typed,
      names: fewNamesOf(tournament, [first, ...others]),
    }),
  );
}

/** Whoever has an answer already keeps it, since it may say more than that they are here. */
export function checkInAtDesk(
  tournament: Tournament,
  { round, player }: { readonly round: number; readonly player: PlayerId },
): Outcome {
  if (findRound(tournament, round)?.attendance.has(player)) return unchanged('record-attendance', tournament);
  const marked = recordAttendance(tournament, { round, answers: new Map([[player, 'playing']]) });
  if (!marked.ok) return marked;
  const summary = say('Checked in {name} for round {round}', { name: playerName(tournament, player), round });
  return changed(marked.value.command, summary, marked.value.tournament);
}

/** What the director should know as this player stands at the desk. */
export function deskReminders(tournament: Tournament, id: PlayerId): Problem[] {
  const { name = '', note = '', paid = true } = findPlayer(tournament, id) ?? {};
  return [
    ...(takesFees(tournament) && !paid ? [problem('unpaid', '', say('{name} has not paid.', { name }))] : []),
    ...(note ? [problem('note', '', say('Your note: {note}', { note }))] : []),
  ];
}

/** Where no fee is set and nobody is marked as paid, the event does not keep track of it. */
export function takesFees({ players, fees }: Tournament): boolean {
  return fees.amounts.length > 0 || players.some(({ paid }) => paid);
}
