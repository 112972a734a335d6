import type { Power } from '../../diplomacy/variant.ts';
import { powerName } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import type { Board } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { variantOf } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';

/** "France on board 2-1" */
export function seatName(tournament: Tournament, board: Board, power: Power): Message {
  return say('{power} on board {board}', {
    power: powerName(variantOf(tournament, board), power),
    board: boardCalled(board.name),
  });
}
