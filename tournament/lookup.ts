import { kept } from '../diplomacy/kept.ts';
import { endingOf } from '../diplomacy/result.ts';
import type { Variant } from '../diplomacy/variant.ts';
import { asSeated } from '../diplomacy/variant.ts';
import { VARIANTS } from '../diplomacy/variants.ts';
import { allOf, type Message, say, type Words } from '../words/message.ts';
import type { BoardId, PublicBoard } from './board.ts';
import type { PlayerId, PublicPlayer } from './player.ts';
import { sameNameLabels } from './same-names.ts';
import type { PublicTournament, Tournament } from './tournament.ts';

export interface PlacedBoard<T extends PublicTournament = Tournament> {
  readonly round: T['rounds'][number];
  readonly board: T['rounds'][number]['boards'][number];
}

export type PlacedPublicBoard = PlacedBoard<PublicTournament>;

const indexOf = kept(
  (players: readonly PublicPlayer[]) => new Map(players.map((player) => [player.id, player])),
);

export function findPlayer<T extends PublicTournament>(
  { players }: T,
  id: PlayerId | null,
): T['players'][number] | undefined {
  return id === null ? undefined : indexOf(players).get(id);
}

/** As pages and paper show it, so that two of one name differ. Files and the API give the plain name. */
export function playerName(tournament: PublicTournament, id: PlayerId): string {
  return sameNameLabels(tournament.players).get(id) ?? findPlayer(tournament, id)?.name ?? id;
}

/** For a seat that may be empty. */
export function nameOrNobody(tournament: PublicTournament, id: PlayerId | null): Words {
  return id === null ? say('Nobody') : playerName(tournament, id);
}

/** "Ada, Bo and Cy" */
export function namesOf(tournament: PublicTournament, players: readonly PlayerId[]): Message {
  return allOf(players.map((player) => playerName(tournament, player)));
}

const MOST_NAMES = 4;

/** "Ada, Bo, Cy and 5 others" */
export function fewNamesOf(tournament: PublicTournament, players: readonly PlayerId[]): Message {
  if (players.length <= MOST_NAMES) return namesOf(tournament, players);
  return allOf([
    ...players.slice(0, MOST_NAMES - 1).map((player) => playerName(tournament, player)),
    say('{count, plural, one {# other} other {# others}}', { count: players.length - MOST_NAMES + 1 }),
  ]);
}

export function findRound<T extends PublicTournament>(
  tournament: T,
  number: number,
): T['rounds'][number] | undefined {
  return tournament.rounds.find((round) => round.number === number);
}

export function allBoards<T extends PublicTournament>(tournament: T): PlacedBoard<T>[] {
  // Nearly every page asks, and `flatMap` is several times slower.
  const placed: PlacedBoard<T>[] = [];
  for (const round of tournament.rounds) for (const board of round.boards) placed.push({ round, board });
  return placed;
}

export function findBoard<T extends PublicTournament>(
  tournament: T,
  id: BoardId,
): PlacedBoard<T> | undefined {
  return allBoards(tournament).find(({ board }) => board.id === id);
}

export function findBoardNamed<T extends PublicTournament>(
  tournament: T,
  name: string,
): PlacedBoard<T> | undefined {
  return allBoards(tournament).find(({ board }) => board.name === name);
}

export function findTopBoard<T extends PublicTournament>(tournament: T): PlacedBoard<T> | undefined {
  return allBoards(tournament).find(({ board }) => board.top !== null);
}

/** The round that those who make the cut play among themselves. */
export function cutRound<T extends PublicTournament>(tournament: T): T['rounds'][number] | undefined {
  const { cut } = tournament.rules;
  return cut ? findRound(tournament, cut.afterRound + 1) : undefined;
}

/** The built-in variants, then the director's own. */
export function variantsOf(tournament: PublicTournament): Variant[] {
  return [...VARIANTS, ...tournament.ownVariants];
}

export function findVariant(tournament: PublicTournament, id: string): Variant | undefined {
  const hasId = (variant: Variant): boolean => variant.id === id;
  return VARIANTS.find(hasId) ?? tournament.ownVariants.find(hasId);
}

/** The variant of a board, or with no board the tournament's own. A valid tournament has it. */
export function variantOf(tournament: PublicTournament, board?: PublicBoard): Variant {
  const id = board?.variant ?? tournament.variant;
  const variant = findVariant(tournament, id);
  if (!variant) throw new Error(`Unknown variant ${id}`);
  return variant;
}

export function hasEnded(tournament: PublicTournament, board: PublicBoard): boolean {
  return endingOf(board.result, variantOf(tournament, board)) !== null;
}

/** The language in which orders are read: the board's, else the tournament's, else English. */
export function ordersLanguage(tournament: PublicTournament, board?: PublicBoard): string {
  return board?.language ?? tournament.language ?? 'en';
}

/** The sum of a player's bonuses and penalties. */
export function adjustmentOf({ adjustments }: PublicTournament, player: PlayerId): number {
  return adjustments.reduce((sum, each) => sum + (each.player === player ? each.points : 0), 0);
}

/** A board can be played with this many powers in civil disorder. */
const MOST_EMPTY_SEATS = 2;

export function fewestForBoard(tournament: PublicTournament): number {
  return Math.max(1, asSeated(variantOf(tournament)).sides.length - MOST_EMPTY_SEATS);
}
