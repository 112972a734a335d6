import { type Board, type BoardId, hasHeld } from '../board.ts';
import { hasEnded } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Tournament } from '../tournament.ts';

export type Audience =
  | { readonly role: 'public' }
  | { readonly role: 'player'; readonly player: PlayerId }
  | { readonly role: 'table' | 'recorder'; readonly board: BoardId }
  | { readonly role: 'assistant'; readonly board: BoardId | null }
  | { readonly role: 'director' };

export const PUBLIC = { role: 'public' } as const;
export const DIRECTOR = { role: 'director' } as const;

/** Whether they see this board's result however secret the others are. */
export function isOwnBoard(whole: Tournament, board: Board, audience: Audience): boolean {
  // Else an assistant could add up the standings by opening one board after another.
  if (audience.role === 'assistant' && hasEnded(whole, board)) return false;
  if (audience.role === 'player') return board.seats.some((seat) => hasHeld(seat, audience.player));
  return 'board' in audience && audience.board === board.id;
}
