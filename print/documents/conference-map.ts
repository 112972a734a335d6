import { drawMap, sceneOfPosition } from '../../pictures/map/map.ts';
import { boardsInTableOrder, boardTitle } from '../../tournament/board-call.ts';
import { columns, rows } from '../box.ts';
import type { GameInPlay, PrintDocument, Snapshot } from '../document.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';

export const CONFERENCE_MAP: PrintDocument = {
  id: 'conference-map',
  name: 'Conference map',
  description:
    'The standard map in greys, with names and centres. It can show where each recorded board stands.',
  round: 'optional',
  public: true,
  options: [
    {
      id: 'show',
      label: 'Showing',
      choices: [
        ['blank', 'An empty map'],
        ['positions', 'Each recorded board'],
      ],
    },
  ],
  draw(sheets, snapshot) {
    const boards =
      snapshot.round && snapshot.choices.show === 'positions' ? boardsInTableOrder(snapshot.round) : [];
    for (const board of boards) {
      const game = snapshot.games.get(board.id);
      if (game) drawMapPage(sheets, snapshot, `${boardTitle(board)}, ${game.label}`, game);
    }
    if (sheets.pages === 0) drawMapPage(sheets, snapshot, 'Conference map', null);
  },
};

function drawMapPage(sheets: Sheets, { view }: Snapshot, title: string, game: GameInPlay | null): void {
  const [map, foot] = rows(sheets.page('landscape'), ['rest', 14], 2);
  const [left, right] = columns(foot, ['rest', 'rest'], 12);
  sheets.surface.picture(
    drawMap(game ? sceneOfPosition(game.position) : {}, { ink: 'paper', names: 'full' }),
    map,
  );
  sheets.text(title, left, { size: 10, face: 'title' });
  sheets.text(view.tournament.name, right, { size: 9, ink: INK.soft, align: 'right' });
}
