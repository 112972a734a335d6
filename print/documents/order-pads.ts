import { OPENING_UNITS } from '../../diplomacy/opening-units.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { Board } from '../../tournament/board.ts';
import { boardsInTableOrder, boardTitle, calledSeats } from '../../tournament/board-call.ts';
import type { PrintDocument, Snapshot } from '../document.ts';
import { drawCutSheets, type Layout } from '../imposition.ts';
import { drawSlip, type Slip } from '../order-slip.ts';
import { yearsToPrint } from '../years.ts';

const FOUR_UP: Layout = { across: 2, down: 2, page: 'portrait' };

export const ORDER_PADS: PrintDocument = {
  id: 'order-pads',
  name: 'Order pads',
  description:
    'A slip for every player and season. Cut the whole stack, then put the piles together in reading order.',
  round: 'optional',
  options: [],
  draw(sheets, snapshot) {
    const { round } = snapshot;
    const slips = round ? boardsInTableOrder(round).flatMap((board) => boardSlips(snapshot, board)) : [];
    const blank: Slip = {
      event: snapshot.view.tournament.name,
      player: '',
      power: '',
      board: '',
      season: '',
      units: [],
    };
    drawCutSheets(sheets, FOUR_UP, slips.length > 0 ? slips : [blank, blank, blank, blank], (slip, box) =>
      drawSlip(sheets, box, slip),
    );
  },
};

function boardSlips(snapshot: Snapshot, board: Board): Slip[] {
  const { tournament } = snapshot.view;
  const seasons = yearsToPrint(snapshot, board).flatMap((year) => [`Spring ${year}`, `Fall ${year}`]);
  return calledSeats(tournament, board)
    .filter((seat) => seat.player !== null)
    .flatMap(({ name, power, powerName }) =>
      seasons.map((season, index) => ({
        event: tournament.name,
        player: name,
        power: power === null ? '' : powerName,
        board: boardTitle(board),
        season,
        units: index === 0 && board.variant === STANDARD.id ? (OPENING_UNITS[power ?? ''] ?? []) : [],
      })),
    );
}
