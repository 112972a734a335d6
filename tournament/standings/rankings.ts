import { kept } from '../../diplomacy/kept.ts';
import type { PublicRound } from '../round.ts';
import type { FurtherRanking } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';

export function findRanking({ rules }: PublicTournament, id: string | null): FurtherRanking | undefined {
  return rules.rankings.find((ranking) => ranking.id === id);
}

export function upTo<T extends PublicTournament>(tournament: T, round: number): T {
  return { ...tournament, rounds: tournament.rounds.filter(({ number }) => number <= round) };
}

/** The tournament whose own standings are that ranking. So whatever explains standings explains it too. */
export function underRanking(tournament: PublicTournament, ranking: FurtherRanking): PublicTournament {
  const { rules, rounds } = upTo(tournament, ranking.throughRound ?? Number.POSITIVE_INFINITY);
  return {
    ...tournament,
    rules: {
      ...rules,
      total: ranking.total,
      tieBreaks: ranking.tieBreaks ?? rules.tieBreaks,
      topBoard: null,
      rankings: [],
    },
    rounds: rounds.map(withoutFinal),
    teams: [],
  };
}

const withoutFinal = kept(
  (round: PublicRound): PublicRound => ({
    ...round,
    boards: round.boards.map((board) => (board.top ? { ...board, top: null } : board)),
  }),
);
