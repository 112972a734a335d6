import { VARIANTS } from '../../diplomacy/variants.ts';
import { comparePoints } from '../../scoring/score.ts';
import type { PublicBoard } from '../board.ts';
import type { PlayerId } from '../player.ts';
import { attending, isReleased, type PublicRound } from '../round.ts';
import type { PublicRules } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import { creditedPlayers } from './credit.ts';
import { type Game, gamesOn } from './games.ts';
import type { Weighable, Weight } from './weights.ts';

/** What a player got from one round, or from one game where totals are over games. */
export interface Result extends Weighable {
  readonly round: number;
  readonly sitOut: boolean;
  readonly provisional: boolean;
  readonly games: readonly Game[];
}

export type WeightedResult = Result & Weight;

/** False for a side game, and wherever players rotate: those points decide one board alone. */
export function addsToTotals(board: PublicBoard): boolean {
  return board.counts && !VARIANTS.find(({ id }) => id === board.variant)?.rotation;
}

/** The boards that add to the standings: none before the round's release, and never a side game. */
export function countingBoards<R extends PublicRound>(round: R): R['boards'][number][] {
  return isReleased(round) ? round.boards.filter(addsToTotals) : [];
}

/** Each player's results, in round order. Those who have none are left out. */
export function resultsByPlayer(tournament: PublicTournament): Map<PlayerId, Result[]> {
  const { rules } = tournament;
  const results = new Map<PlayerId, Result[]>();
  for (const round of tournament.rounds.filter(isReleased)) {
    for (const [player, games] of gamesByPlayer(tournament, round)) {
      append(results, player, resultsOfGames(round, games, rules));
    }
    for (const player of sitOuts(round)) {
      if (rules.sitOutOnce && results.get(player)?.some(({ sitOut }) => sitOut)) continue;
      append(results, player, [{ ...resultOf(round, []), points: rules.sitOutPoints, sitOut: true }]);
    }
  }
  return results;
}

function gamesByPlayer(tournament: PublicTournament, round: PublicRound): Map<PlayerId, Game[]> {
  const games = new Map<PlayerId, Game[]>();
  for (const board of countingBoards(round)) {
    for (const game of gamesOn(tournament, round, board)) append(games, game.player, [game]);
  }
  return games;
}

function resultsOfGames(round: PublicRound, games: readonly Game[], rules: PublicRules): Result[] {
  if (rules.total.over === 'games') return games.map((game) => resultOf(round, [game]));
  return [resultOf(round, rules.twoBoards === 'best' ? withLesserMarked(games) : games)];
}

function withLesserMarked(games: readonly Game[]): Game[] {
  const [best] = games.toSorted((a, b) => comparePoints(a.points, b.points));
  return games.map((game) => (game === best ? game : { ...game, lesser: true }));
}

function resultOf(round: PublicRound, games: readonly Game[]): Result {
  return {
    round: round.number,
    points: games.reduce((total, game) => total + (game.lesser ? 0 : game.points), 0),
    alwaysCounts: round.alwaysCounts,
    sitOut: false,
    provisional: games.some((game) => game.provisional),
    games,
  };
}

/** A seat takes the place of the sit-out points. Standing in for no credit, or a side game, does not. */
export function sitOuts(round: PublicRound): PlayerId[] {
  const listed = attending(round, 'sitting-out');
  if (listed.length === 0) return [];
  const seats = countingBoards(round).flatMap((board) => board.seats);
  const seated = new Set(seats.flatMap((seat) => [seat.player, ...creditedPlayers(seat)]));
  return listed.filter((player) => !seated.has(player));
}

function append<T>(lists: Map<PlayerId, T[]>, player: PlayerId, items: readonly T[]): void {
  const list = lists.get(player);
  if (list) list.push(...items);
  else lists.set(player, [...items]);
}
