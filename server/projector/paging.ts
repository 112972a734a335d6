import { paged } from '../../print/box.ts';
import type { Screen } from '../../tournament/room/screens.ts';
import type { Language } from '../../words/language.ts';
import { type Message, say, type Words } from '../../words/message.ts';
import type { PublicVisit } from '../http/visit.ts';
import type { Filled } from '../rendering/template.ts';
import { type NamesData, SLIDE, type Slide } from './slide.ts';

/** As many as can be read from the back of a hall. */
export const PER_SLIDE = {
  names: 20,
  boards: 3,
  compactBoards: 8,
  clocks: 4,
  headlines: 2,
  announced: 4,
} as const;

const LONG_TEXT = 120;

export type Slides = (visit: PublicVisit, screen: Screen, language: Language) => Slide[] | Promise<Slide[]>;

export function saying(heading: Message, text: Words): Slide[] {
  return [
    { heading, body: SLIDE.saying({ text, isLong: typeof text === 'string' && text.length > LONG_TEXT }) },
  ];
}

/** In so many parts, whose lengths differ by one at most. */
export function evenly<T>(items: readonly T[], parts: number): T[][] {
  const start = (part: number): number => Math.ceil((part * items.length) / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(start(part), start(part + 1)));
}

export function pagedSlides<T>(
  heading: Words,
  items: readonly T[],
  perSlide: number,
  bodyOf: (items: readonly T[], page: number) => Filled,
): Slide[] {
  const pages = paged(items, perSlide);
  return pages.map((shown, page) => ({
    heading:
      pages.length > 1
        ? say('{heading} · {page} of {pages}', { heading, page: page + 1, pages: pages.length })
        : heading,
    body: bodyOf(shown, page),
  }));
}

export function nameSlides(heading: Words, names: NamesData['items']): Slide[] {
  return pagedSlides(heading, names, PER_SLIDE.names, (items) => SLIDE.names({ items }));
}
