import type { Power } from '../../diplomacy/variant.ts';
import { powerName } from '../../diplomacy/variant.ts';
import type { Board } from '../board.ts';
import { variantOf } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';

/** "France on board 2-1" */
export function seatName(tournament: Tournament, board: Board, power: Power): string {
  return `${powerName(variantOf(tournament, board), power)} on board ${board.name}`;
}
