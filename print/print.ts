import { foldName } from '../diplomacy/names.ts';
import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import type { BoardId } from '../tournament/board.ts';
import { needBoard } from '../tournament/editing.ts';
import { findRound } from '../tournament/lookup.ts';
import type { PublicRound } from '../tournament/round.ts';
import type { Language } from '../words/language.ts';
import { findLanguage, languageCodes } from '../words/languages.ts';
import { anyOf, say, sentences } from '../words/message.ts';
import { type PrintDocument, SIDES, type Snapshot, type Sources } from './document.ts';
import { DOCUMENTS, findDocument } from './documents.ts';
import type { PaperId } from './paper.ts';
import { Sheets } from './sheets.ts';
import { PreviewSurface } from './surfaces/preview.ts';
import { NO_SURFACE, type Surface } from './surfaces/surface.ts';

export interface PrintOrder {
  readonly document: string;
  readonly round: number | null;
  /** One board alone, in place of the round. A document that is not `byBoard` takes no notice. */
  readonly board?: BoardId | null;
  readonly paper: PaperId;
  /** A code, since an order crosses to a worker thread. */
  readonly language: string;
  readonly choices: Snapshot['choices'];
}

interface Drawn {
  readonly pages: number;
  /** Characters that no font has. Each prints as a question mark. */
  readonly unprintable: readonly string[];
}

export interface Printed extends Drawn {
  readonly pdf: Uint8Array;
  /** The document’s name in its language, such as `order-pads.pdf`. */
  readonly fileName: string;
}

export interface Preview extends Drawn {
  /** Of the first page. */
  readonly svg: string;
}

/** An order that has been checked. */
interface Job {
  readonly document: PrintDocument;
  readonly paper: PaperId;
  readonly language: Language;
  readonly snapshot: Snapshot;
}

export async function print(sources: Sources, order: PrintOrder): Promise<Checked<Printed>> {
  const job = jobFor(sources, order);
  if (!job.ok) return job;
  const { document, language } = job.value;
  const title = say('{document}: {tournament}', {
    document: document.name,
    tournament: sources.view.tournament.name,
  });
  const { PdfSurface } = await import('./surfaces/pdf.ts');
  const surface = new PdfSurface(language.text(title), language.code);
  const drawn = draw(surface, job.value);
  const fileName = `${foldName(language.text(document.name)).replaceAll(' ', '-')}.pdf`;
  return accept({ ...drawn, fileName, pdf: await surface.finish() });
}

export function preview(sources: Sources, order: PrintOrder): Checked<Preview> {
  const job = jobFor(sources, order);
  if (!job.ok) return job;
  const { language } = job.value;
  const surface = new PreviewSurface(language.text(say('The first page')), language.code);
  return accept({ ...draw(surface, job.value), svg: surface.svg });
}

/** Null if it cannot be printed. */
export function countPages(sources: Sources, order: PrintOrder): number | null {
  const job = jobFor(sources, order);
  return job.ok ? draw(NO_SURFACE, job.value).pages : null;
}

function draw(surface: Surface, { document, paper, language, snapshot }: Job): Drawn {
  const sheets = new Sheets(paper, language, surface, snapshot.choices[SIDES.id] === 'both');
  if (document.bound) sheets.together(() => document.draw(sheets, snapshot));
  else document.draw(sheets, snapshot);
  return { pages: sheets.pages, unprintable: [...sheets.unprintable] };
}

function jobFor(sources: Sources, order: PrintOrder): Checked<Job> {
  const document = findDocument(order.document);
  if (!document) {
    const known = anyOf(DOCUMENTS.map(({ id }) => id));
    return refuse(
      'unknown-document',
      'document',
      say('There is no document called “{document}”. Choose {known}.', { document: order.document, known }),
    );
  }
  const language = findLanguage(order.language);
  if (!language)
    return refuse(
      'unknown-language',
      'language',
      say('There is no language “{language}”. Choose {known}.', {
        language: order.language,
        known: anyOf(languageCodes()),
      }),
    );
  const placed =
    document.byBoard && order.board ? needBoard(sources.view.tournament, order.board) : accept(null);
  if (!placed.ok) return placed;
  const round = roundFor(document, sources, placed.value?.round.number ?? order.round);
  if (!round.ok) return round;
  const choices = choicesFor(document, order.choices);
  if (!choices.ok) return choices;
  return accept({
    document,
    paper: order.paper,
    language,
    snapshot: { ...sources, round: round.value, board: placed.value?.board ?? null, choices: choices.value },
  });
}

function roundFor(
  document: PrintDocument,
  { view: { tournament } }: Sources,
  number: number | null,
): Checked<PublicRound | null> {
  if (document.round === 'none' || (number === null && document.round === 'optional')) return accept(null);
  if (number === null)
    return refuse('round-needed', 'round', say('This document is for one round. Choose a round.'));
  const round = findRound(tournament, number);
  if (!round)
    return refuse(
      'unknown-round',
      'round',
      say(
        'There is no round {round}: the tournament has {count, plural, one {# round} other {# rounds}}. Choose another.',
        { round: number, count: tournament.rounds.length },
      ),
    );
  if (document.round === 'seated' && round.boards.length === 0)
    return refuse(
      'no-boards',
      'round',
      say('Round {round} has no boards yet. Seat it first.', { round: number }),
    );
  return accept(round);
}

function choicesFor(
  { name, options: own }: PrintDocument,
  given: Snapshot['choices'],
): Checked<Snapshot['choices']> {
  const options = [...own, SIDES];
  const unknown = Object.keys(given).find((id) => !options.some((option) => option.id === id));
  if (unknown !== undefined) {
    const remedy = say('Use {known}.', { known: anyOf(options.map(({ id }) => id)) });
    return refuse(
      'unknown-option',
      unknown,
      sentences(
        say('{document}: there is no option “{option}”.', { document: name, option: unknown }),
        remedy,
      ),
    );
  }
  const chosen: Record<string, string> = {};
  for (const { id, choices, unchosen } of options) {
    if (unchosen && given[id] === undefined) continue;
    const known = choices.map(([choice]) => choice);
    const choice = given[id] ?? known[0] ?? '';
    if (!known.includes(choice))
      return refuse(
        'unknown-choice',
        id,
        say('{document}: “{option}” cannot be “{choice}”. Use {known}.', {
          document: name,
          option: id,
          choice,
          known: anyOf(known),
        }),
      );
    chosen[id] = choice;
  }
  return accept(chosen);
}
