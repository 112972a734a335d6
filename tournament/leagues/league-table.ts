import { foldName } from '../../diplomacy/names.ts';
import { comparePoints } from '../../scoring/score.ts';
import type { PlayerId } from '../player.ts';
import { rankedByTotal } from '../standings/equals.ts';
import type { StandingRow } from '../standings/standings.ts';
import { type Directory, findPerson, type League, type Person } from './directory.ts';
import { type EventName, eventName, type LeagueEvent, participants } from './event.ts';

interface LeagueResult {
  readonly slug: string;
  readonly player: PlayerId;
  /** Their rank and total at the event. */
  readonly place: number;
  readonly score: number;
  /** What it is worth in the league, whether or not it is among the best that are `counted`. */
  readonly points: number;
  readonly counted: boolean;
}

interface LeagueRow {
  readonly rank: number;
  readonly shared: boolean;
  /** Null for an entry that is linked to nobody: it has a row to itself, since a name proves nothing. */
  readonly person: Person | null;
  readonly name: string;
  readonly total: number;
  /** One for each of the table's events: null where they did not play. */
  readonly results: readonly (LeagueResult | null)[];
}

interface LeagueTable {
  /** The columns, in the order of the league. */
  readonly events: readonly (EventName & { readonly provisional: boolean })[];
  /** Left out, because their standings are hidden. */
  readonly hidden: readonly EventName[];
  /** Slugs that the league names and that were not among the events given. */
  readonly missing: readonly string[];
  readonly rows: readonly LeagueRow[];
  /** Names with several rows that may be one person's, since one of them is linked to nobody. */
  readonly split: readonly string[];
}

interface Entrant extends Pick<LeagueRow, 'person' | 'name'> {
  readonly results: Omit<LeagueResult, 'counted'>[];
}

/** Events outside the league are ignored. Unranked players earn nothing. */
export function leagueTable(
  league: League,
  directory: Directory,
  events: readonly LeagueEvent[],
): LeagueTable {
  const bySlug = new Map(events.map((event) => [event.tournament.slug, event]));
  const listed = league.tournaments.flatMap((slug) => bySlug.get(slug) ?? []);
  const shown = listed.filter(({ standings }) => standings !== null);
  const totals = entrantsOf(league, directory, shown).map((entrant) => totalled(entrant, league, shown));
  return {
    events: shown.map((event) => ({
      ...eventName(event),
      provisional: event.standings?.provisional ?? false,
    })),
    hidden: listed.filter(({ standings }) => standings === null).map(eventName),
    missing: league.tournaments.filter((slug) => !bySlug.has(slug)),
    rows: rankedByTotal(totals, ({ name }) => name),
    split: splitNames(totals),
  };
}

/** Two who played in one event are two people. */
function splitNames(rows: readonly Omit<LeagueRow, 'rank' | 'shared'>[]): string[] {
  const folded = rows.map((row) => ({ ...row, key: foldName(row.name) }));
  const split = folded.filter(
    (row) =>
      !row.person &&
      folded.some(
        (other) =>
          other.key === row.key && other.results.every((result, event) => !result || !row.results[event]),
      ),
  );
  return [...new Map(split.map(({ key, name }) => [key, name])).values()];
}

function entrantsOf(league: League, directory: Directory, events: readonly LeagueEvent[]): Entrant[] {
  const entrants = new Map<unknown, Entrant>();
  for (const event of events) {
    const { slug } = event.tournament;
    const field = participants(event);
    for (const row of field) {
      const { player, rank: place, total: score } = row;
      if (place === null) continue;
      const person = findPerson(directory, player.person) ?? null;
      const entrant = entrants.get(person ?? row) ?? {
        person,
        name: person?.name ?? player.name,
        results: [],
      };
      entrants.set(person ?? row, entrant);
      // An imported file may link two entries to one person. The better comes first, and stands.
      if (entrant.results.some((result) => result.slug === slug)) continue;
      const points = league.by === 'score' ? score : pointsForPlace(league, place, field);
      entrant.results.push({ slug, player: player.id, place, score, points });
    }
  }
  return [...entrants.values()];
}

/** Players who share a place share the points of the places that they span. */
function pointsForPlace({ placePoints }: League, place: number, field: readonly StandingRow[]): number {
  const equals = field.filter(({ rank }) => rank === place).length;
  return placePoints.slice(place - 1, place - 1 + equals).reduce((sum, points) => sum + points, 0) / equals;
}

function totalled(
  { person, name, results }: Entrant,
  { best }: League,
  events: readonly LeagueEvent[],
): Omit<LeagueRow, 'rank' | 'shared'> {
  const counted = results
    .toSorted((a, b) => comparePoints(a.points, b.points))
    .slice(0, best ?? results.length);
  return {
    person,
    name,
    total: counted.reduce((sum, { points }) => sum + points, 0),
    results: events.map(({ tournament }) => {
      const result = results.find(({ slug }) => slug === tournament.slug);
      return result ? { ...result, counted: counted.includes(result) } : null;
    }),
  };
}
