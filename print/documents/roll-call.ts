import { findPlayer, playerName } from '../../tournament/lookup.ts';
import { say } from '../../words/message.ts';
import type { PrintDocument } from '../document.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';
import { type Cell, type Column, drawLongTable, rowsPerPage } from '../table.ts';

const ROW_HEIGHT = 21;
const BOX_SIZE = 11;

export const ROLL_CALL: PrintDocument = {
  id: 'roll-call',
  name: say('Roll call'),
  description: say('A list to tick, with spare lines for players who have not registered.'),
  round: 'optional',
  options: [],
  bound: true,
  draw(sheets, snapshot) {
    const { round, view } = snapshot;
    const players = view.tournament.players
      .filter(({ status }) => status === 'registered')
      .sort((a, b) => sheets.language.compare(a.name, b.name));
    const line = (name: string, club: string, ticks: readonly boolean[]): Cell[] => [
      name,
      club,
      ...ticks.map((ticked) => tickBox(sheets, ticked)),
    ];
    const listed = players.map(({ id, club }) => {
      const answer = round?.attendance.get(id);
      const paid = view.isDirector && findPlayer(view.tournament, id)?.paid === true;
      return line(playerName(view.tournament, id), club, [
        answer === 'playing',
        answer === 'standby',
        answer === 'two-boards',
        paid,
      ]);
    });
    const ticked = [say('Playing'), say('Standby'), say('Two boards'), say('Paid')].map(
      (heading): Column => ({ heading, width: 58, style: { align: 'centre' } }),
    );
    const perPage = rowsPerPage(sheets, ROW_HEIGHT);
    const spare = Math.ceil(Math.max(listed.length, 1) / perPage) * perPage - listed.length;
    drawLongTable(
      sheets,
      snapshot,
      { title: round ? say('Round {round} roll call', { round: round.number }) : say('Roll call') },
      {
        columns: [
          { heading: say('Player'), width: 'rest', style: { face: 'bold' } },
          { heading: say('Club'), width: 100, style: { size: 9, ink: INK.soft } },
          ...ticked,
        ],
        rows: [...listed, ...Array.from({ length: spare }, () => line('', '', [false, false, false, false]))],
        rowHeight: ROW_HEIGHT,
        size: 11.5,
      },
    );
  },
};

function tickBox(sheets: Sheets, ticked: boolean): Cell {
  return ({ x, y, width, height }) => {
    const [left, top] = [x + (width - BOX_SIZE) / 2, y + (height - BOX_SIZE) / 2];
    sheets.frame({ x: left, y: top, width: BOX_SIZE, height: BOX_SIZE }, { ink: INK.black, weight: 0.7 });
    if (ticked)
      sheets.surface.stroke(`M${left + 2} ${top + 6}l3 3l5 -8`, {
        weight: 1.4,
        ink: INK.black,
        dashed: false,
      });
  };
}
