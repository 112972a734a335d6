// Where players rotate, a score sheet keeps the countries' centres apart from the players' points.

import { asSeated, powerName } from '../diplomacy/variant.ts';
import type { PublicBoard } from '../tournament/board.ts';
import { hasEnded, nameOrNobody, variantOf } from '../tournament/lookup.ts';
import { PERIOD } from '../tournament/rotation/play.ts';
import { rotationOf } from '../tournament/rotation/rotation.ts';
import { allOf, decimal, listOf, named, say } from '../words/message.ts';
import { type Box, equal, laidOut, rows } from './box.ts';
import type { Snapshot } from './document.ts';
import { INK } from './paper.ts';
import type { Sheets } from './sheets.ts';
import { ruledRows } from './table.ts';
import { yearsOnASheet } from './years.ts';

const HEADER = 18;
const LABEL = 110;

export function drawRotationTables(sheets: Sheets, box: Box, snapshot: Snapshot, board: PublicBoard): void {
  const [centres, points] = rows(box, [box.height * 0.42, 'rest'], 8);
  drawCentres(sheets, centres, snapshot, board);
  drawPoints(sheets, points, snapshot, board);
}

function drawCentres(sheets: Sheets, box: Box, snapshot: Snapshot, board: PublicBoard): void {
  const { sides } = variantOf(snapshot.view.tournament, board);
  const years = yearsOnASheet(snapshot, board);
  const ruled = ruledRows(sheets, [LABEL, ...equal(years.length)]);
  const [header, body] = rows(box, [HEADER, 'rest']);
  sheets.fill(header, INK.tint);
  ruled(header, [say('Centres'), ...years.map(String)], 9, 'bold');
  for (const [{ id, name }, row] of laidOut(sides, rows(body, equal(sides.length)))) {
    ruled(
      row,
      [named(name), ...years.map((year) => String(board.result.centres[year]?.[id] ?? ''))],
      10,
      'regular',
    );
  }
}

function drawPoints(sheets: Sheets, box: Box, snapshot: Snapshot, board: PublicBoard): void {
  const { tournament } = snapshot.view;
  const variant = variantOf(tournament, board);
  const years = yearsOnASheet(snapshot, board).filter(
    (year) => (year - variant.firstYear + 1) % PERIOD === 0,
  );
  const { players = [], dueYear } = rotationOf(tournament, board) ?? {};
  const lines = players.map(({ player, periods, points, country }) => {
    const cells = years.map((year) => {
      const period = periods.find((each) => each.year === year);
      if (period)
        return say('{powers}: {points}', {
          powers: listOf(period.countries.map((power) => powerName(variant, power))),
          points: period.points,
        });
      return year === dueYear && country ? say('{power}:', { power: powerName(variant, country) }) : '';
    });
    return [
      nameOrNobody(tournament, player),
      ...cells,
      hasEnded(tournament, board) ? decimal(points) : '',
      '',
    ];
  });
  const blank = asSeated(variant).sides.map(() => ['', ...years.map(() => ''), '', '']);
  const written = lines.length > 0 ? lines : blank;
  const ruled = ruledRows(sheets, [LABEL, ...equal(years.length), 44, 100]);
  const [header, body] = rows(box, [HEADER, 'rest']);
  sheets.fill(header, INK.tint);
  ruled(
    header,
    [
      say('Country and points'),
      ...years.map((year) => allOf([year - 1, year])),
      say('Total'),
      say('Signature'),
    ],
    9,
    'bold',
  );
  for (const [texts, row] of laidOut(written, rows(body, equal(written.length))))
    ruled(row, texts, 10, 'regular');
}
