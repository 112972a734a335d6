import { joined, type Message, say, type Words } from '../words/message.ts';
import { type Box, columns, rows } from './box.ts';
import type { Snapshot } from './document.ts';
import { INK } from './paper.ts';
import type { Sheets, TextStyle } from './sheets.ts';

const HEAD_HEIGHT = 50;
const GAP = 12;
const ASIDE: TextStyle = { size: 12, align: 'right' };

/** What a masthead and its gap take from the page. */
export const MASTHEAD_HEIGHT = HEAD_HEIGHT + GAP;

export interface Heading {
  readonly title: Words;
  /** Set to the right of the title. */
  readonly aside?: Words;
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
  const asideWidth = Math.min(sheets.textWidth(aside, ASIDE) + 1, head.width * 0.36);
  const [main, side] = columns(titleLine, ['rest', asideWidth], 12);
  const { name, venue } = view.tournament;
  sheets.text(joinDetails(name, venue), event, { size: 10, face: 'bold', ink: INK.soft });
  sheets.text(title, main, { size: 24, face: 'title' });
  sheets.text(aside, side, ASIDE);
  sheets.underline(head, { weight: 1.5, ink: INK.black });
  return body;
}

/** "Page 2 of 3", or nothing for a single page. */
export function pageLabel(index: number, count: number): Words {
  return count > 1 ? say('Page {page} of {count}', { page: index + 1, count }) : '';
}

export function joinDetails(...details: readonly Words[]): Message {
  return joined('  ·  ', details);
}
