import {
  type Accepted,
  accept,
  type Problem,
  problem,
  type Refusal,
  refuse,
} from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { SUM_OF_SQUARES } from '../../scoring/families/squares.ts';
import { suitability } from '../../scoring/suitability.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { type Message, say, sentences } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { withBoard } from '../editing.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { allBoards, findBoard, variantOf } from '../lookup.ts';
import { findScoringSystem, scoringSystemsOf, systemFor } from '../standings/board-scores.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';

/** It assumes nothing about the map. */
export const FALLBACK_SYSTEM = SUM_OF_SQUARES;

interface SystemChoice {
  readonly offered: readonly ScoringSystem[];
  readonly withheld: readonly { readonly system: ScoringSystem; readonly why: Message }[];
}

/** A variant that rotates is offered none, since it has its own points. */
export function systemsFor(tournament: PublicTournament, variant: Variant): SystemChoice {
  const judged = scoringSystemsOf(tournament).map((system) => ({
    system,
    why: suitability(system, variant),
  }));
  return {
    offered: judged.filter(({ why }) => why === null).map(({ system }) => system),
    withheld: judged.flatMap(({ system, why }) => (why === null ? [] : { system, why })),
  };
}

/** Why scores under that system would mislead. Where players rotate no system is used, so none can. */
export function misfit(tournament: PublicTournament, id: string | null, variant: Variant): Message | null {
  const system = id === null ? undefined : findScoringSystem(tournament, id);
  return system && !variant.rotation ? suitability(system, variant) : null;
}

export function boardMisfit(
  tournament: PublicTournament,
  { round, board }: PlacedPublicBoard,
): Message | null {
  return misfit(tournament, systemFor(tournament, round, board).id, variantOf(tournament, board));
}

export function misfitRefusal(why: Message | null): Refusal | null {
  if (why === null) return null;
  return refuse(
    'unsuitable-system',
    'scoring',
    sentences(why, say('Choose a system that suits it, such as {system}.', { system: FALLBACK_SYSTEM.name })),
  );
}

/**
 * A board that a change has left under an unsuitable system gets one of its own: the one that it had, or
 * else the fallback. A board that came in that way with an import is left as it was.
 */
export function withSuitableSystems(before: Tournament, after: Tournament): Accepted<Tournament> {
  const warnings: Problem[] = [];
  let current = after;
  for (const placed of allBoards(after)) {
    const why = boardMisfit(after, placed);
    if (why === null) continue;
    const { board } = placed;
    const earlier = findBoard(before, board.id);
    const had = earlier && systemFor(before, earlier.round, earlier.board);
    const isSameSystem = had?.id === systemFor(after, placed.round, board).id;
    if (earlier && isSameSystem && boardMisfit(before, earlier)) continue;
    const system = had && !misfit(after, had.id, variantOf(after, board)) ? had : FALLBACK_SYSTEM;
    current = withBoard(current, { ...board, scoring: system.id });
    const message = sentences(
      why,
      say('Board {board} is scored by {system} instead. You can change that in its settings.', {
        board: boardCalled(board.name),
        system: system.name,
      }),
    );
    warnings.push(problem('unsuitable-system', 'scoring', message));
  }
  return accept(current, warnings);
}
