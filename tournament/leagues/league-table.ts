import { foldName } from '../../diplomacy/names.ts';
import { comparePoints } from '../../scoring/score.ts';
import { rankedByTotal } from '../standings/equals.ts';
import { type Directory, findPerson, type League, type Person } from './directory.ts';
import { type EventName, eventName, type LeagueEvent } from './event.ts';
import { spannedPoints, type Worth, worthOf } from './place-points.ts';
import { byDate, type PlacedEvent, type Placing, placedElsewhere, placedHere } from './placings.ts';

export interface LeagueColumn extends PlacedEvent {
  /** It matters only in a league by size. */
  readonly worth: Worth;
}

export interface LeagueResult extends Placing {
  readonly slug: string | null;
  /** What it is worth in the league, whether or not it is among the best that are `counted`. */
  readonly points: number;
  readonly counted: boolean;
}

interface Totalled {
  /** Null for an entry that is linked to nobody: it has a row to itself, since a name proves nothing. */
  readonly person: Person | null;
  readonly name: string;
  readonly total: number;
  /** They have a place at enough events to win. */
  readonly mayWin: boolean;
  /** One for each of the table's events: null where they did not play. */
  readonly results: readonly (LeagueResult | null)[];
}

export interface LeagueRow extends Totalled {
  readonly rank: number;
  readonly shared: boolean;
}

export interface LeagueTable {
  /** The league's tournaments in its own order, then the events that were run elsewhere. */
  readonly events: readonly LeagueColumn[];
  /** Left out, because their standings are hidden. */
  readonly hidden: readonly EventName[];
  /** Left out, because they were run elsewhere and so have no totals for a league by score. */
  readonly withoutTotals: readonly PlacedEvent[];
  /** Slugs that the league names and that were not among the events given. */
  readonly missing: readonly string[];
  readonly rows: readonly LeagueRow[];
  /** Names with several rows that may be one person's, since one of them is linked to nobody. */
  readonly split: readonly string[];
}

interface Entrant extends Pick<LeagueRow, 'person' | 'name'> {
  readonly results: Map<LeagueColumn, Omit<LeagueResult, 'counted'>>;
}

/** Events outside the league are ignored. Unranked players earn nothing. */
export function leagueTable(
  league: League,
  directory: Directory,
  events: readonly LeagueEvent[],
): LeagueTable {
  const bySlug = new Map(events.map((event) => [event.tournament.slug, event]));
  const listed = league.tournaments.flatMap((slug) => bySlug.get(slug) ?? []);
  const here = listed.filter(({ standings }) => standings !== null).map(placedHere);
  const elsewhere = byDate(directory.outsideEvents.filter(({ leagues }) => leagues.includes(league.id))).map(
    placedElsewhere,
  );
  const columns = [...here, ...(league.by === 'score' ? [] : elsewhere)].map((event) => ({
    ...event,
    worth: worthOf(league, event.boards),
  }));
  const totals = entrantsOf(league, directory, columns).map((entrant) => totalled(entrant, league, columns));
  return {
    events: columns,
    hidden: listed.filter(({ standings }) => standings === null).map(eventName),
    withoutTotals: league.by === 'score' ? elsewhere : [],
    missing: league.tournaments.filter((slug) => !bySlug.has(slug)),
    rows: ranked(totals),
    split: splitNames(totals),
  };
}

/** First place goes to the best total among those who may win. Everyone else follows by total. */
function ranked(totals: readonly Totalled[]): LeagueRow[] {
  const byTotal = (rows: readonly Totalled[]): LeagueRow[] => rankedByTotal(rows, ({ name }) => name);
  const [leader] = byTotal(totals.filter(({ mayWin }) => mayWin));
  const wins = ({ mayWin, total }: Totalled): boolean =>
    mayWin && leader !== undefined && comparePoints(total, leader.total) === 0;
  const winners = byTotal(totals.filter(wins));
  const others = byTotal(totals.filter((row) => !wins(row)));
  return [...winners, ...others.map((row) => ({ ...row, rank: row.rank + winners.length }))];
}

/** Two who played in one event are two people. */
function splitNames(rows: readonly Totalled[]): string[] {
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

function entrantsOf(league: League, directory: Directory, events: readonly LeagueColumn[]): Entrant[] {
  const entrants = new Map<Person | Placing, Entrant>();
  for (const event of events) {
    for (const placing of event.placings) {
      const person = findPerson(directory, placing.person) ?? null;
      const entrant: Entrant = entrants.get(person ?? placing) ?? {
        person,
        name: person?.name ?? placing.name,
        results: new Map(),
      };
      entrants.set(person ?? placing, entrant);
      // An imported file may link two entries to one person. The better comes first, and stands.
      if (entrant.results.has(event)) continue;
      entrant.results.set(event, { ...placing, slug: event.slug, points: pointsFor(league, event, placing) });
    }
  }
  return [...entrants.values()];
}

/** Players who share a place share the points of the places that they span. */
function pointsFor(league: League, { worth }: LeagueColumn, { place, equals, score }: Placing): number {
  if (league.by === 'score') return score;
  return spannedPoints(league, worth.points, place, equals).reduce((sum, points) => sum + points, 0) / equals;
}

function totalled(
  { person, name, results }: Entrant,
  { best, leastEvents }: League,
  events: readonly LeagueColumn[],
): Totalled {
  const counted = [...results.values()]
    .sort((a, b) => comparePoints(a.points, b.points))
    .slice(0, best ?? results.size);
  return {
    person,
    name,
    total: counted.reduce((sum, { points }) => sum + points, 0),
    mayWin: results.size >= (leastEvents ?? 1),
    results: events.map((event) => {
      const result = results.get(event);
      return result ? { ...result, counted: counted.includes(result) } : null;
    }),
  };
}
