// What a document says on each page, without the cost of making a PDF and reading it back.
import type { Sources } from '../../print/document.ts';
import { countPages, type PrintOrder } from '../../print/print.ts';
import { Sheets } from '../../print/sheets.ts';
import { NO_SURFACE } from '../../print/surfaces/surface.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';

export function sourcesOf(tournament: Tournament, games: Sources['games'] = new Map()): Sources {
  const link = { url: 'http://192.168.1.20:1901/p/abcdefghijklmnopqrstuv', code: 'BCDF-GHJK' };
  return {
    view: viewOf(tournament, DIRECTOR),
    address: 'http://192.168.1.20:1901',
    playerLinks: new Map(tournament.players.map(({ id }) => [id, link])),
    tableLinks: new Map([['b1', link]]),
    games,
    clocks: [],
    logo: null,
  };
}

export function orderOf(document: string, order: Partial<PrintOrder> = {}): PrintOrder {
  return { document, round: 1, paper: 'a4', language: 'en', choices: {}, ...order };
}

/** Each page's pieces of text, with a bar after each. An empty back is an empty string. */
export function wordsOn(sources: Sources, order: PrintOrder) {
  const pages: string[] = [];
  const { text } = Sheets.prototype;
  const surface = { ...NO_SURFACE };
  // Not spies, which would keep every one of some hundred thousand calls.
  Sheets.prototype.text = function (this: Sheets, words) {
    pages[pages.length - 1] += `${this.language.text(words)}|`;
  };
  const drawn = (...given) => given.at(-1)();
  Object.assign(NO_SURFACE, { page: () => pages.push(''), stamp: drawn, upsideDown: drawn });
  try {
    countPages(sources, order);
  } finally {
    Sheets.prototype.text = text;
    Object.assign(NO_SURFACE, surface);
  }
  return pages;
}
