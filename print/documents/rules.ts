import { rulebookOf } from '../../tournament/rulebook/rulebook.ts';
import type { WorkedBoard } from '../../tournament/rulebook/section.ts';
import { say } from '../../words/message.ts';
import { type Box, rows } from '../box.ts';
import type { PrintDocument, Snapshot } from '../document.ts';
import { LINE_SPACING } from '../fitting.ts';
import { masthead } from '../masthead.ts';
import { INK } from '../paper.ts';
import type { Sheets, TextStyle } from '../sheets.ts';
import { drawTable, type Table, tableHeight } from '../table.ts';

const BODY: TextStyle = { size: 10, top: true };
const TITLE_HEIGHT = 26;
const GAP = 4;

export const RULES: PrintDocument = {
  id: 'rules',
  name: say('Rules'),
  description: say('The tournament’s rules in words, made from its settings. It never tells a secret end.'),
  round: 'none',
  options: [],
  bound: true,
  draw(sheets, snapshot) {
    let room = newPage(sheets, snapshot);
    for (const { title, passages } of rulebookOf(snapshot.view.tournament, snapshot.clocks)) {
      for (const [index, { text, board }] of passages.entries()) {
        const lines = sheets.linesOf(text, room.width, BODY);
        const table = board && tableOf(board);
        // A title stays with its first passage, and a table with the words that lead to it.
        const heights = [
          index === 0 ? TITLE_HEIGHT : 0,
          lines.length * BODY.size * LINE_SPACING + GAP,
          table ? tableHeight(table) + 2 * GAP : 0,
        ] as const;
        if (heights[0] + heights[1] + heights[2] > room.height) room = newPage(sheets, snapshot);
        const [head, words, grid, left] = rows(room, [
          heights[0],
          Math.min(heights[1], room.height - heights[0]),
          heights[2],
          'rest',
        ]);
        if (index === 0) sheets.text(title, head, { size: 13, face: 'title' });
        sheets.text(lines.join('\n'), words, BODY);
        if (table) drawTable(sheets, grid, table);
        room = left;
      }
    }
  },
};

function newPage(sheets: Sheets, snapshot: Snapshot): Box {
  return masthead(sheets, sheets.page(), snapshot, { title: say('Rules') });
}

function tableOf({ seats }: WorkedBoard): Table {
  return {
    columns: [
      { heading: say('Power'), width: 80, style: { face: 'bold' } },
      { heading: say('Centres'), width: 50, style: { align: 'right' } },
      { heading: '', width: 'rest', style: { size: 8, ink: INK.soft } },
      { heading: say('Score'), width: 56, style: { align: 'right', face: 'bold' } },
    ],
    rows: seats.map(({ power, centres, working, score }) => [power, String(centres), working, score]),
    rowHeight: 22,
    size: 9.5,
  };
}
