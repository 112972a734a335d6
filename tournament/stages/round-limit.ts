// A limit on the rounds that one player may play. The top board and side games are outside it.

import type { Problem } from '../../diplomacy/problem.ts';
import { problem } from '../../diplomacy/problem.ts';
import type { Message } from '../../words/message.ts';
import { say, sentences } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import { namesOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance, PublicRound } from '../round.ts';
import { creditedPlayers } from '../standings/credit.ts';
import { addsToTotals, countingBoards } from '../standings/results.ts';
import type { PublicTournament } from '../tournament.ts';

/** Those who have played as many of the other rounds as they may. */
export function playedOut(tournament: PublicTournament, round: PublicRound): Set<PlayerId> {
  const limit = tournament.rules.roundLimit;
  const isLimited = ({ number }: PublicRound): boolean => number <= (limit?.throughRound ?? number);
  if (!limit || !isLimited(round)) return new Set();
  const others = tournament.rounds
    .filter((other) => other.number !== round.number && isLimited(other))
    .map(
      (other) =>
        new Set(
          countingBoards(other).flatMap((board) => (board.top ? [] : board.seats.flatMap(creditedPlayers))),
        ),
    );
  const finalists = round.boards.flatMap((board) => (board.top ? boardPlayers(board) : []));
  return new Set(
    tournament.players
      .map(({ id }) => id)
      .filter(
        (id) => others.filter((played) => played.has(id)).length >= limit.most && !finalists.includes(id),
      ),
  );
}

/** Whether the answer could lead to a seat. */
export function asksToPlay(answer: Attendance | null | undefined): boolean {
  return Boolean(answer) && answer !== 'sitting-out';
}

export function describePlayedOut(tournament: PublicTournament, players: readonly PlayerId[]): Message {
  return say(
    '{names} {names_count, plural, one {has} other {have}} played {most, plural, one {# round} other {# rounds}}, which is the most that the rules allow.',
    { names: namesOf(tournament, players), most: tournament.rules.roundLimit?.most ?? 0 },
  );
}

export function limitWarnings(
  tournament: PublicTournament,
  round: PublicRound,
  boards = round.boards,
): Problem[] {
  const spent = playedOut(tournament, round);
  const seats = boards.filter(addsToTotals).flatMap((board) => board.seats);
  const over = [...new Set(seats.flatMap(creditedPlayers))].filter((player) => spent.has(player));
  if (over.length === 0) return [];
  const message = sentences(
    describePlayedOut(tournament, over),
    say('If this game should not count for them, seat someone else.'),
  );
  return [problem('over-the-limit', 'seats', message)];
}
