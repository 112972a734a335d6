import { checkDirectory } from '../../tournament/leagues/check.ts';
import type { Directory, League, OutsideEvent } from '../../tournament/leagues/directory.ts';
import { type Fact, RowsByTable } from './fact.ts';
import type { Mapping } from './mapping.ts';

/** A server has one directory. No slug starts with a slash, so its history stands apart. */
export const DIRECTORY = '/club';

/** The tables call a league a series, and the directory a club. */
type DirectoryRows = {
  person: { id: string; position: number; name: string; wdr_id: string };
  person_apart: { first: string; second: string; position: number };
  series: {
    id: string;
    position: number;
    name: string;
    measure: League['by'];
    best: number | null;
    place_points: string;
    least_events: number | null;
    per_board: number;
    largest_rounds: number | null;
    most_worth: number | null;
    next_percent: number;
    least_points: number;
  };
  series_event: { series: string; slug: string; position: number };
  person_merged: { former: string; person: string; position: number };
  outside_event: { id: string; position: number; name: string; date: string; boards: string; pasted: string };
  outside_place: { event: string; position: number; place: number; name: string; person: string | null };
  series_outside: { event: string; series: string; position: number };
};

function fact<Table extends keyof DirectoryRows>(table: Table, row: DirectoryRows[Table]): Fact {
  return { table, row };
}

export const DIRECTORY_MAPPING: Mapping<Directory> = {
  keys: {
    person: ['id'],
    person_apart: ['first', 'second'],
    series: ['id'],
    series_event: ['series', 'slug'],
    person_merged: ['former'],
    outside_event: ['id'],
    outside_place: ['event', 'position'],
    series_outside: ['event', 'series'],
  },
  subjectColumn: 'club',
  check: checkDirectory,
  toFacts: ({ people, apart, merged, leagues, outsideEvents }) => [
    ...people.map(({ id, name, wdrId }, position) => fact('person', { id, position, name, wdr_id: wdrId })),
    ...apart.map(([first, second], position) => fact('person_apart', { first, second, position })),
    ...merged.map(({ former, person }, position) => fact('person_merged', { former, person, position })),
    ...leagues.flatMap(leagueFacts),
    ...outsideEvents.flatMap(outsideEventFacts),
  ],
  fromFacts(_, rows) {
    const facts = new RowsByTable<DirectoryRows>(rows);
    return {
      people: facts.all('person').map(({ id, name, wdr_id }) => ({ id, name, wdrId: wdr_id })),
      apart: facts.all('person_apart').map(({ first, second }) => [first, second]),
      merged: facts.all('person_merged').map(({ former, person }) => ({ former, person })),
      leagues: facts.all('series').map((row) => ({
        id: row.id,
        name: row.name,
        by: row.measure,
        best: row.best,
        placePoints: JSON.parse(row.place_points),
        leastEvents: row.least_events,
        perBoard: row.per_board,
        largestRounds: row.largest_rounds,
        mostWorth: row.most_worth,
        nextPercent: row.next_percent,
        leastPoints: row.least_points,
        tournaments: facts.where('series_event', 'series', row.id).map(({ slug }) => slug),
      })),
      outsideEvents: facts.all('outside_event').map(({ id, name, date, boards, pasted }) => ({
        id,
        name,
        date,
        boards: JSON.parse(boards),
        pasted,
        leagues: facts.where('series_outside', 'event', id).map(({ series }) => series),
        places: facts
          .where('outside_place', 'event', id)
          .map(({ place, name, person }) => ({ place, name, person })),
      })),
    };
  },
};

function leagueFacts(league: League, position: number): Fact[] {
  return [
    fact('series', {
      id: league.id,
      position,
      name: league.name,
      measure: league.by,
      best: league.best,
      place_points: JSON.stringify(league.placePoints),
      least_events: league.leastEvents,
      per_board: league.perBoard,
      largest_rounds: league.largestRounds,
      most_worth: league.mostWorth,
      next_percent: league.nextPercent,
      least_points: league.leastPoints,
    }),
    ...league.tournaments.map((slug, position) =>
      fact('series_event', { series: league.id, slug, position }),
    ),
  ];
}

function outsideEventFacts(
  { id, name, date, boards, pasted, leagues, places }: OutsideEvent,
  position: number,
): Fact[] {
  return [
    fact('outside_event', { id, position, name, date, boards: JSON.stringify(boards), pasted }),
    ...leagues.map((series, position) => fact('series_outside', { event: id, series, position })),
    ...places.map(({ place, name, person }, position) =>
      fact('outside_place', { event: id, position, place, name, person }),
    ),
  ];
}
