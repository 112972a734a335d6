import type { PublicBoard } from '../../tournament/board.ts';
import { hasEnded } from '../../tournament/lookup.ts';
import { decimal, say } from '../../words/message.ts';
import { boardsToPrint, type Option, type PrintDocument, type Snapshot, yesOrNo } from '../document.ts';
import { drawCompactSheet } from '../pads/compact-sheet.ts';
import { blankPad, type Pad, padsOf, wantsSlips } from '../pads/pad.ts';
import { drawSlips } from '../pads/slips.ts';
import type { Sheets } from '../sheets.ts';

/** A choice for either of the first two prints slips, in place of the compact sheet. */
export const PAD_OPTIONS: readonly Option[] = [
  {
    id: 'per-sheet',
    label: say('Slips on each sheet'),
    unchosen: say('No slips: a compact sheet'),
    choices: [
      ['4', decimal(4)],
      ['2', decimal(2)],
      ['1', decimal(1)],
    ],
  },
  {
    id: 'cover',
    label: say('Covers, with help for writing orders'),
    unchosen: say('Only if there are slips'),
    choices: [
      ['yes', say('Slips with covers')],
      ['no', say('Slips without covers')],
    ],
  },
  yesOrNo('ended', say('Pads for boards that have ended'), 'yes'),
];

export const ORDER_PADS: PrintDocument = {
  id: 'order-pads',
  name: say('Order pads'),
  description: say(
    'A compact sheet that holds a player’s whole game, or a slip for each season. You can print blank ones before the event.',
  ),
  round: 'optional',
  public: true,
  byBoard: true,
  options: [
    ...PAD_OPTIONS,
    yesOrNo('blank', say('Blank forms'), 'no'),
    {
      id: 'copies',
      label: say('How many blank pads'),
      choices: [
        ['one', decimal(1)],
        ['players', say('One for each player')],
      ],
    },
    yesOrNo('dated', say('Seasons printed on blank sheets'), 'yes'),
  ],
  draw(sheets, snapshot) {
    drawPads(sheets, snapshot, snapshot.choices.blank === 'no' ? boardsToPrint(snapshot) : []);
    if (sheets.pages === 0) drawAsChosen(sheets, snapshot, blankPads(snapshot, sheets.language.code));
  },
};

export function drawPads(sheets: Sheets, snapshot: Snapshot, boards: readonly PublicBoard[]): void {
  const pads = boards
    .filter((board) => snapshot.choices.ended === 'yes' || !hasEnded(snapshot.view.tournament, board))
    .flatMap((board) => padsOf(snapshot, board));
  drawAsChosen(sheets, snapshot, pads);
}

function drawAsChosen(sheets: Sheets, snapshot: Snapshot, pads: readonly Pad[]): void {
  const { 'per-sheet': perSheet, cover } = snapshot.choices;
  if (wantsSlips(snapshot)) drawSlips(sheets, pads, perSheet ?? '4', cover !== 'no');
  else for (const pad of pads) drawCompactSheet(sheets, pad);
}

function blankPads(snapshot: Snapshot, language: string): Pad[] {
  const { choices, view } = snapshot;
  const dated = blankPad(snapshot, language);
  const undated = { ...dated, opensSmall: false, turns: dated.turns.map((turn) => ({ ...turn, label: '' })) };
  const players = view.tournament.players.filter(({ status }) => status === 'registered');
  const length = choices.copies === 'players' ? Math.max(1, players.length) : 1;
  return Array.from({ length }, () => (choices.dated === 'yes' ? dated : undated));
}
