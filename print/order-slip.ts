import { type Message, say, type Words } from '../words/message.ts';
import { type Box, columns, equal, inset, laidOut, rows } from './box.ts';
import { INK } from './paper.ts';
import type { Sheets } from './sheets.ts';

/** Empty text leaves a line to write on. */
export interface Slip {
  readonly event: string;
  readonly player: Words;
  readonly power: Words;
  readonly board: Words;
  readonly season: Words;
  /** Written at the start of the first lines. */
  readonly units: readonly string[];
}

/** One short of the 18 centres that end the game. */
const ORDER_LINES = 17;
const QUARTER_SHEET_HEIGHT = 360;

/** Type grows with the slip, but more slowly, so that a bigger slip is mostly more room to write. */
export function slipScale(box: Box): number {
  return Math.sqrt(box.height / QUARTER_SHEET_HEIGHT);
}

export function drawSlip(sheets: Sheets, box: Box, slip: Slip): void {
  const scale = slipScale(box);
  const { season, orders } = partsOf(box);
  sheets.stamp(['slip'], box, (own) => drawRuling(sheets, own));
  sheets.stamp(['owner', slip.player, slip.power, slip.board], box, (own) => drawOwner(sheets, own, slip));
  const seasonBox = { ...season, x: 0, y: 0 };
  sheets.stamp(['season', slip.season], season, () =>
    writeOrPrompt(sheets, seasonBox, slip.season, say('Season and year'), 13 * scale, 'right'),
  );
  for (const [unit, line] of laidOut(slip.units, rows(orders, equal(ORDER_LINES)))) {
    sheets.text(
      unit,
      { ...line, x: line.x + 15 * scale, y: line.y + 1.5, width: line.width / 2 },
      { size: 9.5 * scale },
    );
  }
}

function partsOf(box: Box): Record<'power' | 'season' | 'details' | 'orders' | 'winter' | 'foot', Box> {
  const scale = slipScale(box);
  const [first, details, orders, , winter, foot] = rows(box, [
    19 * scale,
    17 * scale,
    'rest',
    5 * scale,
    box.height * 0.135,
    10 * scale,
  ]);
  const [power, season] = columns(first, ['rest', 'rest'], 8);

  return { power, season, details, orders, winter, foot };
}

function drawOwner(sheets: Sheets, box: Box, slip: Slip): void {
  const scale = slipScale(box);
  const { power, details, foot } = partsOf(box);
  const needed = sheets.textWidth(slip.board, { size: 8.5 * scale });
  const [player, board] = columns(
    details,
    ['rest', Math.min(Math.max(needed, box.width * 0.36), box.width * 0.6)],
    8,
  );
  writeOrPrompt(sheets, power, slip.power, say('Power'), 13 * scale, 'left');
  sheets.text(slip.player || say('Player'), inset(player, 0, 1), {
    size: (slip.player ? 8.5 : 6.5) * scale,
    ink: slip.player ? INK.black : INK.soft,
  });
  if (slip.board) sheets.text(slip.board, inset(board, 0, 1), { size: 8.5 * scale, align: 'right' });
  else sheets.text(say('Board'), board, { size: 6.5 * scale, ink: INK.soft });
  sheets.text(slip.event, { ...foot, y: foot.y + 1 }, { size: 6 * scale, ink: INK.soft, align: 'centre' });
}

function writeOrPrompt(
  sheets: Sheets,
  box: Box,
  text: Words,
  prompt: Message,
  size: number,
  align: 'left' | 'right',
): void {
  if (text) {
    sheets.text(text, box, { size, face: 'title', align });
    return;
  }
  sheets.text(prompt, box, { size: size / 2, ink: INK.soft });
  sheets.underline(box);
}

function drawRuling(sheets: Sheets, box: Box): void {
  const scale = slipScale(box);
  const { orders, winter } = partsOf(box);
  sheets.underline({ ...orders, height: 0 }, { weight: 1.2, ink: INK.black });
  for (const [index, line] of rows(orders, equal(ORDER_LINES)).entries()) {
    sheets.text(
      String(index + 1),
      { ...line, y: line.y + 2, width: 10 * scale },
      { size: 6 * scale, ink: INK.soft, align: 'right' },
    );
    sheets.underline(line, { weight: 0.4 });
  }
  for (const [label, part] of laidOut(
    [say('Retreats'), say('Builds and disbands')],
    columns(winter, equal(2), 6),
  )) {
    sheets.frame(part);
    sheets.text(label, inset(part, 4, 2.5), { size: 6.5 * scale, face: 'bold', ink: INK.soft, top: true });
  }
}
