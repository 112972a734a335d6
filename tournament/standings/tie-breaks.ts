import { comparePoints } from '../../scoring/score.ts';
import { type Message, say, sayAs } from '../../words/message.ts';
import type { TieBreakId } from '../rules.ts';
import type { Game } from './games.ts';
import type { Tally } from './tally.ts';

export interface TieBreak<Id extends string = string> {
  readonly id: Id;
  readonly name: Message;
  /** Its name in the middle of a sentence. */
  readonly inSentence: Message;
  readonly meaning: Message;
  /** Higher is better, and the first that differs decides. `level` is everyone who is still tied. */
  figures(tally: Tally, level: readonly Tally[]): number[];
  /** A figure in a sentence, where the bare number would not be plain. */
  readonly written?: (figure: number) => Message;
}

const BEST_GAME: TieBreak<TieBreakId> = {
  id: 'best-game',
  name: say('Best game'),
  inSentence: sayAs('tie-break, in a sentence', 'best game'),
  meaning: say('The highest score in a single game.'),
  figures: (tally) => scoresBestFirst(tally).slice(0, 1),
};

const NEXT_BEST_GAMES: TieBreak<TieBreakId> = {
  id: 'next-best-games',
  name: say('Next-best games'),
  inSentence: sayAs('tie-break, in a sentence', 'next-best games'),
  meaning: say('The second-best game, then the third, and so on. A game not played counts as 0.'),
  figures: (tally) => scoresBestFirst(tally).slice(1),
};

const TOTAL_CENTRES: TieBreak<TieBreakId> = {
  id: 'total-centres',
  name: say('Total centres'),
  inSentence: sayAs('tie-break, in a sentence', 'total centres'),
  meaning: say('The final centres of all games added up.'),
  figures: (tally) => [totalOf(tally, (game) => game.centres)],
};

const HEAD_TO_HEAD: TieBreak<TieBreakId> = {
  id: 'head-to-head',
  name: say('Head to head'),
  inSentence: sayAs('tie-break, in a sentence', 'head to head'),
  meaning: say(
    'How often a player scored more than another tied player on the same board, minus how often they scored less.',
  ),
  figures: (tally, level) => {
    const rivalGames =
      tally.games.length === 0 ? [] : level.flatMap((rival) => (rival === tally ? [] : rival.games));
    return [tally.games.reduce((balance, game) => balance + winsLessLosses(game, rivalGames), 0)];
  },
  written: (balance) => {
    if (balance === 0) return sayAs('head to head', 'even');
    return balance > 0 ? say('{games} up', { games: balance }) : say('{games} down', { games: -balance });
  },
};

const BOARD_TOPS: TieBreak<TieBreakId> = {
  id: 'board-tops',
  name: say('Board tops'),
  inSentence: sayAs('tie-break, in a sentence', 'board tops'),
  meaning: say(
    'The boards won or topped. A top shared by two players counts as a half, and by three as a third.',
  ),
  figures: (tally) => [totalOf(tally, (game) => game.tops)],
};

const DROPPED_RESULTS: TieBreak<TieBreakId> = {
  id: 'dropped-results',
  name: say('Dropped results'),
  inSentence: sayAs('tie-break, in a sentence', 'dropped results'),
  meaning: say('The results that do not count, added up.'),
  figures: ({ results }) => [results.reduce((sum, { dropped, points }) => sum + (dropped ? points : 0), 0)],
};

export const TIE_BREAKS: readonly TieBreak<TieBreakId>[] = [
  BEST_GAME,
  NEXT_BEST_GAMES,
  TOTAL_CENTRES,
  HEAD_TO_HEAD,
  BOARD_TOPS,
  DROPPED_RESULTS,
];

/** In the order of `ids`. */
export function tieBreaksOf(ids: readonly TieBreakId[]): TieBreak[] {
  return ids.flatMap((id) => TIE_BREAKS.filter((tieBreak) => tieBreak.id === id));
}

/** Negative when `a` ranks ahead of `b`. A figure that is missing counts as 0. */
export function compareFigures(a: readonly number[], b: readonly number[]): number {
  const longer = a.length < b.length ? b : a;
  return longer.reduce((order, _, index) => order || comparePoints(a[index] ?? 0, b[index] ?? 0), 0);
}

function scoresBestFirst({ games }: Tally): number[] {
  return games.map((game) => game.points).sort(comparePoints);
}

/** Of a split seat, only the finisher has the centres and the top. */
function totalOf({ games }: Tally, measure: (game: Game) => number): number {
  return games.reduce((total, game) => total + (game.keepsCentres ? measure(game) : 0), 0);
}

/** Whole seats are compared, so two who split a seat are even with each other. */
function winsLessLosses(game: Game, rivalGames: readonly Game[]): number {
  return rivalGames
    .filter(({ boardId }) => boardId === game.boardId)
    .reduce((balance, rival) => balance + Math.sign(comparePoints(rival.score.points, game.score.points)), 0);
}
