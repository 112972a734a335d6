import { accept, type Checked, type Problem, type Refusal, refuse } from '../diplomacy/problem.ts';
import type { Variant } from '../diplomacy/variant.ts';
import { type Message, say } from '../words/message.ts';
import type { BoardId } from './board.ts';
import { changed, type Outcome } from './change.ts';
import { findBoard, findPlayer, findRound, findVariant, type PlacedBoard } from './lookup.ts';
import type { Player, PlayerId } from './player.ts';
import type { PublicTournament, Tournament } from './tournament.ts';

/** Replaces the round of that number. Like `withBoard` and `withPlayer`, it keeps every other object. */
export function withRound<T extends PublicTournament>(tournament: T, round: T['rounds'][number]): T {
  const rounds = tournament.rounds.map((other) => (other.number === round.number ? round : other));
  return { ...tournament, rounds };
}

export function withBoard<T extends PublicTournament>(tournament: T, board: PlacedBoard<T>['board']): T {
  const placed = findBoard(tournament, board.id);
  if (!placed) throw new Error(`Unknown board ${board.id}`);
  const boards = placed.round.boards.map((other) => (other.id === board.id ? board : other));
  return withRound(tournament, { ...placed.round, boards });
}

export function withPlayer(tournament: Tournament, player: Player): Tournament {
  const players = tournament.players.map((other) => (other.id === player.id ? player : other));
  return { ...tournament, players };
}

export function needRound<T extends PublicTournament>(
  tournament: T,
  number: number,
): Checked<T['rounds'][number]> {
  const round = findRound(tournament, number);
  if (round) return accept(round);
  return refuse(
    'unknown-round',
    'round',
    say('This tournament has no such round. Choose one from the list.'),
  );
}

export function needBoard<T extends PublicTournament>(tournament: T, id: BoardId): Checked<PlacedBoard<T>> {
  const placed = findBoard(tournament, id);
  if (placed) return accept(placed);
  return refuse(
    'unknown-board',
    'board',
    say('This tournament has no such board. It may have been removed: choose one from its round.'),
  );
}

export function needPlayer<T extends PublicTournament>(
  tournament: T,
  id: PlayerId,
  field = 'player',
): Checked<T['players'][number]> {
  const player = findPlayer(tournament, id);
  if (player) return accept(player);
  return refuse(
    'unknown-player',
    field,
    say(
      'This tournament has no such player. They may have been removed or merged: choose one from the list.',
    ),
  );
}

export function needVariant(tournament: Tournament, id: string): Checked<Variant> {
  const variant = findVariant(tournament, id);
  if (variant) return accept(variant);
  return refuse(
    'unknown-variant',
    'variant',
    say('There is no variant called “{id}”. Choose one from the list.', { id }),
  );
}

/** `thing` is a noun phrase for the middle of a sentence: "the result of board 1-2". */
export function staleRefusal(thing: Message): Refusal {
  return refuse(
    'stale',
    'version',
    say(
      'Someone changed {thing} after you opened this page, so nothing was saved. Check what is there now, then try again.',
      { thing },
    ),
  );
}

/** For a repeated submission: accepted, with the very same tournament, so there is nothing to save. */
export function unchanged(
  command: string,
  tournament: Tournament,
  warnings: readonly Problem[] = [],
): Outcome {
  return changed(command, say('Changed nothing'), tournament, warnings);
}
