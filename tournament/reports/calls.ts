import { say } from '../../words/message.ts';
import type { BoardId } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, unchanged, withBoard } from '../editing.ts';
import type { Tournament } from '../tournament.ts';

export function callDirector(tournament: Tournament, input: { readonly board: BoardId }): Outcome {
  const found = needBoard(tournament, input.board);
  if (!found.ok) return found;
  const { board } = found.value;
  if (board.callsDirector) return unchanged('call-director', tournament);
  const calling = withBoard(tournament, { ...board, callsDirector: true });
  return changed(
    'call-director',
    say('Called the director to board {board}', { board: boardCalled(board.name) }),
    calling,
  );
}

export function answerCall(tournament: Tournament, input: { readonly board: BoardId }): Outcome {
  const found = needBoard(tournament, input.board);
  if (!found.ok) return found;
  const { board } = found.value;
  if (!board.callsDirector) return unchanged('answer-call', tournament);
  const answered = withBoard(tournament, { ...board, callsDirector: false });
  return changed(
    'answer-call',
    say('Answered the call from board {board}', { board: boardCalled(board.name) }),
    answered,
  );
}
