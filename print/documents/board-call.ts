import type { PublicBoard } from '../../tournament/board.ts';
import {
  boardsInTableOrder,
  boardTitle,
  callByName,
  calledSeats,
  sittingOutNames,
  tableTitle,
  variantTitle,
} from '../../tournament/board-call.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import type { PublicRound } from '../../tournament/round.ts';
import { allOf, type Message, say, sayAs } from '../../words/message.ts';
import { type Box, columns, equal, grid, inset, laidOut, paged, rows } from '../box.ts';
import type { PrintDocument, Snapshot } from '../document.ts';
import { joinDetails, masthead, pageLabel } from '../masthead.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';
import { drawLongTable } from '../table.ts';

const BOARDS_PER_PAGE = 6;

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
  const pages = paged(boardsInTableOrder(round), BOARDS_PER_PAGE);
  const sittingOut = sittingOutNames(snapshot.view.tournament, round).sort(sheets.language.compare);
  for (const [index, boards] of pages.entries()) {
    const aside = joinDetails(say('By board'), pageLabel(index, pages.length));
    const body = masthead(sheets, sheets.page(), snapshot, { title: titleOf(round), aside });
    const [cards, foot] = rows(body, ['rest', sittingOut.length > 0 ? 34 : 0]);
    const places = grid(
      cards,
      boards.length > 2 || pages.length > 1 ? 2 : 1,
      round.boards.length > 4 ? 3 : 2,
      16,
    );
    for (const [board, box] of laidOut(boards, places)) drawBoardCard(sheets, box, snapshot, board);
    if (sittingOut.length > 0)
      sheets.text(say('Sitting out: {players}', { players: allOf(sittingOut) }), inset(foot, 0, 3), {
        size: 12,
      });
  }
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
  const size = Math.min(box.width / 17, list.height / seats.length / 1.8);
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
  const sittingOut = sittingOutNames(tournament, round).map((name) => [name, say('Sitting out'), '', '']);
  drawLongTable(
    sheets,
    snapshot,
    { title: titleOf(round), aside: say('By name') },
    {
      columns: [
        { heading: say('Player'), width: 'rest', style: { face: 'bold' } },
        { heading: say('Power'), width: 110 },
        { heading: say('Board'), width: 80 },
        {
          heading: sayAs('where a board is in the room', 'Table'),
          width: 70,
          style: { face: 'bold', align: 'right' },
        },
      ],
      rows: [...playing, ...sittingOut].sort(([a = ''], [b = '']) => sheets.language.compare(a, b)),
      rowHeight: 22.8,
      size: 14,
    },
  );
}
