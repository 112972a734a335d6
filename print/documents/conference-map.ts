import type { Position } from '../../adjudicator/position.ts';
import { centreCounts } from '../../adjudicator/position.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, MAP_SIZE, sceneOfPosition } from '../../pictures/map/map.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { latestOwners, ownersTitle } from '../../tournament/ownership/owners.ts';
import { joined, type Message, named, say, sentences } from '../../words/message.ts';
import { columns, rows } from '../box.ts';
import type { GameInPlay, PrintDocument, Snapshot } from '../document.ts';
import { boardsToPrint } from '../document.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';
import { drawTable } from '../table.ts';

export const CONFERENCE_MAP: PrintDocument = {
  id: 'conference-map',
  name: say('Conference map'),
  description: say(
    'The standard map in grey, with names and centres. It can show each recorded game, or who owns each centre.',
  ),
  round: 'optional',
  public: true,
  options: [
    {
      id: 'show',
      label: say('What to show'),
      choices: [
        ['blank', say('An empty map')],
        ['positions', say('Each board’s map')],
      ],
    },
  ],
  byBoard: true,
  draw(sheets, snapshot) {
    for (const board of snapshot.choices.show === 'positions' ? boardsToPrint(snapshot) : []) {
      const known = latestKnown(snapshot, board);
      if (known)
        drawMapPage(sheets, snapshot, joined('\n', [boardTitle(board), known.label]), known.position);
    }
    if (sheets.pages === 0) drawMapPage(sheets, snapshot, say('Conference map'), null);
  },
};

/** The recorded game, unless the typed owners go further. */
function latestKnown(
  { view, games }: Snapshot,
  board: PublicBoard,
): Pick<GameInPlay, 'label' | 'position'> | null {
  const game = games.get(board.id);
  const typed = latestOwners(view.tournament, board);
  if (!typed || (game && game.nextMovement.year > typed.year)) return game ?? null;
  return { label: ownersTitle(typed.year), position: { centres: typed.centres, units: [], dislodged: [] } };
}

function drawMapPage(sheets: Sheets, { view }: Snapshot, title: Message, position: Position | null): void {
  const page = sheets.page('landscape');
  const [map, side] = columns(
    page,
    [Math.min(page.width - 140, (page.height * MAP_SIZE.width) / MAP_SIZE.height), 'rest'],
    14,
  );
  const [event, heading, tally, , key] = rows(side, [40, 70, 200, 'rest', 130]);
  sheets.surface.picture(
    drawMap(position ? sceneOfPosition(position) : {}, sheets.language.text, {
      language: sheets.language.code,
      ink: 'paper',
      names: 'full',
    }),
    map,
  );
  sheets.text(view.tournament.name, event, { size: 10, face: 'bold', ink: INK.soft, top: true });
  sheets.text(title, heading, { size: 17, face: 'title', top: true });
  const counts = position && centreCounts(position);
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
      position?.units[0] && say('Discs are armies, and sails are fleets.'),
    ),
    key,
    { size: 8.5, ink: INK.soft },
  );
}
