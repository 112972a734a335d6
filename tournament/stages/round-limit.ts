// A limit on the rounds that one player may play. The top board and side games are outside it.

import type { Problem } from '../../diplomacy/problem.ts';
import { problem } from '../../diplomacy/problem.ts';
import type { Message } from '../../words/message.ts';
import { say, sentences } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import { fewestForBoard, namesOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance, PublicRound } from '../round.ts';
import { creditedPlayers } from '../standings/credit.ts';
import { addsToTotals, countingBoards } from '../standings/results.ts';
import type { PublicTournament } from '../tournament.ts';

/** Those who have played as many of the other rounds as they may, or will have after `more` of them. */
export function playedOut(tournament: PublicTournament, round: PublicRound, more = 0): Set<PlayerId> {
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
        (id) =>
          others.filter((played) => played.has(id)).length + more >= limit.most && !finalists.includes(id),
      ),
  );
}

/** Why a round cannot be seated, if the limit leaves it less than a board. */
export function limitShortage(tournament: PublicTournament, round: PublicRound): Problem | null {
  const left = tooFewLeft(tournament, round, 0);
  if (left === null) return null;
  const message = sentences(
    say(
      '{left, plural, =0 {Nobody has} one {Only # player has} other {Only # players have}} a round left for round {round}: the rules allow each player {most, plural, one {# round} other {# rounds}}.',
      { left, round: round.number, most: tournament.rules.roundLimit?.most ?? 0 },
    ),
    say('Remove a round under Rounds, or raise the limit under Settings.'),
  );
  return problem('no-rounds-left', '', message);
}

/** For the last roll call that can keep the next round from being short. The final's round needs nobody else. */
export function shortageAhead(tournament: PublicTournament, round: PublicRound): Message | null {
  const next = tournament.rounds[round.number];
  const isFinal = tournament.rules.topBoard !== null && next === tournament.rounds.at(-1);
  if (!next || isFinal || tooFewLeft(tournament, next, 1) === null) return null;
  return say('If everyone plays it, the limit on rounds leaves too few players for round {round}.', {
    round: next.number,
  });
}

/** How many could still play, where it is the limit that makes them fewer than a board. */
function tooFewLeft(tournament: PublicTournament, round: PublicRound, more: number): number | null {
  if (round.boards.length > 0) return null;
  const spent = playedOut(tournament, round, more);
  const registered = tournament.players.filter(({ status }) => status === 'registered');
  const left = registered.filter(({ id }) => !spent.has(id)).length;
  return left < registered.length && left < fewestForBoard(tournament) ? left : null;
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
