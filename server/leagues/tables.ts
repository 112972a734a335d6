// What the public sees across tournaments. Each event comes through its public view, so what it hides stays hidden.

import { readDirectory } from '../../db/directory.ts';
import { foldName } from '../../diplomacy/names.ts';
import { careerOf } from '../../tournament/leagues/career.ts';
import { findPerson, type League, wdrAddress } from '../../tournament/leagues/directory.ts';
import { leagueTable } from '../../tournament/leagues/league-table.ts';
import { columnFormat, formatRank } from '../../tournament/standings/figures.ts';
import { PUBLIC } from '../../tournament/views/audience.ts';
import type { View } from '../../tournament/views/view.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { allOf, decimal, type Message, ordinal, say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { playerPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { type PowerLines, powerLine } from '../presenters/power-results.ts';
import type { StandingsTable } from '../presenters/standings.ts';
import { publicTournaments } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

/** Events whose results are not public yet. */
type Hidden = readonly { readonly name: string }[];

export interface LeagueData {
  readonly league: League;
  readonly events: readonly {
    readonly number: number;
    readonly slug: string;
    readonly name: string;
    readonly provisional: boolean;
  }[];
  readonly hidden: Hidden;
  /** Names that are listed more than once. */
  readonly split: Message | null;
  readonly table: StandingsTable;
}

export interface PersonData extends PowerLines {
  readonly wdr: string | null;
  readonly events: readonly {
    readonly name: string;
    readonly href: string;
    readonly place: Message;
    readonly total: Message;
    readonly provisional: boolean;
  }[];
  readonly hidden: Hidden;
  readonly headToHead: ReturnType<typeof careerOf>['headToHead'];
}

const LEAGUE = template<LeagueData>('leagues/league');
const PERSON = template<PersonData>('leagues/person');

export const TABLE_ROUTES: readonly Route[] = [
  ...pageRoutes({ path: '/series/:series', access: 'public', cached: true, page: leaguePage }),
  ...pageRoutes({ path: '/people/:person', access: 'public', cached: true, page: personPage }),
];

async function publicEvents({ services }: PublicVisit): Promise<View[]> {
  return (await publicTournaments(services)).map((tournament) => viewOf(tournament, PUBLIC));
}

async function leaguePage(visit: PublicVisit): Promise<Page> {
  const directory = await readDirectory(visit.services.store);
  const league = found(
    directory.leagues.find(({ id }) => id === visit.param('series')),
    'league',
  );
  const { events, hidden, rows, split } = leagueTable(league, directory, await publicEvents(visit));
  const format = columnFormat(rows.map(({ total }) => total));
  const lines = rows.map((row) => {
    const first = row.results.find((result) => result !== null);
    const isSplit = !row.person && split.some((name) => foldName(name) === foldName(row.name));
    return {
      id: '',
      provisional: false,
      rank: formatRank(row),
      name: row.name,
      remark: isSplit ? say('not linked across tournaments') : null,
      href: row.person
        ? `/people/${encodeURIComponent(row.person.id)}`
        : first
          ? playerPath(first, first.player)
          : '',
      total: format(row.total),
      rounds: row.results.map((result) =>
        result ? [{ points: format(result.points), dropped: !result.counted }] : [],
      ),
    };
  });
  return {
    title: league.name,
    body: LEAGUE({
      league,
      events: events.map((event, index) => ({ ...event, number: index + 1 })),
      hidden,
      split: split.length > 0 ? allOf(split) : null,
      table: {
        columns: events.map((_, index) => say('Event {number}', { number: index + 1 })),
        rows: lines,
        provisional: false,
      },
    }),
  };
}

async function personPage(visit: PublicVisit): Promise<Page> {
  const directory = await readDirectory(visit.services.store);
  const person = found(findPerson(directory, visit.param('person')), 'person');
  const { events, hidden, byPower, headToHead } = careerOf(person.id, await publicEvents(visit), directory);
  return {
    title: person.name,
    body: PERSON({
      wdr: wdrAddress(person),
      hidden,
      headToHead,
      events: events.map((event) => ({
        name: event.name,
        href: playerPath(event, event.player.id),
        place: placeIn(event),
        total: decimal(event.total, 2),
        provisional: event.provisional,
      })),
      powers: byPower.map((power) => powerLine(power.variant, power)),
    }),
  };
}

function placeIn({ rank, shared, field }: { rank: number | null; shared: boolean; field: number }): Message {
  if (rank === null) return say('Unranked');
  const values = { place: ordinal(rank), players: field };
  return shared ? say('Joint {place} of {players}', values) : say('{place} of {players}', values);
}
