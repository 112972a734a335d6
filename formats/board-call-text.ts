import {
  boardTitle,
  notPlayingIn,
  notPlayingInWords,
  seatLines,
  tableTitle,
  variantTitle,
} from '../tournament/board-call.ts';
import type { PublicRound } from '../tournament/round.ts';
import type { View } from '../tournament/views/view.ts';
import { joined, type Render, say } from '../words/message.ts';

/** For pasting into a forum or a chat. */
export function formatBoardCallText({ tournament }: View, round: PublicRound, render: Render): string {
  const boards = round.boards.map((board) =>
    joined('\n', [
      joined(', ', [boardTitle(board), tableTitle(board), variantTitle(tournament, board)]),
      ...seatLines(tournament, board),
    ]),
  );
  return render(
    joined('\n\n', [
      say('{tournament}: round {round}', { tournament: tournament.name, round: round.number }),
      ...boards,
      ...notPlayingIn(tournament, round).map(notPlayingInWords),
    ]),
  );
}
