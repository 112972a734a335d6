// A whole game's orders for one player, nine boxes to a page. It folds between its rows, to hide what is written.
import { SAMPLE_ORDERS } from '../../adjudicator/notation.ts';
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import { anyOf, joined, type Message, say, sentences, type Words } from '../../words/message.ts';
import { type Box, columns, equal, grid, inset, laidOut, rows } from '../box.ts';
import { CUT_MARGIN } from '../imposition.ts';
import { joinDetails, pageLabel } from '../masthead.ts';
import { INK } from '../paper.ts';
import type { Sheets, TextStyle } from '../sheets.ts';
import type { Pad, Turn } from './pad.ts';
import { ACROSS, DOWN, type Place, planSheet } from './sheet-plan.ts';

const ORDER_LINES = { whole: 12, opening: 4, spare: 6 };
const GAP = 7;
const BOX_HEAD = 14;
/** Of a box’s head. The power has the rest. */
const TITLE_SHARE = 0.54;
const NUMBER_WIDTH = 13;
const PROMPT: TextStyle = { size: 6.5, ink: INK.soft };

const EXAMPLES = ['move', 'hold', 'supportMove', 'convoy', 'coast', 'retreat', 'build'] as const;

export function drawCompactSheet(sheets: Sheets, pad: Pad): void {
  const pages = planSheet(pad);
  const hasSpare = pages.flat().some((place) => place.length === 0);
  sheets.together(() => {
    for (const [index, places] of pages.entries()) {
      const [head, body, foot] = rows(inset(sheets.wholePage(), CUT_MARGIN), [22, 'rest', 19], 3);
      drawHead(sheets, head, pad, pageLabel(index, pages.length));
      sheets.stamp(['order sheet', JSON.stringify(places)], body, (own) => drawRuling(sheets, own, places));
      drawOwnParts(sheets, body, places, pad, index === 0);
      const help = helpFor(pad, hasSpare, index === pages.length - 1);
      sheets.stamp(['order help', help], foot, (own) => sheets.text(help, own, { size: 7, ink: INK.soft }));
    }
  });
}

function drawHead(sheets: Sheets, box: Box, pad: Pad, page: Words): void {
  const [power, player, details] = columns(box, [110, 'rest', 190], 10);
  const [board, event] = rows(details, [12, 'rest']);
  const write = (words: Words, prompt: Message, place: Box, style: TextStyle): void => {
    sheets.text(words || prompt, place, words ? style : PROMPT);
    if (!words) sheets.underline(place);
  };
  write(pad.power, say('Power'), power, { size: 16, face: 'title' });
  write(pad.player, say('Player'), player, { size: 12 });
  write(pad.board, say('Board'), board, { size: 9, face: 'bold', align: 'right' });
  const about = joinDetails(pad.event, page);
  sheets.stamp(['order event', about], event, (own) =>
    sheets.text(about, own, { ...PROMPT, align: 'right' }),
  );
}

function helpFor({ notation, variant, isOpenEnded }: Pad, hasSpare: boolean, isLast: boolean): Message {
  const advice = sentences(
    say('Fold on the dashed lines to hide your orders.'),
    hasSpare && say('If a box is full, continue in a spare box.'),
    isOpenEnded && isLast && say('For later years, ask for another sheet.'),
  );
  const examples = joinDetails(
    ...EXAMPLES.map((kind) => notation.order(SAMPLE_ORDERS[kind])),
    isOnStandardMap(variant)
      ? say('Never write {abbreviations}.', { abbreviations: anyOf(notation.doubtful) })
      : '',
  );
  return joined('\n', [advice, examples]);
}

/** The boxes of one place: a whole one, or two halves. */
function boxesOf(place: Place, box: Box): readonly Box[] {
  return place.length === 1 ? [box] : rows(box, equal(2), 4);
}

