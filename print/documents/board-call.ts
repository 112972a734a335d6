import type { PublicBoard } from '../../tournament/board.ts';
import {
  boardsInTableOrder,
  boardTitle,
  callByName,
  calledSeats,
  notPlayingIn,
  notPlayingInWords,
  tableTitle,
  variantTitle,
} from '../../tournament/board-call.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import type { PublicRound } from '../../tournament/round.ts';
import { joined, type Message, say, sayAs } from '../../words/message.ts';
import { type Box, columns, equal, grid, inset, laidOut, paged, rows } from '../box.ts';
import type { PrintDocument, Snapshot } from '../document.ts';
import { LINE_SPACING } from '../fitting.ts';
import { joinDetails, masthead, pageLabel } from '../masthead.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';
import { drawTable, HEADER_HEIGHT, rowsPerPage, type Table } from '../table.ts';

const BOARDS_PER_PAGE = { usual: 6, most: 8 };
const ROW_HEIGHT = { usual: 22.8, least: 16 };
const FOOT = { size: 12, mostHeight: 110 };

export const BOARD_CALL: PrintDocument = {
  id: 'board-call',
  name: say('Board call'),
  description: say('Who plays what and where, by board and by name, large enough for a wall.'),
  round: 'seated',
  options: [
    {
      id: 'order',
      label: say('List the players'),
      choices: [
        ['both', say('By board and by name')],
        ['board', say('By board')],
        ['name', say('By name')],
      ],
    },
  ],
  draw(sheets, snapshot) {
    if (snapshot.round) drawBoardCall(sheets, snapshot, snapshot.round);
  },
};

export function drawBoardCall(sheets: Sheets, snapshot: Snapshot, round: PublicRound): void {
  if (snapshot.choices.order !== 'name') drawByBoard(sheets, snapshot, round);
  if (snapshot.choices.order !== 'board') drawByName(sheets, snapshot, round);
}

function titleOf(round: PublicRound): Message {
  return round.state === 'draft'
    ? say('Round {round} board call (draft)', { round: round.number })
    : say('Round {round} board call', { round: round.number });
}

function drawByBoard(sheets: Sheets, snapshot: Snapshot, round: PublicRound): void {
  const count = round.boards.length;
  const savesPage = Math.ceil(count / BOARDS_PER_PAGE.most) < Math.ceil(count / BOARDS_PER_PAGE.usual);
  const perPage = savesPage ? BOARDS_PER_PAGE.most : BOARDS_PER_PAGE.usual;
  const pages = paged(boardsInTableOrder(round), perPage);
  const notPlaying = joined('\n', notPlayingIn(snapshot.view.tournament, round).map(notPlayingInWords));
  for (const [index, boards] of pages.entries()) {
    const aside = joinDetails(say('By board'), pageLabel(index, pages.length));
    const body = masthead(sheets, sheets.page(), snapshot, { title: titleOf(round), aside });
    const [cards, foot] = rows(body, ['rest', footHeight(sheets, notPlaying, body.width)]);
    const places = grid(cards, count > 2 ? 2 : 1, count > 4 ? perPage / 2 : 2, savesPage ? 10 : 16);
    for (const [board, box] of laidOut(boards, places)) drawBoardCard(sheets, box, snapshot, board);
    sheets.text(notPlaying, inset(foot, 0, 4), FOOT);
  }
}

function footHeight(sheets: Sheets, words: Message, width: number): number {
  const lines = sheets.linesOf(words, width, FOOT).filter(Boolean).length;
  return lines === 0 ? 0 : Math.min(FOOT.mostHeight, (lines + 1.5) * FOOT.size * LINE_SPACING);
}

function drawBoardCard(sheets: Sheets, box: Box, snapshot: Snapshot, board: PublicBoard): void {
  const seats = calledSeats(snapshot.view.tournament, board);
  const variant = variantTitle(snapshot.view.tournament, board);
  const [head, game, list] = rows(box, [28, variant ? 18 : 0, 'rest']);
  const [name, table] = columns(inset(head, 8, 2), ['rest', 'rest'], 6);
  sheets.fill(head, INK.tint);
  sheets.underline(head, { weight: 1, ink: INK.black });
  sheets.text(boardTitle(board), name, { size: 15, face: 'title' });
  sheets.text(tableTitle(board), table, { size: 15, face: 'bold', align: 'right' });
  sheets.text(variant, inset(game, 8, 0), { size: 11, face: 'bold' });
  const size = Math.min(box.width / 17, list.height / seats.length / 1.4);
  for (const [seat, line] of laidOut(seats, rows(list, equal(seats.length)))) {
    const [power, player] = columns(inset(line, 8, 1), [size * 4.6, 'rest'], 4);
    sheets.text(seat.powerName, power, { size: size * 0.8, ink: INK.soft });
    sheets.text(seat.name, player, { size, face: seat.player === null ? 'regular' : 'bold' });
    sheets.underline(line, { weight: 0.3 });
  }
}

function drawByName(sheets: Sheets, snapshot: Snapshot, round: PublicRound): void {
  const { tournament } = snapshot.view;
  const playing = callByName(tournament, round).map(({ name, powerName, board }) => [
    name,
    powerName,
    boardCalled(board.name),
    board.table,
  ]);
  const notPlaying = notPlayingIn(tournament, round).flatMap(({ reason, names }) =>
    names.map((name) => [name, reason, '', '']),
  );
  const lines = [...playing, ...notPlaying].sort(([a = ''], [b = '']) => sheets.language.compare(a, b));
  // A list that is too long for one page is set in two columns.
  const across = lines.length > rowsPerPage(sheets, ROW_HEIGHT.usual) ? 2 : 1;
  const pageCount = Math.ceil(lines.length / across / rowsPerPage(sheets, ROW_HEIGHT.least)) || 1;
  const down = Math.ceil(lines.length / across / pageCount) || 1;
  const pages = paged(paged(lines, down), across);
  for (const [index, lists] of pages.entries()) {
    const aside = joinDetails(say('By name'), pageLabel(index, pages.length));
    const body = masthead(sheets, sheets.page(), snapshot, { title: titleOf(round), aside });
    const rowHeight = Math.min(ROW_HEIGHT.usual, (body.height - HEADER_HEIGHT) / down);
    for (const [list, box] of laidOut(lists, columns(body, equal(across), 14)))
      drawTable(sheets, box, { ...nameTable(across === 2), rows: list, rowHeight });
  }
}

function nameTable(isNarrow: boolean): Pick<Table, 'columns' | 'size'> {
  const detail = { size: isNarrow ? 9.5 : 14 };
  return {
    size: isNarrow ? 11.5 : 14,
    columns: [
      { heading: say('Player'), width: 'rest', style: { face: 'bold' } },
      { heading: say('Power'), width: isNarrow ? 60 : 110, style: detail },
      { heading: say('Board'), width: isNarrow ? 32 : 80, style: detail },
      {
        heading: sayAs('where a board is in the room', 'Table'),
        width: isNarrow ? 34 : 70,
        style: { face: 'bold', align: 'right' },
      },
    ],
  };
}
