import { lastYear } from '../../diplomacy/result.ts';
import { type Power, powersOf } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../board.ts';
import { currentPlayer, seatOf, type TopBoard } from '../board.ts';
import { playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { PublicTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { Finalist, Progress, SelectionMethod, Turn } from './method.ts';
import { selectionMethod } from './methods.ts';

/** A place that the finalist whose turn it is could take, among those in the line so far. */
export interface PlaceInLine {
  /** From 0, the front. */
  readonly position: number;
  /** They would pick after these, and so win ties against them. */
  readonly winsTiesAgainst: readonly Finalist[];
  /** They would pick before these, and so lose ties to them. */
  readonly losesTiesTo: readonly Finalist[];
}

export interface SelectionState extends Progress {
  readonly method: SelectionMethod;
  readonly stage: 'line' | 'picking' | 'done';
  readonly turn: Turn | null;
  /** Who may take the turn from their own phone: whoever holds the seat now. */
  readonly actor: PlayerId | null;
  readonly freePowers: readonly Power[];
  /** Empty except while the line forms. */
  readonly places: readonly PlaceInLine[];
  readonly canTakeBack: boolean;
  readonly version: string;
}

/** The seats are sorted because their stored order means nothing. */
export function selectionVersion({ top, seats }: PublicBoard): string {
  const picks = seats.map(({ player, power }) => JSON.stringify([player, power])).sort();
  return versionOf([top?.seeds, top?.pickOrder, picks]);
}

/** Whether anything has been scored on the board, after which its seats must stay as they are. */
export function hasScores(board: PublicBoard): boolean {
  return lastYear(board.result) !== null || board.seats.some((seat) => seat.override);
}

/** Of a top board: any other is a bug. */
export function selectionState(tournament: PublicTournament, board: PublicBoard): SelectionState {
  const { top } = board;
  if (!top) throw new Error(`Board ${board.id} is not a top board`);
  const method = selectionMethod(top.method);
  const progress = progressOf(tournament, board, top);
  const freePowers = powersOf(variantOf(tournament, board)).filter((power) => !seatOf(board, power));
  const turn = freePowers.length > 0 ? method.nextTurn(progress) : null;
  const stage = stageOf(turn);
  return {
    ...progress,
    method,
    stage,
    turn,
    actor: actorOf(board, turn),
    freePowers,
    places: stage === 'line' ? placesIn(progress.line) : [],
    canTakeBack: !hasScores(board) && method.lastStep(progress) !== null,
    version: selectionVersion(board),
  };
}

function actorOf({ seats }: PublicBoard, turn: Turn | null): PlayerId | null {
  if (!turn || turn.directorOnly) return null;
  const seat = seats.find(({ player }) => player === turn.finalist.player);
  return seat ? currentPlayer(seat) : null;
}

function stageOf(turn: Turn | null): SelectionState['stage'] {
  if (!turn) return 'done';
  return turn.action === 'join-line' ? 'line' : 'picking';
}

function progressOf(
  tournament: PublicTournament,
  { seats }: PublicBoard,
  { seeds, pickOrder }: TopBoard,
): Progress {
  const finalists = seats
    .flatMap((seat): Finalist[] => {
      const { player, power } = seat;
      if (player === null) return [];
      const seed = seeds.includes(player) ? seeds.indexOf(player) + 1 : null;
      return [{ player, name: playerName(tournament, currentPlayer(seat) ?? player), seed, power }];
    })
    .sort((a, b) => (a.seed ?? seats.length + 1) - (b.seed ?? seats.length + 1));
  const line = pickOrder.flatMap((id) => finalists.filter(({ player }) => player === id));
  return { finalists, line };
}

function placesIn(line: readonly Finalist[]): PlaceInLine[] {
  return Array.from({ length: line.length + 1 }, (_, position) => ({
    position,
    winsTiesAgainst: line.slice(0, position),
    losesTiesTo: line.slice(position),
  }));
}
