import { checkDirectory } from '../../tournament/leagues/check.ts';
import type { Directory, League } from '../../tournament/leagues/directory.ts';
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
  };
  series_event: { series: string; slug: string; position: number };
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
  },
  subjectColumn: 'club',
  check: checkDirectory,
  toFacts: ({ people, apart, leagues }) => [
    ...people.map(({ id, name, wdrId }, position) => fact('person', { id, position, name, wdr_id: wdrId })),
    ...apart.map(([first, second], position) => fact('person_apart', { first, second, position })),
    ...leagues.flatMap(({ id, name, by, best, placePoints, tournaments }, position) => [
      fact('series', { id, position, name, measure: by, best, place_points: JSON.stringify(placePoints) }),
      ...tournaments.map((slug, position) => fact('series_event', { series: id, slug, position })),
    ]),
  ],
  fromFacts(_, rows) {
    const facts = new RowsByTable<DirectoryRows>(rows);
    return {
      people: facts.all('person').map(({ id, name, wdr_id }) => ({ id, name, wdrId: wdr_id })),
      apart: facts.all('person_apart').map(({ first, second }) => [first, second]),
      leagues: facts.all('series').map(({ id, name, measure, best, place_points }) => ({
        id,
        name,
        by: measure,
        best,
        placePoints: JSON.parse(place_points),
        tournaments: facts.where('series_event', 'series', id).map(({ slug }) => slug),
      })),
    };
  },
};
