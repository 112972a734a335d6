import { kept } from '../../diplomacy/kept.ts';
import { fixed, type Message, ordinal, say } from '../../words/message.ts';
import { adjustmentOf } from '../lookup.ts';
import type { PublicTournament } from '../tournament.ts';
import type { PlayerTable, StandingRow } from './standings.ts';

const MOST_DECIMALS = 3;

/**
 * Writes a column of scores with the same decimals, so that it lines up: as few as are needed, and two
 * unless it takes a third to tell two of the scores apart.
 */
export function columnFormat(
  scores: readonly number[],
  alongside: readonly number[] = [],
): (score: number) => Message {
  const distinct = (decimals: number): number => new Set(scores.map((score) => score.toFixed(decimals))).size;
  const needed = Math.max(
    0,
    ...[...new Set([...scores, ...alongside])].map(
      (score) => String(Number(score.toFixed(MOST_DECIMALS))).split('.')[1]?.length ?? 0,
    ),
  );
  const decimals = needed === MOST_DECIMALS && distinct(2) === distinct(MOST_DECIMALS) ? 2 : needed;
  return (score) => fixed(score, decimals);
}

export const standingsFormat = kept(({ rows }: PlayerTable) =>
  columnFormat(
    rows.map((row) => row.total),
    rows.flatMap((row) => row.games.map((game) => game.points)),
  ),
);

/** 33.33 for a third. */
export function percentOf(factor: number): number {
  return Number((factor * 100).toFixed(2));
}

/** "3", "3=" when it is shared, and a dash for someone unranked. */
export function formatRank({ rank, shared }: Pick<StandingRow, 'rank' | 'shared'>): string {
  if (rank === null) return '–';
  return shared ? `${rank}=` : String(rank);
}

/** One figure in a player's row of the standings. */
export interface RoundEntry {
  readonly points: number;
  readonly power: string | null;
  readonly boardName: string | null;
  readonly dropped: boolean;
  readonly provisional: boolean;
  readonly sitOut: boolean;
}

export function roundEntries(row: StandingRow, round: number): RoundEntry[] {
  return row.results
    .filter((result) => result.round === round)
    .flatMap(({ games, dropped, sitOut, points }): RoundEntry[] => {
      if (sitOut) return [{ points, power: null, boardName: null, dropped, provisional: false, sitOut }];
      return games.map(({ points, power, boardName, lesser, provisional }) => ({
        points,
        power,
        boardName,
        dropped: dropped || lesser,
        provisional,
        sitOut,
      }));
    });
}

/** The rounds in which anyone has a result. */
export function scoredRounds({ rows }: PlayerTable): number[] {
  return [...new Set(rows.flatMap((row) => row.results.map((result) => result.round)))].sort((a, b) => a - b);
}

/** What earned a place. Points would mislead where the top board gave it, since a lower place may have more. */
export function placeInWords(
  { settledBy, partings, total }: StandingRow,
  format: (score: number) => Message,
): Message {
  if (settledBy?.type === 'top-board')
    return settledBy.place === 1
      ? say('Won the top board')
      : say('{place} on the top board', { place: ordinal(settledBy.place) });
  const tieBreak = partings.at(-1)?.tieBreak;
  return tieBreak && total === 0
    ? say('On {tieBreak}', { tieBreak: tieBreak.inSentence })
    : say('{total, plural, one {{points} point} other {{points} points}}', { total, points: format(total) });
}

/** Bonuses, penalties and the handicap together, which belong to no round. */
export function extraPoints(tournament: PublicTournament, { player }: StandingRow): number {
  return player.handicap + adjustmentOf(tournament, player.id);
}
