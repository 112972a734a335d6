// A pad as a slip for each season, to be cut and stapled.
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import type { Box } from '../box.ts';
import { drawCutSheets, type Layout } from '../imposition.ts';
import { drawSlip, type Slip } from '../order-slip.ts';
import { drawPadBack, drawPadCover } from '../pad-cover.ts';
import type { Sheets } from '../sheets.ts';
import type { Pad } from './pad.ts';

const FOUR_UP: Layout = { across: 2, down: 2, page: 'portrait' };
const LAYOUTS: Readonly<Record<string, Layout>> = {
  1: { across: 1, down: 1, page: 'portrait' },
  2: { across: 2, down: 1, page: 'landscape' },
  4: FOUR_UP,
};

type Leaf = (box: Box) => void;

export function drawSlips(sheets: Sheets, pads: readonly Pad[], perSheet: string, hasCover: boolean): void {
  const leaves = pads.flatMap((pad) => leavesOf(sheets, pad, hasCover));
  drawCutSheets(sheets, LAYOUTS[perSheet] ?? FOUR_UP, leaves, (leaf, box) => leaf(box));
}

function leavesOf(sheets: Sheets, pad: Pad, hasCover: boolean): Leaf[] {
  const { event, player, power, board, variant, notation } = pad;
  const owner: Slip = { event, player, power, board, season: '', units: [] };
  const slips = pad.turns.map(
    ({ label }, index): Leaf =>
      (box) =>
        drawSlip(sheets, box, {
          ...owner,
          power: variant.rotation && index > 0 ? '' : power,
          // Blank slips are handed out loose, in any season.
          season: player ? label : '',
          units: index === 0 ? pad.units : [],
        }),
  );
  if (!hasCover) return slips;
  const cover: Leaf = (box) => drawPadCover(sheets, box, owner, notation);
  const back: Leaf = (box) => drawPadBack(sheets, box, notation);
  return [cover, ...slips, ...(isOnStandardMap(variant) ? [back] : [])];
}
