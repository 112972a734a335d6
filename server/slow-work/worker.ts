// What the worker thread can do. Each task loads its own code, so that seating never waits for the fonts.

import type { Checked } from '../../diplomacy/problem.ts';
import type { ReadEvent } from '../../formats/event-files.ts';
import type { SavedGame } from '../../formats/games/saved-game.ts';
import type { GameRequest } from '../../formats/games/uploaded-game.ts';
import type { Interpretation, SheetRequest } from '../../formats/sheets/interpret.ts';
import type { PlainRows } from '../../formats/tables/cells.ts';
import type { Sources } from '../../print/document.ts';
import type { FittedLogo } from '../../print/logo.ts';
import type { PaperId } from '../../print/paper.ts';
import type { Preview, Printed, PrintOrder } from '../../print/print.ts';
import type { Seating, SeatingRequest } from '../../seeding/request.ts';
import type { ReviewRequest, SheetReview } from '../presenters/sheet-review.ts';
import type { EventRequest, ReviewedEvent } from './event-reading.ts';

export async function seat(request: SeatingRequest): Promise<Checked<Seating>> {
  return (await import('../../seeding/seat-boards.ts')).seatBoards(request);
}

export async function print({
  sources,
  order,
}: {
  sources: Sources;
  order: PrintOrder;
}): Promise<Checked<Printed>> {
  return (await import('../../print/print.ts')).print(sources, order);
}

export async function preview({
  sources,
  orders,
}: {
  sources: Sources;
  orders: readonly PrintOrder[];
}): Promise<Checked<Preview>[]> {
  const printing = await import('../../print/print.ts');
  return orders.map((order) => printing.preview(sources, order));
}

export async function countPages({
  sources,
  orders,
}: {
  sources: Sources;
  orders: readonly PrintOrder[];
}): Promise<(number | null)[]> {
  const printing = await import('../../print/print.ts');
  return orders.map((order) => printing.countPages(sources, order));
}

export async function testPage({
  paper,
  language,
}: {
  paper: PaperId;
  language: string;
}): Promise<Uint8Array> {
  const { ENGLISH, findLanguage } = await import('../../words/languages.ts');
  return (await import('../../print/test-page.ts')).printTestPage(paper, findLanguage(language) ?? ENGLISH);
}

export async function unprintable(names: readonly string[]): Promise<string[]> {
  const { isPrintable } = await import('../../print/fonts.ts');
  return names.filter((name) => !isPrintable(name));
}

export async function readEvent(request: EventRequest): Promise<Checked<ReadEvent>> {
  return (await import('./event-reading.ts')).readEvent(request);
}

export async function reviewEvent(request: EventRequest): Promise<Checked<ReviewedEvent>> {
  return (await import('./event-reading.ts')).reviewEvent(request);
}

export async function readGame(request: GameRequest): Promise<Checked<SavedGame>> {
  return (await import('../../formats/games/uploaded-game.ts')).readGameFiles(request);
}

export async function fitLogo(base64: string): Promise<FittedLogo | null> {
  return (await import('../../print/logo.ts')).fitLogo(base64);
}

export async function readSheet(request: SheetRequest): Promise<Checked<Interpretation>> {
  return (await import('../../formats/sheets/interpret.ts')).interpretSheet(request);
}

export async function writeWorkbook(rows: PlainRows): Promise<Uint8Array> {
  return (await import('../../formats/tables/xlsx.ts')).formatXlsx(rows);
}

export async function reviewSheet(request: ReviewRequest): Promise<Checked<SheetReview>> {
  return (await import('../presenters/sheet-review.ts')).reviewSheet(request);
}
