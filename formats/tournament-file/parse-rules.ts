import type { Rules, TopBoardRule, TotalRule } from '../../tournament/rules.ts';
import { LIMITS } from '../../tournament/validity/faults.ts';
import type { TotalInFile } from './rules-schema.ts';
import type { TournamentFile } from './schema.ts';

export function rulesFrom(file: TournamentFile): Rules {
  const { rules } = file;
  const topBoard = topBoardFrom(file);
  const qualifying = [topBoard?.qualifyBy, rules.cut?.qualifyBy];
  return {
    ...rules,
    topBoard,
    total: totalFrom(rules.total),
    rankings: rules.rankings.map((ranking) => ({
      ...ranking,
      name: ranking.name ?? ranking.id,
      total: totalFrom(ranking.total),
      awarded: ranking.awarded ?? (qualifying.includes(ranking.id) ? 0 : 1),
    })),
  };
}

function totalFrom(total: TotalInFile): TotalRule {
  if (total.rest !== undefined) return { ...total, rest: total.rest };
  if (total.weights.length > 0) return { ...total, rest: 0 };
  const [first] = total.weightsFrom;
  if (!first) return { ...total, rest: 1 };
  // Every result counts in full until a player has enough for the first weights that are given.
  const length = Math.min(first.results - 1, LIMITS.rounds);
  return { ...total, weights: Array.from({ length }, () => 1), rest: 0 };
}

function topBoardFrom({ rules, rounds }: TournamentFile): TopBoardRule | null {
  if (rules.topBoard !== undefined) return rules.topBoard;
  const board = rounds.flatMap((round) => round.boards).find(({ top }) => top);
  if (!board?.top) return null;
  const { decides, method, ties } = board.top;
  return { decides, method, ties, qualifyBy: null, lastYear: board.lastYear };
}
