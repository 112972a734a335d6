import { kept } from '../../diplomacy/kept.ts';
import { describeElimination, lastCounts, NO_RESULT, recordedYears } from '../../diplomacy/result.ts';
import type { Score } from '../../scoring/score.ts';
import type { PublicBoard, PublicSeat } from '../../tournament/board.ts';
import {
  boardStatus,
  boardTitle,
  calledSeats,
  tableTitle,
  variantTitle,
} from '../../tournament/board-call.ts';
import { hasEnded, type PlacedPublicBoard, playerName, variantOf } from '../../tournament/lookup.ts';
import { isCalled } from '../../tournament/round.ts';
import { cutBoardMark } from '../../tournament/stages/cut-boards.ts';
import { scoreSeats } from '../../tournament/standings/board-scores.ts';
import { describeCredit } from '../../tournament/standings/describe-credit.ts';
import { columnFormat } from '../../tournament/standings/figures.ts';
import { gamesOn } from '../../tournament/standings/games.ts';
import { addsToTotals } from '../../tournament/standings/results.ts';
import type { PublicTournament, Report } from '../../tournament/tournament.ts';
import type { View } from '../../tournament/views/view.ts';
import { inEnglish } from '../../words/languages.ts';
import { asSentence, decimal, type Message, say, sentences, type Words } from '../../words/message.ts';
import { boardPath, playerPath } from '../http/paths.ts';
import { type Chip, chipOf, chipsOf } from './power.ts';

export interface ShownTerm {
  readonly label: Words;
  readonly working: Words;
  readonly points: Words;
  readonly dropped?: boolean;
}

/** The lines of a score's arithmetic. */
export interface Arithmetic {
  readonly terms: readonly ShownTerm[];
}

export interface SeatLine extends Arithmetic {
  readonly chip: Chip;
  readonly player: string | null;
  /** Empty for a result that belongs to no board. */
  readonly name: Words;
  readonly href: string | null;
  readonly remark: Words;
  readonly centres: number | null;
  readonly out: Message | null;
  readonly score: Words;
}

export interface SeatLines {
  readonly seats: readonly SeatLine[];
  readonly scored: boolean;
  /** Where players rotate, a seat has no centres of its own. */
  readonly hasCentres: boolean;
}

export interface BoardCard extends SeatLines {
  readonly id: string;
  readonly round: number;
  readonly title: Words;
  readonly table: Words;
  /** Empty for the standard game. */
  readonly variant: Words;
  /** Null unless it is one of the cut's. */
  readonly cut: Message | null;
  /** Null while the board is a draft, and so has no public page. */
  readonly href: string | null;
  readonly status: Words;
  readonly isTop: boolean;
  readonly ended: boolean;
  readonly sideGame: boolean;
  /** Null unless it has its own. */
  readonly lastYear: number | null;
}

export function boardCard({ tournament, concealed }: View, { round, board }: PlacedPublicBoard): BoardCard {
  const variant = variantOf(tournament, board);
  const scores = scoreSeats(tournament, round, board);
  const games = board.seats.some((seat) => seat.replacements.length > 0)
    ? gamesOn(tournament, round, board)
    : [];
  // Where players rotate, a country's centres are not its first player's.
  const counts = variant.rotation ? null : lastCounts(board.result);
  const format = columnFormat(Object.values(scores ?? {}).map((score) => score.points));
  const seats = calledSeats(tournament, board).map(({ seat, power, powerName, player, name }): SeatLine => {
    const score = scores?.[power ?? ''];
    const credit = describeCredit(tournament, seat, games);
    return {
      chip: {
        ...chipOf(variant, power),
        name: variant.rotation && player ? say('Began as {power}', { power: powerName }) : powerName,
      },
      player,
      name,
      href: player && playerPath(tournament, player),
      remark:
        seat.replacements.length > 0
          ? sentences(...takeovers(tournament, seat), credit && asSentence(credit))
          : '',
      centres: counts?.[power ?? ''] ?? null,
      out: power === null || variant.rotation ? null : describeElimination(board.result, variant, power),
      score: score && (player || !variant.rotation) ? format(score.points) : '',
      terms: score ? shownTerms(score) : [],
    };
  });
  return {
    id: board.id,
    round: round.number,
    title: boardTitle(board),
    table: tableTitle(board),
    variant: variantTitle(tournament, board),
    cut: cutBoardMark(tournament, round, board),
    href: isCalled(round, board) ? boardPath(tournament, board) : null,
    status: concealed.has(board.id) ? say('Results are hidden for now') : boardStatus(tournament, board),
    isTop: board.top !== null,
    ended: hasEnded(tournament, board),
    scored: scores !== null,
    hasCentres: counts !== null,
    sideGame: !addsToTotals(board),
    lastYear: board.lastYear,
    seats,
  };
}

export const shownTerms = kept(({ terms }: Score): readonly ShownTerm[] =>
  terms.map(({ label, working, points }) => {
    const shown = decimal(points, 2);
    return { label, working: inEnglish(working) === inEnglish(shown) ? '' : working, points: shown };
  }),
);

function takeovers(tournament: PublicTournament, { player, replacements }: PublicSeat): Message[] {
  return replacements.map(({ player: next, year }, turn) => {
    const before = turn === 0 ? player : (replacements[turn - 1]?.player ?? null);
    const name = playerName(tournament, next);
    return before === null
      ? say('{name} took the seat in {year}.', { name, year })
      : say('{name} took over from {before} in {year}.', {
          name,
          before: playerName(tournament, before),
          year,
        });
  });
}

export interface CentreChart {
  readonly chips: readonly Chip[];
  readonly years: readonly { year: number | Message; counts: readonly { count: number; leads: boolean }[] }[];
}

export function centreChart(tournament: PublicTournament, board: PublicBoard): CentreChart {
  const chips = chipsOf(variantOf(tournament, board));
  const years = recordedYears(board.result).map((year) => {
    const counts = chips.map(({ id }) => board.result.centres[year]?.[id] ?? 0);
    return { year, counts: counts.map((count) => ({ count, leads: count === Math.max(...counts) })) };
  });
  return { chips, years };
}

/** One year's counts, such as a report's. */
export function yearChart(
  tournament: PublicTournament,
  board: PublicBoard,
  { year, counts }: Pick<Report, 'year' | 'counts'>,
): CentreChart {
  return centreChart(tournament, { ...board, result: { ...NO_RESULT, centres: { [year]: counts } } });
}
