import { lastYear, totalCentres } from '../../diplomacy/result.ts';
import { isOnStandardMap, STANDARD } from '../../diplomacy/standard.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { newBoard, newSeat } from '../../tournament/board.ts';
import {
  boardStatus,
  boardTitle,
  type CalledSeat,
  calledSeats,
  tableTitle,
  variantTitle,
} from '../../tournament/board-call.ts';
import { hasEnded, variantOf } from '../../tournament/lookup.ts';
import { ROTATION_RULE } from '../../tournament/rotation/rotation.ts';
import type { PublicRound } from '../../tournament/round.ts';
import { newRound } from '../../tournament/round.ts';
import type { PublicRules } from '../../tournament/rules.ts';
import { scoreSeats, systemFor } from '../../tournament/standings/board-scores.ts';
import { columnFormat } from '../../tournament/standings/figures.ts';
import { joined, type Message, named, say, sentences, type Words } from '../../words/message.ts';
import { type Box, columns, equal, inset, type Length, laidOut, rows } from '../box.ts';
import { boardsToPrint, type PrintDocument, type Snapshot, yesOrNo } from '../document.ts';
import { drawLinkPanel } from '../link-panel.ts';
import { joinDetails, masthead } from '../masthead.ts';
import { drawOwnershipGrid } from '../ownership-grid.ts';
import { INK } from '../paper.ts';
import { drawRotationTables } from '../rotation-tables.ts';
import type { Sheets } from '../sheets.ts';
import { ruledRows } from '../table.ts';
import { yearsOnASheet } from '../years.ts';

export const OWNERSHIP_GRID = yesOrNo('ownership', say('A grid of who owns each centre'), 'no');

export const SCORE_SHEETS: PrintDocument = {
  id: 'score-sheets',
  name: say('Score sheets'),
  description: say(
    'One for each board: centres by year, the result and signatures. After the game, it is printed with the result.',
  ),
  round: 'optional',
  public: true,
  addressed: true,
  options: [OWNERSHIP_GRID, yesOrNo('blank', say('Blank forms'), 'no')],
  byBoard: true,
  draw(sheets, snapshot) {
    const boards = snapshot.choices.blank === 'no' ? boardsToPrint(snapshot) : [];
    for (const board of boards.length > 0 ? boards : [null]) drawScoreSheet(sheets, snapshot, board);
  },
};

export function drawScoreSheet(sheets: Sheets, snapshot: Snapshot, board: PublicBoard | null): void {
  sheets.together(() => drawPages(sheets, snapshot, board));
}

function drawPages(sheets: Sheets, snapshot: Snapshot, given: PublicBoard | null): void {
  const { tournament } = snapshot.view;
  const round = snapshot.round ?? newRound(1);
  const emptySeats = powersOf(variantOf(tournament)).map((power) => newSeat(power, null));
  const board = given ?? newBoard('', '', tournament.variant, emptySeats);
  const heading = given
    ? {
        title: say('{board} score sheet', { board: boardTitle(board) }),
        aside: joinDetails(
          variantTitle(tournament, board),
          say('Round {round}', { round: round.number }),
          tableTitle(board),
        ),
      }
    : { title: say('Score sheet'), aside: joined('     ', [toFillIn(say('Round')), toFillIn(say('Board'))]) };
  const body = masthead(sheets, sheets.page('landscape'), snapshot, heading);
  const [counts, foot] = rows(body, ['rest', 104], 12);
  const link = hasEnded(tournament, board) ? undefined : snapshot.tableLinks.get(board.id);
  const [result, rule, phones] = columns(foot, [body.width * 0.4, 'rest', link ? 206 : 0], 14);
  if (link)
    drawLinkPanel(
      sheets,
      inset(phones, 0, 5),
      snapshot,
      link,
      say('Report counts, vote or call the director'),
    );
  const variant = variantOf(tournament, board);
  if (variant.rotation) drawRotationTables(sheets, counts, snapshot, board);
  else drawCounts(sheets, counts, snapshot, round, board);
  drawResult(sheets, result, snapshot, board);
  const system = variant.rotation
    ? { name: named(variant.name), rule: ROTATION_RULE }
    : systemFor(tournament, round, board);
  const [ruleName, ruleText] = rows(rule, [20, 'rest']);
  sheets.text(say('Scoring: {system}', { system: system.name }), ruleName, { size: 10, face: 'bold' });
  sheets.text(sentences(system.rule, howToWin(variant, tournament.rules)), ruleText, { size: 9, top: true });
  if (snapshot.choices[OWNERSHIP_GRID.id] === 'yes' && isOnStandardMap(variant)) {
    const grid = masthead(sheets, sheets.page(), snapshot, {
      title: say('Who owns each centre'),
      aside: given ? boardTitle(given) : toFillIn(say('Board')),
    });
    drawOwnershipGrid(sheets, grid, yearsOnASheet(snapshot, board), board.owners);
  }
}

