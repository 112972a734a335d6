// Print buttons away from the Print page. Each carries its whole order, so it prints what its count said.
import type { PrintDocument } from '../../print/document.ts';
import { ORDER_PADS } from '../../print/documents/order-pads.ts';
import { ROUND_PACK } from '../../print/documents/round-pack.ts';
import { SCORE_SHEETS } from '../../print/documents/score-sheets.ts';
import { TABLE_SIGNS } from '../../print/documents/table-signs.ts';
import type { PrintOrder } from '../../print/print.ts';
import { hasEnded } from '../../tournament/lookup.ts';
import { type Message, say } from '../../words/message.ts';
import { directorPath } from '../http/paths.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { type PageCount, pageCounts } from './page-counts.ts';
import { orderIn, rememberedOptions, type Subject } from './remembered.ts';

export interface PrintButton {
  readonly label: Message;
  readonly to: string;
  readonly document: string;
  readonly fields: readonly { readonly name: string; readonly value: string }[];
  readonly count: PageCount | null;
}

export interface PrintButtons {
  readonly printButtons: readonly PrintButton[];
}

type Offer = readonly [label: Message, order: PrintOrder];

type Ordering = (document: PrintDocument, fixed?: PrintOrder['choices']) => PrintOrder;

/** The pack comes first. Neither button prints pads for a board that has ended. */
export async function roundButtons(visit: DirectorVisit): Promise<PrintButton[]> {
  const { round, tournament } = visit;
  const order = await ordering(visit, { round: round.number });
  const isInPlay = round.boards.some((board) => !hasEnded(tournament, board));
  const pack = order(ROUND_PACK, isInPlay ? { ended: 'no' } : { pads: 'no' });
  if (pack.choices.pads !== 'no')
    return buttons(visit, [[say('Print the round’s pack, with order pads'), pack]]);
  const pads: Offer = [say('Print the order pads'), order(ORDER_PADS, { blank: 'no', ended: 'no' })];
  return buttons(visit, [[say('Print the round’s pack'), pack], ...(isInPlay ? [pads] : [])]);
}

export async function boardButtons(visit: DirectorVisit): Promise<PrintButton[]> {
  const { round, board } = visit.placed;
  const order = await ordering(visit, { round: round.number, board: board.id });
  return buttons(visit, [
    [say('Print this board’s part of the pack'), order(ROUND_PACK, { ended: 'no' })],
    [say('Print the score sheet'), order(SCORE_SHEETS, { blank: 'no' })],
    [say('Print the order pads'), order(ORDER_PADS, { blank: 'no', ended: 'yes' })],
    [say('Print the full-size sign'), order(TABLE_SIGNS)],
  ]);
}

/** Blank, since nobody is seated yet. They run to the last year of `round`, or else of the event. */
export async function homeButtons(visit: DirectorVisit, round: number | null = null): Promise<PrintButton[]> {
  const order = await ordering(visit, { round });
  const players = Math.max(
    1,
    visit.tournament.players.filter(({ status }) => status === 'registered').length,
  );
  const label = say(
    'Print {players, plural, one {a blank order pad} other {blank order pads for # players}}',
    {
      players,
    },
  );
  return buttons(visit, [[label, order(ORDER_PADS, { blank: 'yes', copies: 'players', dated: 'yes' })]]);
}

async function ordering(visit: DirectorVisit, subject: Subject): Promise<Ordering> {
  const remembered = await rememberedOptions(visit);
  return (document, fixed = {}) => {
    const order = orderIn(visit, remembered, document, subject);
    return { ...order, choices: { ...order.choices, ...fixed } };
  };
}

async function buttons(visit: DirectorVisit, offers: readonly Offer[]): Promise<PrintButton[]> {
  const counts = await pageCounts(
    visit,
    offers.map(([, order]) => order),
  );
  const to = directorPath(visit.tournament, 'print');
  return offers.map(([label, order], index) => ({
    label,
    to,
    document: order.document,
    fields: fieldsOf(order),
    count: counts[index] ?? null,
  }));
}

/** As the Print page names them. */
function fieldsOf({ document, round, board, paper, language, choices }: PrintOrder): PrintButton['fields'] {
  const { sides, ...own } = choices;
  const prefixed = Object.entries({ ...own, language }).map(([name, value]) => [
    `${document}.${name}`,
    value,
  ]);
  return [...Object.entries({ round, board, paper, sides }), ...prefixed].map(([name, value]) => ({
    name: String(name),
    value: String(value ?? ''),
  }));
}
