import { endingOf } from '../diplomacy/result.ts';
import type { Variant } from '../diplomacy/variant.ts';
import { VARIANTS } from '../diplomacy/variants.ts';
import { formatList } from '../diplomacy/wording.ts';
import type { Board, BoardId } from './board.ts';
import type { Player, PlayerId } from './player.ts';
import type { Round } from './round.ts';
import type { Tournament } from './tournament.ts';

export interface PlacedBoard {
  readonly round: Round;
  readonly board: Board;
}

const playerIndexes = new WeakMap<readonly Player[], ReadonlyMap<PlayerId, Player>>();

export function findPlayer({ players }: Tournament, id: PlayerId | null): Player | undefined {
  let index = playerIndexes.get(players);
  if (!index) {
    index = new Map(players.map((player) => [player.id, player]));
    playerIndexes.set(players, index);
  }
  return id === null ? undefined : index.get(id);
}

export function playerName(tournament: Tournament, id: PlayerId | null): string {
  return findPlayer(tournament, id)?.name ?? 'Nobody';
}

/** "Ada, Bo and Cy" */
export function namesOf(tournament: Tournament, players: readonly PlayerId[]): string {
  return formatList(players.map((player) => playerName(tournament, player)));
}

export function findRound(tournament: Tournament, number: number): Round | undefined {
  return tournament.rounds.find((round) => round.number === number);
}

export function allBoards(tournament: Tournament): PlacedBoard[] {
  return tournament.rounds.flatMap((round) => round.boards.map((board) => ({ round, board })));
}

export function findBoard(tournament: Tournament, id: BoardId): PlacedBoard | undefined {
  return allBoards(tournament).find(({ board }) => board.id === id);
}

export function findBoardNamed(tournament: Tournament, name: string): PlacedBoard | undefined {
  return allBoards(tournament).find(({ board }) => board.name === name);
}

export function findTopBoard(tournament: Tournament): PlacedBoard | undefined {
  return allBoards(tournament).find(({ board }) => board.top !== null);
}

/** The built-in variants, then the director's own. */
export function variantsOf(tournament: Tournament): Variant[] {
  return [...VARIANTS, ...tournament.ownVariants];
}

export function findVariant(tournament: Tournament, id: string): Variant | undefined {
  const hasId = (variant: Variant): boolean => variant.id === id;
  return VARIANTS.find(hasId) ?? tournament.ownVariants.find(hasId);
}

/** The variant of a board, or with no board the tournament's own. A valid tournament has it. */
export function variantOf(tournament: Tournament, board?: Board): Variant {
  const id = board?.variant ?? tournament.variant;
  const variant = findVariant(tournament, id);
  if (!variant) throw new Error(`Unknown variant ${id}`);
  return variant;
}

export function hasEnded(tournament: Tournament, board: Board): boolean {
  return endingOf(board.result, variantOf(tournament, board)) !== null;
}
