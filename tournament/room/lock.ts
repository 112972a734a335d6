import { formatList } from '../../diplomacy/names.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import { allBoards, hasEnded } from '../lookup.ts';
import { isReleased } from '../round.ts';
import type { Tournament } from '../tournament.ts';

export function setLocked(tournament: Tournament, { locked }: { readonly locked: boolean }): Outcome {
  const command = locked ? 'lock' : 'unlock';
  if (tournament.locked === locked) return unchanged(command, tournament);
  const inPlay = allBoards(tournament)
    .filter(({ round, board }) => isReleased(round) && !hasEnded(tournament, board))
    .map(({ board }) => board.name);
  if (locked && inPlay.length > 0) {
    const boards = inPlay.length === 1 ? `Board ${inPlay[0]} is` : `Boards ${formatList(inPlay)} are`;
    return refuse(
      'boards-in-play',
      '',
      `${boards} still in play. Enter every result before you lock the tournament.`,
    );
  }
  return changed(command, `${locked ? 'Locked' : 'Unlocked'} the tournament`, { ...tournament, locked });
}
