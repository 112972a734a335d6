import { refuse } from '../../diplomacy/problem.ts';
import { allOf, say } from '../../words/message.ts';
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
    const boards =
      inPlay.length === 1
        ? say('Board {inPlay} is', { inPlay: inPlay[0] })
        : say('Boards {inPlay} are', { inPlay: allOf(inPlay) });
    return refuse(
      'boards-in-play',
      '',
      say('{boards} still in play. Enter every result before you lock the tournament.', { boards }),
    );
  }
  return changed(
    command,
    say('{value} the tournament', { value: locked ? say('Locked') : say('Unlocked') }),
    { ...tournament, locked },
  );
}
