// What the public sees across tournaments. Each event comes through its public view, so what it hides stays hidden.

import { readDirectory } from '../../db/directory.ts';
import { foldName } from '../../diplomacy/names.ts';
import { comparePoints } from '../../scoring/score.ts';
import { careerOf } from '../../tournament/leagues/career.ts';
import { findPerson, type League, wdrAddress } from '../../tournament/leagues/directory.ts';
import type { LeagueColumn, LeagueResult, LeagueRow } from '../../tournament/leagues/league-table.ts';
import { leagueTable } from '../../tournament/leagues/league-table.ts';
import {
  placeName,
  placeWorking,
  ruleInWords,
  worthInWords,
} from '../../tournament/leagues/league-wording.ts';
import { columnFormat, formatRank } from '../../tournament/standings/figures.ts';
import { PUBLIC } from '../../tournament/views/audience.ts';
import type { View } from '../../tournament/views/view.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { allOf, decimal, joined, type Message, moment, ordinal, say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { playerPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import type { Arithmetic } from '../presenters/board.ts';
import { type PowerLines, powerLine } from '../presenters/power-results.ts';
import type { StandingsTable } from '../presenters/standings.ts';
import { publicTournaments } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

/** Events whose results are not public yet. */
type Hidden = readonly { readonly name: string }[];

export interface LeagueData {
  readonly rule: Message;
  /** It would push the table off a phone's screen. */
  readonly isRuleLong: boolean;
  /** Set while nobody has enough events to win. */
  readonly noWinner: boolean;
  readonly events: readonly (Arithmetic & {
    readonly number: number;
    /** Null for an event that was run elsewhere. */
    readonly slug: string | null;
    readonly name: string;
    readonly details: Message;
    readonly provisional: boolean;
    readonly unfinished: boolean;
  })[];
  readonly withoutTotals: readonly { readonly name: string }[];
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
  readonly elsewhere: readonly {
    readonly name: string;
    readonly details: Message;
    readonly place: Message;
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
  const { events, hidden, withoutTotals, rows, split } = leagueTable(
    league,
    directory,
    await publicEvents(visit),
  );
  const format = columnFormat(rows.map(({ total }) => total));
  const [leader] = rows;
  const lines = rows.map((row) => {
    const isPassedOver = !row.mayWin && leader !== undefined && comparePoints(row.total, leader.total) <= 0;
    const isSplit = !row.person && split.some((name) => foldName(name) === foldName(row.name));
    return {
      id: '',
      provisional: false,
      rank: formatRank(row),
      name: row.name,
      remark:
        isSplit || isPassedOver
          ? joined(' · ', [
              isSplit && say('not linked across tournaments'),
              isPassedOver && say('too few events to win'),
            ])
          : null,
      href: pathOf(row),
      total: format(row.total),
      rounds: row.results.map((result) =>
        result ? [{ points: format(result.points), dropped: !result.counted }] : [],
      ),
    };
  });
  return {
    title: league.name,
    body: LEAGUE({
      rule: ruleInWords(league),
      isRuleLong: league.by !== 'score',
      noWinner: leader?.mayWin === false,
      events: events.map((event, index) => ({
        ...event,
        number: index + 1,
        details: joined(' · ', [
          event.slug === null && runElsewhere(event),
          league.by === 'size' && worthInWords(league, event.worth),
        ]),
        terms:
          league.by === 'score'
            ? []
            : termsOf(
                league,
                event,
                rows.map(({ name, results }) => ({ name, result: results[index] })),
                format,
              ),
      })),
      withoutTotals,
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

/** Someone who is linked to nobody has one result, and so that event's page. */
function pathOf({ person, results }: LeagueRow): string {
  if (person) return `/people/${encodeURIComponent(person.id)}`;
  const column = results.findIndex((result) => result !== null);
  const { slug, player } = results[column] ?? {};
  return slug && player ? playerPath({ slug }, player) : `#event-${column + 1}`;
}

/** What each place at one event earned, the winner first. */
function termsOf(
  league: League,
  { worth }: LeagueColumn,
  people: readonly { readonly name: string; readonly result: LeagueResult | null | undefined }[],
  format: (points: number) => Message,
): Arithmetic['terms'] {
  return people
    .flatMap(({ name, result }) => (result ? { ...result, name } : []))
    .sort((a, b) => a.place - b.place)
    .map((result) => ({
      label: joined(' · ', [placeName(result), result.name]),
      working: placeWorking(league, worth.points, result) ?? '',
      points: format(result.points),
      dropped: !result.counted,
    }));
}

function runElsewhere({ date }: { readonly date: string }): Message {
  return joined(' · ', [say('Run elsewhere'), date && moment(Date.parse(date), 'date', 'UTC')]);
}

async function personPage(visit: PublicVisit): Promise<Page> {
  const directory = await readDirectory(visit.services.store);
  const person = found(findPerson(directory, visit.param('person')), 'person');
  const { events, elsewhere, hidden, byPower, headToHead } = careerOf(
    person.id,
    await publicEvents(visit),
    directory,
  );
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
      elsewhere: elsewhere.map((event) => ({
        name: event.name,
        details: runElsewhere(event),
        place: placeName(event),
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
