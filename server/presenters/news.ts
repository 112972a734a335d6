import { boardCalled } from '../../tournament/board-name.ts';
import { newsOf } from '../../tournament/room/news.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { Words } from '../../words/message.ts';

export interface NewsLine {
  readonly round: number;
  readonly boardName: Words;
  readonly text: Words;
}

export function newsLines(tournament: PublicTournament): NewsLine[] {
  return newsOf(tournament).map(({ round, boardName, text }) => ({
    round,
    boardName: boardCalled(boardName),
    text,
  }));
}
