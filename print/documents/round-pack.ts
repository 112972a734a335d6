import { say } from '../../words/message.ts';
import { boardsToPrint, type PrintDocument, yesOrNo } from '../document.ts';
import { drawBoardCall } from './board-call.ts';
import { drawPads, PAD_OPTIONS } from './order-pads.ts';
import { drawScoreSheet, OWNERSHIP_GRID } from './score-sheets.ts';
import { drawSignOnOnePage, POWER_CARDS } from './table-signs.ts';

export const ROUND_PACK: PrintDocument = {
  id: 'round-pack',
  name: say('Round pack'),
  description: say(
    'The board call, then each board’s sign with its power cards, and its score sheet. It can include the order pads.',
  ),
  round: 'seated',
  addressed: true,
  byBoard: true,
  options: [yesOrNo('pads', say('Order pads'), 'yes'), ...PAD_OPTIONS, POWER_CARDS, OWNERSHIP_GRID],
  draw(sheets, snapshot) {
    const { round } = snapshot;
    if (!round) return;
    if (!snapshot.board) drawBoardCall(sheets, snapshot, round);
    for (const board of boardsToPrint(snapshot)) {
      drawSignOnOnePage(sheets, snapshot, board);
      drawScoreSheet(sheets, snapshot, board);
      if (snapshot.choices.pads !== 'no') drawPads(sheets, snapshot, [board]);
    }
  },
};
