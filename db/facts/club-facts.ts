import { checkClub } from '../../tournament/club/check.ts';
import type { Club, Series } from '../../tournament/club/club.ts';
import { type Fact, Shelves } from './fact.ts';
import type { Mapping } from './mapping.ts';

/** There is one club to a server. No slug starts with a slash, so its history stands apart. */
export const CLUB = '/club';

type ClubRows = {
  person: { id: string; position: number; name: string; wdr_id: string };
  person_apart: { first: string; second: string; position: number };
  series: {
    id: string;
    position: number;
    name: string;
    measure: Series['by'];
    best: number | null;
    place_points: string;
  };
  series_event: { series: string; slug: string; position: number };
};

function fact<Table extends keyof ClubRows>(table: Table, row: ClubRows[Table]): Fact {
  return { table, row };
}

export const CLUB_MAPPING: Mapping<Club> = {
  keys: {
    person: ['id'],
    person_apart: ['first', 'second'],
    series: ['id'],
    series_event: ['series', 'slug'],
  },
  subjectColumn: 'club',
  check: checkClub,
  toFacts: ({ people, apart, series }) => [
    ...people.map(({ id, name, wdrId }, position) => fact('person', { id, position, name, wdr_id: wdrId })),
    ...apart.map(([first, second], position) => fact('person_apart', { first, second, position })),
    ...series.flatMap(({ id, name, by, best, placePoints, tournaments }, position) => [
      fact('series', { id, position, name, measure: by, best, place_points: JSON.stringify(placePoints) }),
      ...tournaments.map((slug, position) => fact('series_event', { series: id, slug, position })),
    ]),
  ],
  fromFacts(_, rows) {
    const facts = new Shelves<ClubRows>(rows);
    return {
      people: facts.all('person').map(({ id, name, wdr_id }) => ({ id, name, wdrId: wdr_id })),
      apart: facts.all('person_apart').map(({ first, second }) => [first, second]),
      series: facts.all('series').map(({ id, name, measure, best, place_points }) => ({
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