function drawRuling(sheets: Sheets, body: Box, places: readonly Place[]): void {
  for (const row of rows(body, equal(DOWN), GAP).slice(0, -1))
    sheets.underline({ ...row, height: row.height + GAP / 2 }, { dashed: true, ink: INK.soft });
  for (const [place, whole] of laidOut(places, grid(body, ACROSS, DOWN, GAP))) {
    for (const [index, box] of boxesOf(place, whole).entries()) {
      const turn = place[index];
      if (turn) drawTurn(sheets, box, turn, orderLines(place));
      else drawSpare(sheets, box);
      sheets.frame(box, { weight: 0.8, ink: INK.black });
    }
  }
}

function orderLines(place: Place): number {
  return place.length === 1 ? ORDER_LINES.whole : ORDER_LINES.opening;
}

/** Below the orders are two more lines, for what is written once they have been read. */
function partsOf(box: Box, orders: number): { head: Box; lines: Box[]; after: Box[] } {
  const [head, body] = rows(box, [BOX_HEAD, 'rest']);
  const lines = rows(body, equal(orders + 2));
  return { head, lines: lines.slice(0, orders), after: lines.slice(orders) };
}

function drawTurn(sheets: Sheets, box: Box, { label, endsYear }: Turn, orders: number): void {
  const { head, lines, after } = partsOf(box, orders);
  sheets.fill(head, INK.tint);
  const title = inset({ ...head, width: head.width * TITLE_SHARE }, 4, 0);
  sheets.text(label || say('Season and year'), title, label ? { size: 10, face: 'title' } : PROMPT);
  for (const [index, line] of lines.entries()) {
    sheets.text(
      String(index + 1),
      { ...line, width: NUMBER_WIDTH - 3 },
      { ...PROMPT, size: 6, align: 'right' },
    );
    sheets.underline(line, index === orders - 1 ? { weight: 0.8, ink: INK.black } : { weight: 0.4 });
  }
  const prompts = endsYear ? [say('Retreats'), say('Builds')] : [say('Retreats')];
  for (const [prompt, line] of laidOut(prompts, after)) {
    sheets.text(prompt, inset(line, 3, 0), PROMPT);
    if (line === after[0]) sheets.underline(line, { weight: 0.4 });
  }
}

function drawSpare(sheets: Sheets, box: Box): void {
  const [head, body] = rows(box, [BOX_HEAD, 'rest']);
  sheets.text(say('Spare box, for the season:'), inset(head, 4, 0), { ...PROMPT, face: 'bold' });
  sheets.underline(head, { weight: 0.8, ink: INK.black });
  for (const line of rows(body, equal(ORDER_LINES.spare))) sheets.underline(line, { weight: 0.4 });
}

/** The power is in every box, since whoever reads a folded sheet aloud cannot see its head. */
function drawOwnParts(sheets: Sheets, body: Box, places: readonly Place[], pad: Pad, isFirst: boolean): void {
  const placed = laidOut(places, grid(body, ACROSS, DOWN, GAP));
  const boxes = placed.flatMap(([place, whole]) => boxesOf(place, whole).slice(0, place.length));
  const power = pad.variant.rotation ? '' : pad.power;
  for (const box of power ? boxes : []) {
    const [, corner] = columns({ ...box, height: BOX_HEAD }, [box.width * TITLE_SHARE, 'rest']);
    sheets.stamp(['order power', power], corner, (own) =>
      sheets.text(power, inset(own, 4, 0), { size: 7.5, face: 'bold', align: 'right' }),
    );
  }
  const [[first], [box]] = [places, boxes];
  if (!isFirst || !first || !box) return;
  const { lines } = partsOf(box, orderLines(first));
  // Half a list would look like the whole of it.
  for (const [unit, line] of laidOut(pad.units.length <= lines.length ? pad.units : [], lines))
    sheets.text(unit, { ...line, x: line.x + NUMBER_WIDTH + 2, width: line.width / 2 }, { size: 9.5 });
}
