// A stage is something to qualify for: the cut, or the top board.

import { type Message, say, sayAs } from '../../words/message.ts';
import { cutRound, findTopBoard, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased } from '../round.ts';
import { findRanking, underRanking, upTo } from '../standings/rankings.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';

export interface Stage {
  readonly kind: 'cut' | 'final';
  /** In which it is played. Only earlier rounds count towards it. */
  readonly round: number;
  readonly seats: number;
  readonly qualifyBy: string | null;
}

/** For the middle of a sentence. */
export const STAGE_NAMES: Readonly<Record<Stage['kind'], Message>> = {
  cut: sayAs('a stage', 'the cut'),
  final: say('the top board'),
};

export function cutStage({ rules: { cut } }: PublicTournament): Stage | null {
  return cut && { kind: 'cut', round: cut.afterRound + 1, seats: cut.players, qualifyBy: cut.qualifyBy };
}

/** While the standings are hidden, it is secret until the boards show it. */
export function isCutPublic(tournament: PublicTournament): boolean {
  const round = cutRound(tournament);
  return tournament.rules.secrecy !== 'hidden' || Boolean(round && isReleased(round));
}

export function finalStage(tournament: PublicTournament, round: number): Stage {
  const seats = variantOf(tournament).sides.length;
  return { kind: 'final', round, seats, qualifyBy: tournament.rules.topBoard?.qualifyBy ?? null };
}

/** The last round, unless that is the only one or has begun without a top board. */
export function plannedFinalRound({ rounds }: PublicTournament): number {
  const last = rounds.at(-1);
  return last && last.number > 1 && !isReleased(last) ? last.number : rounds.length + 1;
}

/** The first that is planned and has not been filled. */
export function nextStage(tournament: PublicTournament): Stage | null {
  const { rules, madeCut } = tournament;
  const afterCut = cutRound(tournament);
  if (rules.cut && madeCut.length === 0 && !(afterCut && isReleased(afterCut))) return cutStage(tournament);
  if (!rules.topBoard || findTopBoard(tournament)) return null;
  return finalStage(tournament, plannedFinalRound(tournament));
}

/** The tournament whose own standings say who qualifies. */
export function qualifyingFor(tournament: PublicTournament, { round, qualifyBy }: Stage): PublicTournament {
  const before = upTo(tournament, round - 1);
  const ranking = findRanking(tournament, qualifyBy);
  return ranking ? underRanking(before, ranking) : before;
}

/** Only the director knows. */
export function declinersOf({ players }: Tournament, kind: Stage['kind']): Set<PlayerId> {
  const declining = players.filter((player) =>
    kind === 'cut' ? player.declinesCut : player.declinesTopBoard,
  );
  return new Set(declining.map(({ id }) => id));
}
