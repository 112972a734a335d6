import { sayAs, type Words } from '../words/message.ts';

/** Stored, and part of its address. */
export const TOP_BOARD_NAME = 'Top';

/** A board's name, for a message such as "Board {board}". Only the one that we give is translated. */
export function boardCalled(name: string): Words {
  return name === TOP_BOARD_NAME ? sayAs('the top board’s name, as in “board Top”', 'Top') : name;
}
