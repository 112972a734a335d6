// A league's events in one shape, whether they were run here or elsewhere.
import type { PlayerId } from '../player.ts';
import type { OutsideEvent, PersonId } from './directory.ts';
import { type LeagueEvent, participants } from './event.ts';

export interface Placing {
  readonly person: PersonId | null;
  readonly name: string;
  /** Null at an event that was run elsewhere. */
  readonly player: PlayerId | null;
  readonly place: number;
  /** How many have this place, themselves included. */
  readonly equals: number;
  /** Their total at the event. An event that was run elsewhere has none. */
  readonly score: number;
}

export interface PlacedEvent {
  /** Null for an event that was run elsewhere, and only such an event may have a `date`. */
  readonly slug: string | null;
  readonly name: string;
  readonly date: string;
  /** A board is in play. */
  readonly provisional: boolean;
  /** A round is in play or still to come. */
  readonly unfinished: boolean;
  /** How many in each round. */
  readonly boards: readonly number[];
  /** Best first. */
  readonly placings: readonly Placing[];
}

/** Places and size both come from the standings that the reader may see, so they can tell nothing more. */
export function placedHere(event: LeagueEvent): PlacedEvent {
  const { slug, name, rounds } = event.tournament;
  const field = participants(event);
  const games = field.flatMap((row) => row.games);
  const boardsIn = (round: number): number =>
    new Set(games.filter((game) => game.round === round).map(({ boardId }) => boardId)).size;
  return {
    slug,
    name,
    date: '',
    provisional: event.standings?.provisional ?? false,
    unfinished: rounds.some(({ state }) => state !== 'finished'),
    boards: rounds.map(({ number }) => boardsIn(number)).filter((count) => count > 0),
    placings: withEquals(
      field.flatMap(({ player: { id, name, person }, rank, total }) =>
        rank === null ? [] : { person, name, player: id, place: rank, score: total },
      ),
    ),
  };
}

export function placedElsewhere({ name, date, boards, places }: OutsideEvent): PlacedEvent {
  const placings = withEquals(places.map((place) => ({ ...place, player: null, score: 0 })));
  return { slug: null, name, date, provisional: false, unfinished: false, boards, placings };
}

/** The earliest first, then those with no date in the order in which they were added. */
export function byDate(events: readonly OutsideEvent[]): OutsideEvent[] {
  const dated = events.filter(({ date }) => date).sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
  return [...dated, ...events.filter(({ date }) => !date)];
}

function withEquals(placings: readonly Omit<Placing, 'equals'>[]): Placing[] {
  const counts = new Map<number, number>();
  for (const { place } of placings) counts.set(place, (counts.get(place) ?? 0) + 1);
  return placings.map((placing) => ({ ...placing, equals: counts.get(placing.place) ?? 1 }));
}
