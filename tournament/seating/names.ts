import type { Power } from '../../diplomacy/variant.ts';
import { powerName } from '../../diplomacy/variant.ts';
import { formatList } from '../../diplomacy/wording.ts';
import type { Board } from '../board.ts';
import { playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Tournament } from '../tournament.ts';

/** "Ada, Bo and Cy" */
export function namesOf(tournament: Tournament, players: readonly PlayerId[]): string {
  return formatList(players.map((player) => playerName(tournament, player)));
}

/** "France on board 2-1" */
export function seatName(tournament: Tournament, board: Board, power: Power): string {
  return `${powerName(variantOf(tournament, board), power)} on board ${board.name}`;
}
