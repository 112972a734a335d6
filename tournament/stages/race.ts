// Who is through to the next stage whatever the results, who is out, and who is still racing.
import { comparePoints } from '../../scoring/score.ts';
import type { BoardId } from '../board.ts';
import { hasEnded } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isEligible } from '../player.ts';
import { isReleased } from '../round.ts';
import { findRanking } from '../standings/rankings.ts';
import { countingBoards } from '../standings/results.ts';
import type { StandingRow } from '../standings/standings.ts';
import { playerTable } from '../standings/standings.ts';
import type { PublicTournament } from '../tournament.ts';
import { type Outlook, outlooksOf } from './outlook.ts';
import { nextStage, qualifyingFor, type Stage } from './stage.ts';

export const FATES = ['through', 'racing', 'out'] as const;

export type Fate = (typeof FATES)[number];

export interface Runner {
  readonly row: StandingRow;
  readonly fate: Fate;
}

export interface Race {
  readonly stage: Stage;
  /** The last round that counts towards it. */
  readonly round: number;
  /** Best first, as they stand now: everyone who could take a seat. */
  readonly runners: readonly Runner[];
}

/** Each halves the doubt about the score that a rival needs. */
const HALVINGS = 8;

/** The next stage, from the time when only its last qualifying round is left. */
export function stageInSight(tournament: PublicTournament): Stage | null {
  const stage = nextStage(tournament);
  if (!stage) return null;
  const { rounds } = qualifyingFor(tournament, stage);
  const through = Math.min(
    stage.round - 1,
    findRanking(tournament, stage.qualifyBy)?.throughRound ?? stage.round,
  );
  const [earlier, last] = [rounds.slice(0, -1), rounds.at(-1)];
  if (last?.number !== through) return null;
  const isNear = isReleased(last)
    ? earlier.every(isReleased)
    : earlier.length > 0 && earlier.every(({ state }) => state === 'finished');
  return isNear ? stage : null;
}

/** Results that are concealed count as unknown, so a view's tournament gives a race that tells no secret. */
export function raceFor(
  tournament: PublicTournament,
  stage: Stage,
  declined: ReadonlySet<PlayerId> = new Set(),
): Race {
  const qualifying = qualifyingFor(tournament, stage);
  const rows = playerTable(qualifying).rows.filter(
    ({ player }) => isEligible(player) && !declined.has(player.id),
  );
  const isOver = qualifying.rounds.every(
    (round) => isReleased(round) && countingBoards(round).every((board) => hasEnded(tournament, board)),
  );
  const fates = isOver ? finalFates(rows, stage.seats) : openFates(outlooksOf(qualifying, rows), stage.seats);
  return {
    stage,
    round: qualifying.rounds.length,
    runners: rows.map((row, index) => ({ row, fate: fates[index] ?? 'racing' })),
  };
}

export function undecidedRace(tournament: PublicTournament, stage: Stage): Race {
  const race = raceFor(tournament, stage);
  return { ...race, runners: race.runners.map(({ row }) => ({ row, fate: 'racing' })) };
}

/** A tie across the last seat is for the director to settle. */
function finalFates(rows: readonly StandingRow[], seats: number): Fate[] {
  return rows.map(({ rank }) => {
    if (rows.findLastIndex((row) => row.rank === rank) < seats) return 'through';
    return rows.findIndex((row) => row.rank === rank) < seats ? 'racing' : 'out';
  });
}

/** Tie-breaks can still change, so a rival who could come level counts as one who could pass. */
function openFates(outlooks: readonly Outlook[], seats: number): Fate[] {
  return outlooks.map((own) => {
    const rivals = outlooks.filter((other) => other !== own);
    if (rivals.filter(({ least }) => !reaches(own.most, least)).length >= seats) return 'out';
    return couldBeCaught(own.least, rivals, seats) ? 'racing' : 'through';
  });
}

/** Whether `enough` rivals could all reach the total. Those on one board share its pot, so they cannot all score highly. */
function couldBeCaught(total: number, rivals: readonly Outlook[], enough: number): boolean {
  const able = rivals.filter(({ most }) => reaches(most, total));
  const unhindered = able.filter(({ least, last }) => last === null || reaches(least, total));
  if (able.length < enough || unhindered.length >= enough) return able.length >= enough;
  const needs = able
    .flatMap((rival) =>
      rival.last && !unhindered.includes(rival)
        ? { ...rival.last, need: leastNeeded(rival.last, total) }
        : [],
    )
    .sort((a, b) => a.need - b.need);
  const spent = new Map<BoardId, number>();
  const passing = needs.filter(({ board, pot, need }) => {
    spent.set(board, (spent.get(board) ?? 0) + need);
    return reaches(pot, spent.get(board) ?? 0);
  });
  return unhindered.length + passing.length >= enough;
}

/** A score that is a little too low to reach the total. */
function leastNeeded({ pot, totalWith }: NonNullable<Outlook['last']>, total: number): number {
  let short = 0;
  for (let step = pot / 2, halving = 0; halving < HALVINGS; step /= 2, halving++) {
    if (!reaches(totalWith(short + step), total)) short += step;
  }
  return short;
}

function reaches(points: number, target: number): boolean {
  return comparePoints(points, target) <= 0;
}
