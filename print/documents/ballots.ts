import { joined, type Message, say } from '../../words/message.ts';
import { type Box, rows } from '../box.ts';
import type { PrintDocument } from '../document.ts';
import { drawCutSheets } from '../imposition.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';

const VOTERS_TO_A_SHEET = 7;

/** Voters write nothing, and no slip names a power or a board, so a slip cannot show who voted. */
export const BALLOTS: PrintDocument = {
  id: 'ballots',
  name: say('Ballots'),
  description: say(
    'For draws and concessions: a sheet for each board. Each voter takes one slip of each kind, and writes nothing.',
  ),
  round: 'optional',
  options: [],
  draw(sheets, { round, view }) {
    const seats = round?.boards.reduce((total, board) => total + board.seats.length, 0) ?? 0;
    const pairs = Math.max(1, Math.ceil(seats / VOTERS_TO_A_SHEET)) * VOTERS_TO_A_SHEET;
    const slips = [say('In favour'), say('Against')].flatMap((vote) =>
      Array.from({ length: pairs }, () => vote),
    );
    drawCutSheets(sheets, { across: 2, down: VOTERS_TO_A_SHEET, page: 'portrait' }, slips, (vote, box) =>
      sheets.stamp(['ballot', vote], box, (own) => drawBallot(sheets, own, view.tournament.name, vote)),
    );
  },
};

function drawBallot(sheets: Sheets, box: Box, event: string, vote: Message): void {
  const [head, word, how] = rows(box, [12, 'rest', 20]);
  sheets.text(say('{tournament}: draw or concession', { tournament: event }), head, {
    size: 7.5,
    ink: INK.soft,
    align: 'centre',
  });
  // Light and small, so that it does not show through when folded.
  sheets.text(vote, word, { size: 17, face: 'title', ink: INK.soft, align: 'centre' });
  sheets.text(
    joined('\n', [
      say('Fold both slips. Put your vote in the box.'),
      say('Throw the other away without showing it.'),
    ]),
    how,
    {
      size: 7,
      ink: INK.soft,
      align: 'centre',
    },
  );
}
