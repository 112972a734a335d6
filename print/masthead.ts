import { say } from '../words/message.ts';
import { type Box, columns, rows } from './box.ts';
import type { Snapshot } from './document.ts';
import { INK } from './paper.ts';
import type { Sheets } from './sheets.ts';

const HEAD_HEIGHT = 50;
const GAP = 12;

/** What a masthead and its gap take from the page. */
export const MASTHEAD_HEIGHT = HEAD_HEIGHT + GAP;

export interface Heading {
  readonly title: string;
  /** Set to the right of the title. */
  readonly aside?: string;
}

/** Heads a page with the event and a title, and returns the room left below. */
export function masthead(
  sheets: Sheets,
  page: Box,
  { view, logo }: Snapshot,
  { title, aside = '' }: Heading,
): Box {
  const [head, body] = rows(page, [HEAD_HEIGHT, 'rest'], GAP);
  const [words, mark] = columns(head, ['rest', logo ? HEAD_HEIGHT + 10 : 0]);
  if (logo)
    sheets.surface.image(logo, { ...mark, x: mark.x + 10, width: HEAD_HEIGHT, height: HEAD_HEIGHT - 5 });
  const [event, titleLine] = rows(words, [14, 'rest']);
  const [main, side] = columns(titleLine, ['rest', aside ? head.width * 0.36 : 0], 8);
  const { name, venue } = view.tournament;
  sheets.text([name, venue].filter(Boolean).join('  ·  '), event, { size: 10, face: 'bold', ink: INK.soft });
  sheets.text(title, main, { size: 24, face: 'title' });
  sheets.text(aside, side, { size: 12, align: 'right' });
  sheets.underline(head, { weight: 1.5, ink: INK.black });
  return body;
}

/** "Page 2 of 3", or nothing for a single page. */
export function pageLabel(index: number, count: number): string {
  return count > 1 ? say('Page {index} of {count}', { index: index + 1, count }) : '';
}

export function joinDetails(...details: readonly string[]): string {
  return details.filter(Boolean).join('  ·  ');
}
