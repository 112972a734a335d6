// The page count beside a print button. A page never waits for one: its script asks again with `?counted`.
import { LRUCache } from 'lru-cache';
import { lastYear } from '../../diplomacy/result.ts';
import type { Sources } from '../../print/document.ts';
import type { PrintOrder } from '../../print/print.ts';
import { hasEnded } from '../../tournament/lookup.ts';
import { versionOf } from '../../tournament/version.ts';
import type { View } from '../../tournament/views/view.ts';
import { type Message, say } from '../../words/message.ts';
import { gamesInPlay } from '../games/in-play.ts';
import type { Visit } from '../http/visit.ts';

export interface PageCount {
  readonly id: string;
  /** Null until it has been counted. */
  readonly pages: Message | null;
}

const COUNTED = new LRUCache<string, number>({ max: 200 });

export function pagesInWords(pages: number, sides: string | undefined): Message {
  return sides === 'both'
    ? say(
        '{pages, plural, one {# page} other {# pages}} on {sheets, plural, one {# sheet} other {# sheets}}',
        {
          pages,
          sheets: Math.ceil(pages / 2),
        },
      )
    : say('{pages, plural, one {# page} other {# pages}}', { pages });
}

/** For blank forms and a round's papers. Whatever shows the standings is counted with its preview instead. */
export async function pageCounts(
  visit: Visit,
  orders: readonly PrintOrder[],
  view: View = visit.view,
): Promise<PageCount[]> {
  const { store, slowWork, isStaticSite } = visit.services;
  const games = view.isDirector ? await gamesInPlay(store, view.tournament.slug) : new Map();
  const sources: Sources = { ...NO_EXTRAS, view: { ...view }, games };
  const keyed = orders.map((order) => ({ order, key: keyOf(sources, order) }));
  const missing = keyed.filter(({ key }) => !COUNTED.has(key));
  if (missing.length > 0 && (visit.query.has('counted') || isStaticSite)) {
    // As a guest's work, so that it gives way to seating and printing.
    const counts = await slowWork.runForGuest('countPages', {
      sources,
      orders: missing.map(({ order }) => order),
    });
    for (const [index, { key }] of missing.entries()) COUNTED.set(key, counts[index] ?? 0);
  }
  return keyed.map(({ order, key }, index) => {
    const pages = COUNTED.get(key);
    return {
      id: `pages-${index}`,
      pages: pages === undefined ? null : pagesInWords(pages, order.choices.sides),
    };
  });
}

/** None of these adds a page. */
const NO_EXTRAS: Omit<Sources, 'view' | 'games'> = {
  address: null,
  hallAddress: null,
  wifi: null,
  playerLinks: new Map(),
  tableLinks: new Map(),
  clocks: [],
  logo: null,
};

/** All that can change the count. Play changes it only for pads, which start from the next season. */
function keyOf({ view: { tournament }, games }: Sources, order: PrintOrder): string {
  const { rules, variant, ownVariants, players, rounds } = tournament;
  const round = rounds.find(({ number }) => number === order.round);
  const hasPads =
    order.document === 'order-pads' || (order.document === 'round-pack' && order.choices.pads !== 'no');
  const boards = round?.boards.map((board) => [
    [board.id, board.variant, board.lastYear, board.seats],
    hasPads && [lastYear(board.result), hasEnded(tournament, board), games.get(board.id)?.nextMovement],
  ]);
  const people = players.map(({ name, club, status }) => [name, club, status]);
  return versionOf([
    order,
    rules.lastYear,
    variant,
    ownVariants,
    people,
    round?.lastYear,
    round?.attendance,
    boards,
  ]);
}
