import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { findRound } from '../tournament/lookup.ts';
import type { PublicRound } from '../tournament/round.ts';
import { anyOf, say } from '../words/message.ts';
import type { PrintDocument, Snapshot, Sources } from './document.ts';
import { DOCUMENTS, findDocument } from './documents.ts';
import type { PaperId } from './paper.ts';
import { Sheets } from './sheets.ts';
import { PreviewSurface } from './surfaces/preview.ts';
import type { Surface } from './surfaces/surface.ts';

export interface PrintOrder {
  readonly document: string;
  readonly round: number | null;
  readonly paper: PaperId;
  readonly choices: Snapshot['choices'];
}

interface Drawn {
  readonly pages: number;
  /** Characters that no font has. Each prints as a question mark. */
  readonly unprintable: readonly string[];
}

export interface Printed extends Drawn {
  readonly pdf: Uint8Array;
}

export interface Preview extends Drawn {
  /** Of the first page. */
  readonly svg: string;
}

export async function print(sources: Sources, order: PrintOrder): Promise<Checked<Printed>> {
  const { PdfSurface } = await import('./surfaces/pdf.ts');
  const surface = new PdfSurface(`${findDocument(order.document)?.name}: ${sources.view.tournament.name}`);
  const drawn = draw(surface, sources, order);
  return drawn.ok ? accept({ ...drawn.value, pdf: await surface.finish() }) : drawn;
}

export function preview(sources: Sources, order: PrintOrder): Checked<Preview> {
  const surface = new PreviewSurface();
  const drawn = draw(surface, sources, order);
  return drawn.ok ? accept({ ...drawn.value, svg: surface.svg }) : drawn;
}

function draw(surface: Surface, sources: Sources, order: PrintOrder): Checked<Drawn> {
  const document = findDocument(order.document);
  if (!document) {
    const known = anyOf(DOCUMENTS.map(({ id }) => id));
    return refuse(
      'unknown-document',
      'document',
      say('There is no document called “{document}”. Choose {known}.', { document: order.document, known }),
    );
  }
  const round = roundFor(document, sources, order.round);
  if (!round.ok) return round;
  const choices = choicesFor(document, order.choices);
  if (!choices.ok) return choices;
  const sheets = new Sheets(order.paper, surface);
  document.draw(sheets, { ...sources, round: round.value, choices: choices.value });
  return accept({ pages: sheets.pages, unprintable: [...sheets.unprintable] });
}

function roundFor(
  document: PrintDocument,
  { view: { tournament } }: Sources,
  number: number | null,
): Checked<PublicRound | null> {
  if (document.round === 'none' || (number === null && document.round === 'optional')) return accept(null);
  if (number === null)
    return refuse('round-needed', 'round', say('This is printed for one round. Choose which.'));
  const round = findRound(tournament, number);
  if (!round)
    return refuse(
      'unknown-round',
      'round',
      say('There is no round {number}: the tournament has {rounds}. Choose another.', {
        number,
        rounds: tournament.rounds.length,
      }),
    );
  if (document.round === 'seated' && round.boards.length === 0)
    return refuse('no-boards', 'round', say('Round {number} has no boards yet. Seat it first.', { number }));
  return accept(round);
}

function choicesFor(
  { name, options }: PrintDocument,
  given: Snapshot['choices'],
): Checked<Snapshot['choices']> {
  const stranger = Object.keys(given).find((id) => !options.some((option) => option.id === id));
  if (stranger !== undefined) {
    const remedy =
      options.length > 0
        ? say('Use {options}', { options: anyOf(options.map(({ id }) => id)) })
        : say('Leave it out');
    return refuse(
      'unknown-option',
      stranger,
      say('{name}: there is no option “{stranger}”. {remedy}.', { name, stranger, remedy }),
    );
  }
  const chosen: Record<string, string> = {};
  for (const { id, choices } of options) {
    const known = choices.map(([choice]) => choice);
    const choice = given[id] ?? known[0] ?? '';
    if (!known.includes(choice))
      return refuse(
        'unknown-choice',
        id,
        say('{name}: “{id}” cannot be “{choice}”. Use {known}.', { name, id, choice, known: anyOf(known) }),
      );
    chosen[id] = choice;
  }
  return accept(chosen);
}
