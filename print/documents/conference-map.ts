import { centreCounts } from '../../adjudicator/position.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, MAP_SIZE, sceneOfPosition } from '../../pictures/map/map.ts';
import { boardsInTableOrder, boardTitle } from '../../tournament/board-call.ts';
import { joined, type Message, named, say, sentences } from '../../words/message.ts';
import { columns, rows } from '../box.ts';
import type { GameInPlay, PrintDocument, Snapshot } from '../document.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';
import { drawTable } from '../table.ts';

export const CONFERENCE_MAP: PrintDocument = {
  id: 'conference-map',
  name: say('Conference map'),
  description: say(
    'The standard map in grey, with names and centres. It can show the position of each recorded game.',
  ),
  round: 'optional',
  public: true,
  options: [
    {
      id: 'show',
      label: say('What to show'),
      choices: [
        ['blank', say('An empty map')],
        ['positions', say('Each recorded game')],
      ],
    },
  ],
  draw(sheets, snapshot) {
    const boards =
      snapshot.round && snapshot.choices.show === 'positions' ? boardsInTableOrder(snapshot.round) : [];
    for (const board of boards) {
      const game = snapshot.games.get(board.id);
      if (game) drawMapPage(sheets, snapshot, joined('\n', [boardTitle(board), game.label]), game);
    }
    if (sheets.pages === 0) drawMapPage(sheets, snapshot, say('Conference map'), null);
  },
};

function drawMapPage(sheets: Sheets, { view }: Snapshot, title: Message, game: GameInPlay | null): void {
  const page = sheets.page('landscape');
  const [map, side] = columns(
    page,
    [Math.min(page.width - 140, (page.height * MAP_SIZE.width) / MAP_SIZE.height), 'rest'],
    14,
  );
  const [event, heading, tally, , key] = rows(side, [40, 70, 200, 'rest', 130]);
  sheets.surface.picture(
    drawMap(game ? sceneOfPosition(game.position) : {}, sheets.language.text, {
      language: sheets.language.code,
      ink: 'paper',
      names: 'full',
    }),
    map,
  );
  sheets.text(view.tournament.name, event, { size: 10, face: 'bold', ink: INK.soft, top: true });
  sheets.text(title, heading, { size: 17, face: 'title', top: true });
  const counts = game && centreCounts(game.position);
  drawTable(sheets, tally, {
    columns: [
      { heading: '', width: 16, style: { face: 'bold' } },
      { heading: say('Power'), width: 'rest' },
      { heading: say('Centres'), width: 46, style: { align: 'right', face: 'bold' } },
    ],
    rows: STANDARD.sides.map(({ id, letter, name }) => [letter, named(name), String(counts?.[id] ?? '')]),
    rowHeight: 24,
    size: 10,
  });
  sheets.text(
    sentences(
      say('A mark in a ring is a supply centre: 18 of the 34 win the game. No unit can enter dark land.'),
      game && say('Discs are armies, and sails are fleets.'),
    ),
    key,
    { size: 8.5, ink: INK.soft },
  );
}
