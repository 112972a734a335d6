// DipTV's document lacks its rule for totals, so each rule that an event might have is tried against them.

import { comparePoints } from '../../scoring/score.ts';
import { boardPlayers } from '../../tournament/board.ts';
import { withRound } from '../../tournament/editing.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { isReleased, type Round } from '../../tournament/round.ts';
import { DEFAULT_RULES, type TotalRule } from '../../tournament/rules.ts';
import { COMMON_TOTALS } from '../../tournament/setup/common-totals.ts';
import { resultsByPlayer } from '../../tournament/standings/results.ts';
import { type Tally, tallyOf } from '../../tournament/standings/tally.ts';
import type { Adjustment, Tournament } from '../../tournament/tournament.ts';
import { firstRepeated, LIMITS } from '../../tournament/validity/faults.ts';
import { breakdownOf } from './breakdown.ts';
import { commonest, leastBy } from './choosing.ts';
import type { DiptvRow } from './documents.ts';
import { AS_PUBLISHED } from './scores.ts';

export type Rows = ReadonlyMap<PlayerId, DiptvRow>;

type Weighting = Partial<TotalRule>;

/** What may follow the results that count in full. */
const TAILS: readonly Weighting[] = [
  {},
  { weights: [0.5] },
  { rest: 0.5, restAs: 'average' },
  { rest: 0.5 },
  { weights: [0.8, 0.4] },
  { weights: [1 / 3, 1 / 3] },
];
const USUAL_BEST = [1, 2, 3, 4, 5, 6];

/** Whoever has a result in a round where they have no seat sat it out. */
export function withSitOuts(tournament: Tournament, rows: Rows): Tournament {
  const idle = tournament.rounds.map((round) => idleIn(round, rows));
  const all = idle.flat();
  const sitOutPoints = commonest(all.map(({ points }) => points).filter(Boolean)) ?? 0;
  const earns = ({ points }: Idle): boolean => comparePoints(points, sitOutPoints) === 0;
  const earners = all.filter(earns).map(({ player }) => player);
  const isUnpaidRepeat = (entry: Idle, index: number): boolean =>
    !earns(entry) && all.slice(0, index).some((other) => other.player === entry.player && earns(other));
  const sitOutOnce = firstRepeated(earners) === undefined && all.some(isUnpaidRepeat);
  const rounds = tournament.rounds.map((round, index): Round => {
    const sitting = (idle[index] ?? []).filter(earns);
    return { ...round, attendance: new Map(sitting.map(({ player }) => [player, 'sitting-out'])) };
  });
  return { ...tournament, rounds, rules: { ...tournament.rules, sitOutPoints, sitOutOnce } };
}

interface Idle {
  readonly player: PlayerId;
  readonly points: number;
}

function idleIn(round: Round, rows: Rows): Idle[] {
  if (!isReleased(round)) return [];
  const seated = new Set(round.boards.flatMap(boardPlayers));
  return [...rows].flatMap(([player, { score_breakdown }]) => {
    const result = score_breakdown.find((other) => other.round === round.number);
    return result && !seated.has(player) ? [{ player, points: result.score ?? 0 }] : [];
  });
}

/** With the rule that gives the most of DipTV's totals, and a bonus or penalty for each that it does not. */
export function withTotals(tournament: Tournament, rows: Rows): Tournament {
  const best = leastBy(trials(tournament, rows), ({ tallies }) =>
    tallies.reduce((count, tally) => count + faultsOf(tally, rows.get(tally.player.id)), 0),
  );
  if (!best) return tournament;
  const adjustments = best.tallies.flatMap(({ player: { id }, total }): Adjustment[] => {
    const published = rows.get(id)?.score ?? total;
    if (comparePoints(published, total) === 0) return [];
    return [{ id: `adjustment-diptv-${id}`, player: id, points: published - total, reason: AS_PUBLISHED }];
  });
  return { ...best.tried, adjustments };
}

interface Trial {
  readonly tried: Tournament;
  readonly tallies: readonly Tally[];
}

function* trials(tournament: Tournament, rows: Rows): Generator<Trial> {
  yield* weighedTrials(tournament, rows);
  const last = tournament.rounds.at(-1);
  if (last) yield* weighedTrials(withRound(tournament, { ...last, alwaysCounts: true }), rows);
}

function* weighedTrials(tournament: Tournament, rows: Rows): Generator<Trial> {
  const ways = [
    { over: 'rounds', twoBoards: 'best' },
    { over: 'rounds', twoBoards: 'sum' },
    { over: 'games', twoBoards: 'best' },
  ] as const;
  const counted = ways.map(({ over, twoBoards }) => {
    const rules = { ...tournament.rules, twoBoards, total: { ...DEFAULT_RULES.total, over } };
    return { rules, results: resultsByPlayer({ ...tournament, rules }) };
  });
  for (const weighting of weightings(rows)) {
    for (const { rules, results } of counted) {
      const tried = { ...tournament, rules: { ...rules, total: { ...rules.total, ...weighting } } };
      const tallies = tried.players.map((player) => tallyOf(tried, player, results.get(player.id) ?? []));
      yield { tried, tallies };
    }
  }
}

/** The plainest first. */
function weightings(rows: Rows): Weighting[] {
  const mostKept = [...rows.values()].reduce(
    (most, row) => Math.max(most, row.score_breakdown.filter(({ dropped }) => !dropped).length),
    1,
  );
  const best = [...new Set([...USUAL_BEST, Math.min(mostKept, LIMITS.rounds - 2)])];
  return [
    {},
    ...TAILS.flatMap(({ weights = [], ...rest }) =>
      best.map((count) => ({ rest: 0, ...rest, weights: [...Array<number>(count).fill(1), ...weights] })),
    ),
    ...[0, 1, 2, 3].map((divideByGamesPlus) => ({ divideByGamesPlus })),
    ...COMMON_TOTALS.map(({ total: { over: _, ...weighting } }) => weighting),
  ];
}

/** The marks matter where a dropped result is 0, or where everyone has a handicap. */
function faultsOf(tally: Tally, row: DiptvRow | undefined): number {
  if (!row) return 0;
  const drops = (rounds: readonly { readonly dropped: boolean }[]): number =>
    rounds.filter(({ dropped }) => dropped).length;
  const totalDiffers = comparePoints(tally.total, row.score) !== 0;
  return 2 * Number(totalDiffers) + Number(drops(breakdownOf(tally)) !== drops(row.score_breakdown));
}