function toFillIn(label: Message): Message {
  return joined(' ', [label, '________']);
}

/** Only where it differs from the standard game. */
function howToWin(
  { id, winningCount, confirmedWin, rotation }: Variant,
  { jointWinWorth }: PublicRules,
): Words {
  if (id === STANDARD.id || rotation) return '';
  return sentences(
    winningCount !== null && say('A solo needs {winningCount} centres.', { winningCount }),
    confirmedWin &&
      say('The director confirms a win. Joint winners each get {share, number, percent} of a solo.', {
        share: jointWinWorth,
      }),
  );
}

function drawCounts(
  sheets: Sheets,
  box: Box,
  snapshot: Snapshot,
  round: PublicRound,
  board: PublicBoard,
): void {
  const { tournament } = snapshot.view;
  const years = yearsOnASheet(snapshot, board);
  const seats = calledSeats(tournament, board);
  // A game in play leaves the column free for the table to fill in.
  const scores = hasEnded(tournament, board) ? scoreSeats(tournament, round, board) : null;
  const format = columnFormat(Object.values(scores ?? {}).map((score) => score.points));
  const widths: Length[] = [140, ...equal(years.length), 54, years.length > 12 ? 90 : 130];
  const ruled = ruledRows(sheets, widths);

  const [header, seatRows, totals] = rows(box, [22, 'rest', 26]);
  sheets.fill(header, INK.tint);
  ruled(header, [say('Power and player'), ...years.map(String), say('Score'), say('Signature')], 9, 'bold');
  for (const [seat, row] of laidOut(seats, rows(seatRows, equal(seats.length)))) {
    const power = seat.power ?? '';
    const counts = years.map((year) => String(board.result.centres[year]?.[power] ?? ''));
    const score = scores?.[power];
    ruled(row, ['', ...counts, score ? format(score.points) : '', ''], 13, 'regular');
    drawSeat(sheets, inset({ ...row, width: 140 }, 6, 2), seat, board.id === '');
  }
  const sums = years
    .map((year) => board.result.centres[year])
    .map((counts) => (counts ? String(totalCentres(counts)) : ''));
  ruled(
    totals,
    [say('Total, {centreTotal} at most', { centreTotal: variantOf(tournament, board).centreTotal }), ...sums],
    9,
    'regular',
  );
}

function drawSeat(sheets: Sheets, box: Box, seat: CalledSeat, isBlank: boolean): void {
  const [power, player] = rows(box, [box.height * 0.42, 'rest']);
  sheets.text(seat.power === null ? say('Power:') : seat.powerName, power, { size: 11, face: 'title' });
  sheets.text(isBlank ? '' : seat.name, player, { size: 10, top: true });
}

function drawResult(sheets: Sheets, box: Box, { view: { tournament } }: Snapshot, board: PublicBoard): void {
  sheets.frame(box, { weight: 1, ink: INK.black });
  const [title, ...lines] = rows(inset(box, 10, 5), [16, 'rest', 'rest', 'rest']);
  sheets.text(say('Result'), title, { size: 10, face: 'bold' });
  if (lastYear(board.result) !== null && hasEnded(tournament, board)) {
    sheets.text(boardStatus(tournament, board), { ...lines[0], height: 60 }, { size: 14, face: 'title' });
    return;
  }
  const { rotation, confirmedWin } = variantOf(tournament, board);
  const onTime = [say('Time called at the end of year')];
  const choices = rotation
    ? [[say('Won on points by')], onTime]
    : [[confirmedWin ? say('Won by') : say('Solo by'), say('Conceded to')], [say('Draw between')], onTime];
  for (const [labels, line] of laidOut(choices, lines)) {
    for (const [label, part] of laidOut(labels, columns(line, equal(labels.length), 14))) {
      sheets.frame({ x: part.x, y: part.y + part.height - 13, width: 9, height: 9 }, { ink: INK.black });
      sheets.text(
        label,
        { ...part, x: part.x + 14, y: part.y + part.height - 17, height: 17, width: part.width - 14 },
        { size: 9 },
      );
      sheets.underline({ ...part, x: part.x + 14, width: part.width - 14 });
    }
  }
}
