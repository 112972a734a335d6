// What the public sees across tournaments. Each event comes through its public view, so its secrets keep.

import { readDirectory } from '../../db/directory.ts';
import { foldName } from '../../diplomacy/names.ts';
import { careerOf } from '../../tournament/leagues/career.ts';
import { findPerson, wdrAddress } from '../../tournament/leagues/directory.ts';
import { leagueTable } from '../../tournament/leagues/league-table.ts';
import { columnFormat, formatRank } from '../../tournament/standings/figures.ts';
import { PUBLIC } from '../../tournament/views/audience.ts';
import type { View } from '../../tournament/views/view.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { allOf, decimal, ordinal, say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { playerPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { powerLine } from '../presenters/power-results.ts';
import type { Page } from '../rendering/page.ts';

export const TABLE_ROUTES: readonly Route[] = [
  ...pageRoutes({ path: '/series/:series', access: 'public', cached: true, page: leaguePage }),
  ...pageRoutes({ path: '/people/:person', access: 'public', cached: true, page: personPage }),
];

async function publicEvents({ services }: PublicVisit): Promise<View[]> {
  return (await services.store.tournaments.readAll()).map((tournament) => viewOf(tournament, PUBLIC));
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
    return {
      rank: formatRank(row),
      name: row.name,
      remark:
        !row.person &&
        split.some((name) => foldName(name) === foldName(row.name)) &&
        say('not linked across events'),
      href: row.person
        ? `/people/${encodeURIComponent(row.person.id)}`
        : first && playerPath(first, first.player),
      total: format(row.total),
      rounds: row.results.map((result) =>
        result ? [{ points: format(result.points), dropped: !result.counted }] : [],
      ),
    };
  });
  return {
    template: 'leagues/league',
    title: league.name,
    data: {
      league,
      events: events.map((event, index) => ({ ...event, number: index + 1 })),
      hidden,
      split: allOf(split),
      table: { column: say('Event'), rounds: events.map((_, index) => index + 1), rows: lines },
    },
  };
}

async function personPage(visit: PublicVisit): Promise<Page> {
  const directory = await readDirectory(visit.services.store);
  const person = found(findPerson(directory, visit.param('person')), 'person');
  const { events, hidden, byPower, headToHead } = careerOf(person.id, await publicEvents(visit), directory);
  return {
    template: 'leagues/person',
    title: person.name,
    data: {
      wdr: wdrAddress(person),
      hidden,
      headToHead,
      events: events.map((event) => ({
        name: event.name,
        href: playerPath(event, event.player.id),
        place:
          event.rank === null
            ? say('Unranked')
            : say('{value}{rank} of {field}', {
                value: event.shared ? say('Joint ') : '',
                rank: ordinal(event.rank),
                field: event.field,
              }),
        total: decimal(event.total, 2),
        provisional: event.provisional,
      })),
      powers: byPower.map((power) => powerLine(power.variant, power)),
    },
  };
}
