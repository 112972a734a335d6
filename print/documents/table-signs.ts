import type { PublicBoard } from '../../tournament/board.ts';
import type { CalledSeat } from '../../tournament/board-call.ts';
import { boardTitle, calledSeats, variantTitle } from '../../tournament/board-call.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { say, sayAs } from '../../words/message.ts';
import { type Box, columns, equal, grid, inset, laidOut, rows } from '../box.ts';
import { boardsToPrint, type PrintDocument, type Snapshot, yesOrNo } from '../document.ts';
import { CUT_MARGIN, drawCutSheets } from '../imposition.ts';
import { joinDetails } from '../masthead.ts';
import { INK, MARGIN } from '../paper.ts';
import type { Sheets } from '../sheets.ts';

export const POWER_CARDS = yesOrNo('power-cards', say('Power cards'), 'yes');

const SMALL_CARDS = { across: 4, down: 2 };

export const TABLE_SIGNS: PrintDocument = {
  id: 'table-signs',
  name: say('Table signs'),
  description: say(
    'A sign to fold and stand on each table, with who plays what, and a folding card for each power.',
  ),
  round: 'seated',
  options: [POWER_CARDS],
  byBoard: true,
  draw(sheets, snapshot) {
    for (const board of boardsToPrint(snapshot)) drawTableSign(sheets, snapshot, board);
  },
};

function drawTableSign(sheets: Sheets, snapshot: Snapshot, board: PublicBoard): void {
  drawTent(sheets, inset(sheets.wholePage(), MARGIN), MARGIN, (face) =>
    drawSignFace(sheets, face, snapshot, board),
  );
  if (snapshot.choices[POWER_CARDS.id] === 'no') return;
  drawCutSheets(
    sheets,
    { across: 2, down: 2, page: 'portrait' },
    cardsOf(snapshot, board),
    ({ powerName, name }, card) =>
      drawTent(sheets, card, 16, (face) => {
        const [, power, player, foot] = rows(face, ['rest', 56, 48, 22]);
        sheets.text(powerName, power, { size: 40, face: 'title', align: 'centre' });
        sheets.underline(inset(power, power.width * 0.38, 0), { weight: 1.2, ink: INK.black });
        sheets.text(name, inset(player, 0, 3), { size: 17, align: 'centre' });
        sheets.text(boardTitle(board), foot, { size: 8, ink: INK.soft, align: 'centre' });
      }),
  );
}

/** A lower sign, with small power cards to cut off below it. A board with no cards, or too many, gets the full size. */
export function drawSignOnOnePage(sheets: Sheets, snapshot: Snapshot, board: PublicBoard): void {
  const { across, down } = SMALL_CARDS;
  const cards = cardsOf(snapshot, board);
  if (cards.length === 0 || cards.length > across * down) {
    drawTableSign(sheets, snapshot, board);
    return;
  }
  const page = inset(sheets.wholePage(), CUT_MARGIN + 2);
  const [sign, rest] = rows(page, [page.height * 0.56, 'rest'], CUT_MARGIN);
  drawTent(sheets, sign, 12, (face) => drawSignFace(sheets, face, snapshot, board));
  for (const [{ powerName, name }, card] of laidOut(cards, grid(rest, across, down))) {
    sheets.frame(card);
    drawTent(sheets, inset(card, 6), 6, (face) => {
      const [power, player] = rows(face, ['rest', 'rest']);
      sheets.text(powerName, power, { size: 21, face: 'title', align: 'centre' });
      sheets.text(name, player, { size: 12, align: 'centre' });
    });
  }
}

function cardsOf({ view, choices }: Snapshot, board: PublicBoard): CalledSeat[] {
  if (choices[POWER_CARDS.id] === 'no') return [];
  return calledSeats(view.tournament, board).filter(({ power }) => power !== null);
}

/** The same face twice, the upper one upside down, so that both are upright once it is folded. */
function drawTent(sheets: Sheets, box: Box, clearOfFold: number, drawFace: (face: Box) => void): void {
  const [upper, lower] = rows(box, ['rest', 'rest'], 2 * clearOfFold);
  sheets.underline({ ...box, height: box.height / 2 }, { dashed: true, weight: 0.4 });
  sheets.surface.upsideDown(upper, () => drawFace(upper));
  drawFace(lower);
}

function drawSignFace(
  sheets: Sheets,
  face: Box,
  { view: { tournament }, round }: Snapshot,
  board: PublicBoard,
): void {
  const [head, body] = rows(face, [24, 'rest'], 8);
  const [mark, list] = columns(body, [face.width * 0.38, 'rest'], 18);
  const isLow = face.height < 250;
  const [label, number] = rows(inset(mark, 0, isLow ? 0 : 30), [30, 'rest']);
  const seats = calledSeats(tournament, board);
  sheets.text(
    joinDetails(
      tournament.name,
      round ? say('Round {round}', { round: round.number }) : '',
      boardTitle(board),
      variantTitle(tournament, board),
    ),
    head,
    {
      size: 12,
      face: 'bold',
      ink: INK.soft,
    },
  );
  sheets.underline(head, { weight: 1.5, ink: INK.black });
  sheets.text(board.table ? sayAs('where a board is in the room', 'Table') : say('Board'), label, {
    size: 22,
    face: 'title',
    align: 'centre',
  });
  sheets.text(board.table || boardCalled(board.name), number, {
    size: isLow ? 105 : 160,
    face: 'title',
    align: 'centre',
  });
  for (const [seat, line] of laidOut(seats, rows(list, equal(seats.length)))) {
    const [power, player] = columns(inset(line, 0, isLow ? 0.5 : 2), [82, 'rest'], 6);
    sheets.text(seat.powerName, power, { size: 13, ink: INK.soft });
    sheets.text(seat.name, player, { size: isLow ? 15 : 18, face: 'bold' });
    sheets.underline(line, { weight: 0.3 });
  }
}
