// The least and the most that a player's total can still become. The bounds are cautious: neither need be reachable.

import { lastCounts } from '../../diplomacy/result.ts';
import { ceilingsOf } from '../../scoring/ceilings.ts';
import type { BoardId, PublicBoard, PublicSeat } from '../board.ts';
import { boardPlayers } from '../board.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { hasEnded, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { PublicRound } from '../round.ts';
import { isReleased } from '../round.ts';
import type { PublicRules } from '../rules.ts';
import { findScoringSystem, systemFor } from '../standings/board-scores.ts';
import { creditedPlayers } from '../standings/credit.ts';
import { extraPoints } from '../standings/figures.ts';
import { countingBoards } from '../standings/results.ts';
import type { StandingRow } from '../standings/standings.ts';
import type { Weighable } from '../standings/weights.ts';
import { totalOf, weighted } from '../standings/weights.ts';
import type { PublicTournament } from '../tournament.ts';
import { playedOut } from './round-limit.ts';

/** Stands for no limit. Unlike infinity, a weight of 0 turns it into 0. */
const UNLIMITED = 1e15;

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** A game that is not over. */
interface OpenGame extends Range {
  readonly round: PublicRound;
  readonly board: PublicBoard | null;
  /** What the whole board shares, if that is known and this player's score comes out of it. */
  readonly pot: number | null;
}

export interface Outlook extends Range {
  /** The one game that is left, where only its score is unknown and it comes out of a pot. */
  readonly last: { readonly board: BoardId; readonly pot: number; totalWith(score: number): number } | null;
}

interface Score {
  readonly round: PublicRound;
  readonly points: number;
}

/** `tournament` has only the rounds that count. The boards of its last round may be unknown, but no others. */
export function outlooksOf(tournament: PublicTournament, rows: readonly StandingRow[]): Outlook[] {
  const open = openGames(tournament);
  const unseated = tournament.rounds.find((round) => !isReleased(round));
  const spent = unseated ? withNoGameIn(tournament, unseated) : new Set<PlayerId>();
  return rows.map((row) => {
    const left = open.get(row.player.id) ?? [];
    const totalAfter = totalling(tournament, row);
    const ways = unseated
      ? waysToPlay(tournament, row, unseated).filter(
          ({ games }) => games.length === 0 || !spent.has(row.player.id),
        )
      : [{ games: [], sitOut: null }];
    const totals = (end: keyof Range): number[] =>
      ways.map(({ games, sitOut }) =>
        totalAfter(
          [...left, ...games].map((game) => ({ round: game.round, points: game[end] })),
          sitOut,
        ),
      );
    const [only] = left;
    const last =
      !unseated && left.length === 1 && only?.board && only.pot !== null
        ? {
            board: only.board.id,
            pot: only.pot,
            totalWith: (points: number) => totalAfter([{ round: only.round, points }], null),
          }
        : null;
    return { least: Math.min(...totals('least')), most: Math.max(...totals('most')), last };
  });
}

/** With as many games, a higher score never lowers a total. So the ends of each range give the ends of the total's. */
function totalling(
  tournament: PublicTournament,
  row: StandingRow,
): (scores: readonly Score[], sitOut: PublicRound | null) => number {
  const { rules } = tournament;
  const settled = tournament.rounds.flatMap((round) =>
    row.games
      .filter((game) => game.round === round.number && !game.provisional)
      .map(({ points }) => ({ round, points })),
  );
  const satOut = row.results.filter(({ sitOut }) => sitOut);
  const extra = extraPoints(tournament, row);
  return (scores, sitOut) => {
    const games = [...settled, ...scores];
    const results: Weighable[] = [
      ...satOut,
      ...tournament.rounds.flatMap((round) => resultsIn(round, games, rules)),
    ];
    if (sitOut) results.push({ points: rules.sitOutPoints, alwaysCounts: sitOut.alwaysCounts });
    return totalOf(weighted(results, rules.total), games.length, rules.total) + extra;
  };
}

function resultsIn(
  round: PublicRound,
  games: readonly Score[],
  { total, twoBoards }: PublicRules,
): Weighable[] {
  const scores = games.filter((game) => game.round === round).map(({ points }) => points);
  const combined =
    twoBoards === 'best' ? Math.max(...scores) : scores.reduce((sum, points) => sum + points, 0);
  const results = total.over === 'games' || scores.length === 0 ? scores : [combined];
  return results.map((points) => ({ points, alwaysCounts: round.alwaysCounts }));
}

/** Those whom the limit on rounds keeps out, unless the draft has made an exception for them. */
function withNoGameIn(tournament: PublicTournament, round: PublicRound): Set<PlayerId> {
  const seated = round.boards.flatMap(boardPlayers);
  return new Set([...playedOut(tournament, round)].filter((player) => !seated.includes(player)));
}

/** Anyone may yet stay away, sit out, or play one board or two. */
function waysToPlay(
  tournament: PublicTournament,
  { player, results }: StandingRow,
  round: PublicRound,
): { games: OpenGame[]; sitOut: PublicRound | null }[] {
  const { scoring, sitOutOnce, cut } = tournament.rules;
  const system = findScoringSystem(tournament, round.scoring ?? scoring);
  const mayBeInCut =
    cut?.afterRound === round.number - 1 &&
    (tournament.madeCut.length === 0 || tournament.madeCut.includes(player.id));
  const factor = round.multiplier * Math.max(1, mayBeInCut ? cut.multiplier : 1);
  const ceiling = system && ceilingsOf(system, variantOf(tournament))?.any;
  const game = { round, board: null, pot: null, ...rangeUpTo(ceiling, factor) };
  const earnsBySitting = !sitOutOnce || !results.some(({ sitOut }) => sitOut);
  return [
    { games: [], sitOut: null },
    { games: [], sitOut: earnsBySitting ? round : null },
    { games: [game], sitOut: null },
    { games: [game, game], sitOut: null },
  ];
}

function openGames(tournament: PublicTournament): Map<PlayerId, OpenGame[]> {
  const games = new Map<PlayerId, OpenGame[]>();
  for (const round of tournament.rounds) {
    for (const board of countingBoards(round).filter((each) => !hasEnded(tournament, each))) {
      for (const seat of board.seats) {
        for (const player of new Set(creditedPlayers(seat)))
          games.set(player, [
            ...(games.get(player) ?? []),
            { round, board, ...seatRange(tournament, { round, board }, seat) },
          ]);
      }
    }
  }
  return games;
}

function seatRange(
  tournament: PublicTournament,
  { round, board }: PlacedPublicBoard,
  seat: PublicSeat,
): Pick<OpenGame, 'least' | 'most' | 'pot'> {
  // A player's part of a split seat is anything from none of it to all.
  const isSplit = seat.replacements.some(({ credit }) => credit === 'split');
  if (seat.override) {
    const ends = [seat.override.score, ...(isSplit ? [0] : [])];
    return { least: Math.min(...ends), most: Math.max(...ends), pot: null };
  }
  const system = systemFor(tournament, round, board);
  const ceilings = ceilingsOf(system, variantOf(tournament, board));
  const factor = round.multiplier * board.multiplier;
  const isOut = lastCounts(board.result)?.[seat.power ?? ''] === 0;
  return {
    ...rangeUpTo(isOut ? ceilings?.eliminated : ceilings?.any, factor),
    pot: ceilings && system.pot !== undefined ? system.pot * factor : null,
  };
}

function rangeUpTo(ceiling: number | undefined, factor: number): Range {
  return ceiling === undefined
    ? { least: -UNLIMITED, most: UNLIMITED }
    : { least: 0, most: ceiling * factor };
}
