import { type Notation, notationFor } from '../../adjudicator/notation.ts';
import { comparePhases, type Phase, phaseLabel } from '../../adjudicator/phase.ts';
import type { Unit } from '../../diplomacy/map/unit.ts';
import { UNITS_AT_OPENING } from '../../diplomacy/map/unit.ts';
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { homeCentreTotal } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { boardsInTableOrder, boardTitle, calledSeats, variantTitle } from '../../tournament/board-call.ts';
import { ordersLanguage, variantOf } from '../../tournament/lookup.ts';
import { decimal, say, type Words } from '../../words/message.ts';
import type { Box } from '../box.ts';
import type { GameInPlay } from '../document.ts';
import { type Option, type PrintDocument, type Snapshot, yesOrNo } from '../document.ts';
import { drawCutSheets, type Layout } from '../imposition.ts';
import { joinDetails } from '../masthead.ts';
import { drawSlip, type Slip } from '../order-slip.ts';
import { drawPadBack, drawPadCover } from '../pad-cover.ts';
import type { Sheets } from '../sheets.ts';
import { yearsToPrint } from '../years.ts';

const FOUR_UP: Layout = { across: 2, down: 2, page: 'portrait' };
const LAYOUTS: Readonly<Record<string, Layout>> = {
  1: { across: 1, down: 1, page: 'portrait' },
  2: { across: 2, down: 1, page: 'landscape' },
  4: FOUR_UP,
};

export const PAD_OPTIONS: readonly Option[] = [
  {
    id: 'per-sheet',
    label: say('Slips on each sheet'),
    choices: [
      ['4', decimal(4)],
      ['2', decimal(2)],
      ['1', decimal(1)],
    ],
  },
  yesOrNo('cover', say('Covers, with help for writing orders'), 'yes'),
];

export const ORDER_PADS: PrintDocument = {
  id: 'order-pads',
  name: say('Order pads'),
  description: say(
    'A slip for every player and season. Cut the stack, then join the piles from left to right and top to bottom.',
  ),
  round: 'optional',
  public: true,
  options: [...PAD_OPTIONS, yesOrNo('blank', say('Blank forms'), 'no')],
  draw(sheets, snapshot) {
    const { round, choices } = snapshot;
    drawPads(sheets, snapshot, round && choices.blank === 'no' ? boardsInTableOrder(round) : []);
  },
};

type Leaf = (sheets: Sheets, box: Box) => void;

/** With no boards, or nobody on them, one blank pad. */
export function drawPads(sheets: Sheets, snapshot: Snapshot, boards: readonly PublicBoard[]): void {
  const personal = boards.flatMap((board) => boardLeaves(snapshot, board));
  const leaves = personal.length > 0 ? personal : blankLeaves(snapshot, sheets.language.code);
  drawCutSheets(sheets, LAYOUTS[snapshot.choices['per-sheet'] ?? ''] ?? FOUR_UP, leaves, (leaf, box) =>
    leaf(sheets, box),
  );
}

function blankLeaves(snapshot: Snapshot, language: string): Leaf[] {
  const { tournament } = snapshot.view;
  const blank: Slip = { event: tournament.name, player: '', power: '', board: '', season: '', units: [] };
  return padOf(
    snapshot,
    variantOf(tournament),
    notationFor(language, { unmistakable: true }),
    blank,
    seasonsOf(snapshot).map(() => blank),
  );
}

function boardLeaves(snapshot: Snapshot, board: PublicBoard): Leaf[] {
  const { tournament } = snapshot.view;
  const variant = variantOf(tournament, board);
  const game = snapshot.games.get(board.id);
  const seasons = seasonsOf(snapshot, board, game);
  const units = unitsToOrder(variant, game);
  // Players copy what they see, so it must be what this board's order reader expects.
  const notation = notationFor(ordersLanguage(tournament, board), { unmistakable: true });
  return calledSeats(tournament, board)
    .filter((seat) => seat.player !== null)
    .flatMap(({ name, power, powerName }) => {
      const owner = {
        event: tournament.name,
        player: name,
        power: power === null ? '' : powerName,
        board: joinDetails(boardTitle(board), variantTitle(tournament, board)),
        season: '',
        units: [],
      };
      const own = units
        .filter((unit) => unit.power === power)
        .map(notation.unit)
        .sort();
      return padOf(
        snapshot,
        variant,
        notation,
        owner,
        seasons.map((season, index) => ({
          ...owner,
          power: variant.rotation && index > 0 ? '' : owner.power,
          season,
          units: index === 0 ? own : [],
        })),
      );
    });
}

/** What stands on the board when the first slip is written, where that is known. */
function unitsToOrder(variant: Variant, game: GameInPlay | undefined): readonly Unit[] {
  if (game) return game.isMovement ? game.position.units : [];
  return isOnStandardMap(variant) && homeCentreTotal(variant) > 0 ? UNITS_AT_OPENING : [];
}

function padOf(
  { choices }: Snapshot,
  variant: Variant,
  notation: Notation,
  owner: Slip,
  slips: readonly Slip[],
): Leaf[] {
  const leaves = slips.map(
    (slip): Leaf =>
      (sheets, box) =>
        drawSlip(sheets, box, slip),
  );
  if (choices.cover === 'no') return leaves;
  const cover: Leaf = (sheets, box) => drawPadCover(sheets, box, owner, notation);
  const back: Leaf = (sheets, box) => drawPadBack(sheets, box, notation);
  return [cover, ...leaves, ...(isOnStandardMap(variant) ? [back] : [])];
}

/** Two turns lead to each count. Where counts are years apart, the turns go by year and not by season. */
function seasonsOf(snapshot: Snapshot, board?: PublicBoard, game?: GameInPlay): Words[] {
  const { yearsBetweenCounts } = variantOf(snapshot.view.tournament, board);
  const years = yearsToPrint(snapshot, board);
  if (yearsBetweenCounts > 1)
    return years.flatMap((year) => [String(year - Math.floor(yearsBetweenCounts / 2)), String(year)]);
  const all = years.flatMap((year) =>
    (['spring', 'fall'] as const).map((season): Phase => ({ year, season, kind: 'movement' })),
  );
  if (!game) return all.map(phaseLabel);
  const next = all.findIndex((phase) => comparePhases(phase, game.nextMovement) === 0);
  return (next < 0 ? [game.nextMovement] : all.slice(next)).map(phaseLabel);
}
