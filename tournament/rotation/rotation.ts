import { say } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { variantOf } from '../lookup.ts';
import type { PublicTournament } from '../tournament.ts';
import { playRotation, type Rotation } from './play.ts';

/** For a score sheet, in place of a system's rule. */
export const ROTATION_RULE = say(
  'After each even year, a player scores the centres that their country gained or lost while they played it. They then move two places along A E F G I R T, skipping countries that are eliminated or taken. A lead of two points wins. The points decide only this board.',
);

/** Null unless the board's variant rotates. */
export function rotationOf(tournament: PublicTournament, board: PublicBoard): Rotation | null {
  return playRotation(board, variantOf(tournament, board));
}
