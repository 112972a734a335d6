import { refuse } from '../../diplomacy/problem.ts';
import { allOf, say } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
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
    return refuse(
      'boards-in-play',
      '',
      say(
        '{boards_count, plural, one {Board {boards} is} other {Boards {boards} are}} still in play. Enter every result before you lock the tournament.',
        { boards: allOf(inPlay.map(boardCalled)) },
      ),
    );
  }
  return changed(command, locked ? say('Locked the tournament') : say('Unlocked the tournament'), {
    ...tournament,
    locked,
  });
}
