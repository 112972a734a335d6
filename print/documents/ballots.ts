import type { PublicTournament } from '../../tournament/tournament.ts';
import { describeVotesByName } from '../../tournament/votes/by-name.ts';
import { joined, type Message, say } from '../../words/message.ts';
import { type Box, rows } from '../box.ts';
import type { PrintDocument } from '../document.ts';
import { boardsToPrint } from '../document.ts';
import { drawCutSheets } from '../imposition.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';

const VOTERS_TO_A_SHEET = 7;

interface Slip {
  readonly vote: Message;
  readonly byName: boolean;
}

/** On a secret slip voters write nothing, and it names no power or board, so it cannot show who voted. */
export const BALLOTS: PrintDocument = {
  id: 'ballots',
  name: say('Ballots'),
  description: say(
    'For draws and concessions: a sheet for each board. Each voter takes one slip of each kind, and writes nothing on a secret one.',
  ),
  round: 'optional',
  options: [],
  byBoard: true,
  draw(sheets, snapshot) {
    const { tournament } = snapshot.view;
    const seats = boardsToPrint(snapshot).reduce((total, board) => total + board.seats.length, 0);
    const pairs = Math.max(1, Math.ceil(seats / VOTERS_TO_A_SHEET)) * VOTERS_TO_A_SHEET;
    const { openAfter } = tournament.rules.votes;
    const kinds = openAfter === null ? [false] : openAfter === 0 ? [true] : [false, true];
    for (const byName of kinds) {
      const slips = [say('In favour'), say('Against')].flatMap((vote) =>
        Array.from({ length: pairs }, () => ({ vote, byName })),
      );
      drawCutSheets(sheets, { across: 2, down: VOTERS_TO_A_SHEET, page: 'portrait' }, slips, (slip, box) =>
        sheets.stamp(['ballot', slip.vote, String(byName)], box, (own) =>
          drawBallot(sheets, own, tournament, slip),
        ),
      );
    }
  },
};

function drawBallot(
  sheets: Sheets,
  box: Box,
  { name, rules }: PublicTournament,
  { vote, byName }: Slip,
): void {
  const later = describeVotesByName(rules.votes);
  const lines = byName
    ? [
        say('Vote by name: everyone will see how you voted.'),
        say('Write your power on this slip, and hand it in.'),
      ]
    : [
        say('Fold both slips. Put your vote in the box.'),
        say('Throw the other away without showing it.'),
        later,
      ];
  const [head, word, how] = rows(box, [12, 'rest', later && !byName ? 30 : 20]);
  sheets.text(say('{tournament}: draw or concession', { tournament: name }), head, {
    size: 7.5,
    ink: INK.soft,
    align: 'centre',
  });
  if (byName) {
    const [answer, power] = rows(word, ['rest', 20]);
    sheets.text(vote, answer, { size: 17, face: 'title', align: 'centre' });
    sheets.text(joined(' ', [say('Power'), '_'.repeat(24)]), power, { size: 9, align: 'centre' });
  } else {
    // Light and small, so that it does not show through when folded.
    sheets.text(vote, word, { size: 17, face: 'title', ink: INK.soft, align: 'centre' });
  }
  sheets.text(joined('\n', lines), how, {
    size: 7,
    ...(byName ? { face: 'bold' } : { ink: INK.soft }),
    align: 'centre',
  });
}
