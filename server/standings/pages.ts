// The standings of players, teams and powers.

import { powerBars } from '../../pictures/charts/power-bars.ts';
import { rankChart } from '../../pictures/charts/rank-chart.ts';
import { awardsOf } from '../../tournament/awards/given.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import { bestCountryTables } from '../../tournament/standings/best-country-tables.ts';
import { resultsByPower } from '../../tournament/standings/by-power.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import { describeTeams } from '../../tournament/standings/describe-teams.ts';
import { formatRank, scoredRounds, standingsFormat } from '../../tournament/standings/figures.ts';
import { rankHistory, standingsAfter } from '../../tournament/standings/history.ts';
import { missingFacts } from '../../tournament/standings/missing-facts.ts';
import { listOf, type Message, say, type Words } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { boardPath, directorPath, publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { type Chip, chipOf } from '../presenters/power.ts';
import { type PowerLines, powerLine } from '../presenters/power-results.ts';
import {
  type BestCountries,
  bestCountryLines,
  type StandingsTable,
  standingsTable,
  type TeamLine,
  teamLines,
} from '../presenters/standings.ts';
import type { Tab } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { racePage, rankingPage } from './stage-pages.ts';
import { type StandingsHead, standingsPage } from './standings-page.ts';

export interface StandingsData extends StandingsHead, Warnings, BestCountries {
  /** Links to the standings after each round. */
  readonly moments: readonly Tab[];
  readonly table: StandingsTable;
  readonly rule: Words;
}

export interface TeamStandingsData extends StandingsHead {
  readonly rule: Message;
  readonly teams: readonly TeamLine[];
}

interface PowerGame {
  readonly rank: Words;
  readonly player: string;
  readonly name: string;
  readonly href: string;
  readonly centres: number;
  readonly score: Words;
  readonly provisional: boolean;
}

export interface BestCountriesData extends StandingsHead {
  readonly awards: readonly { readonly name: Words; readonly detail: Words; readonly winners: Message }[];
  readonly powers: readonly { readonly chip: Chip; readonly games: readonly PowerGame[] }[];
}

export interface StatisticsData extends StandingsHead, PowerLines {
  /** Both are charts. */
  readonly ranks: string | null;
  readonly bars: string;
}

const STANDINGS = template<StandingsData>('public/standings');
const TEAMS = template<TeamStandingsData>('public/teams');
const BEST_COUNTRIES = template<BestCountriesData>('public/best-countries');
const STATISTICS = template<StatisticsData>('public/statistics');

const LEADERS_CHARTED = 7;

const PAGES: Readonly<Record<string, (visit: Visit) => Page>> = {
  standings: playersPage,
  'standings/after/:round': playersPage,
  'rankings/:ranking': rankingPage,
  race: racePage,
  teams: teamsPage,
  'best-countries': bestCountriesPage,
  statistics: statisticsPage,
};

export const STANDINGS_ROUTES: readonly Route[] = Object.entries(PAGES).flatMap(([path, page]) => [
  ...pageRoutes({ path: `/t/:slug/${path}`, access: 'public', cached: true, page }),
  ...pageRoutes({ path: `/director/t/:slug/${path}`, access: 'director', page }),
]);

function playersPage(visit: Visit): Page {
  const { view, tournament } = visit;
  const after = visit.param('round') ? visit.round.number : null;
  const pathOf = view.isDirector ? directorPath : publicPath;
  return standingsPage(visit, 'standings', (head, latest) => {
    const earlier = scoredRounds(latest).slice(0, -1);
    const standings =
      after === null
        ? latest
        : standingsAfter(
            tournament,
            found(
              scoredRounds(latest).find((round) => round === after),
              'round in the standings',
            ),
          );
    const moments = [
      ...earlier.map((round) => ({
        label: String(round),
        href: pathOf(tournament, 'standings', 'after', round),
        current: round === after,
      })),
      {
        label: latest.provisional ? say('Now') : String(scoredRounds(latest).at(-1)),
        href: pathOf(tournament, 'standings'),
        current: after === null,
      },
    ];
    return STANDINGS({
      ...head,
      after,
      moments: earlier.length > 0 ? moments : [],
      table: standingsTable(view, standings),
      rule: describeRules(tournament),
      bestCountries: bestCountryLines(tournament, standings),
      warnings: view.isDirector ? missingFacts(tournament).map(({ message }) => message) : [],
    });
  });
}

function teamsPage(visit: Visit): Page {
  const { tournament } = visit;
  return standingsPage(visit, 'teams', (head, standings) =>
    TEAMS({ ...head, rule: describeTeams(tournament), teams: teamLines(tournament, standings) }),
  );
}

function bestCountriesPage(visit: Visit): Page {
  const { tournament } = visit;
  const variant = variantOf(tournament);
  return standingsPage(visit, 'best-countries', (head, standings) => {
    const format = standingsFormat(standings);
    const tables = bestCountryTables(tournament, standings);
    return BEST_COUNTRIES({
      ...head,
      awards: awardsOf(tournament, standings).map(({ name, winners, detail }) => ({
        name,
        detail,
        winners: listOf(winners.map((winner) => winner.name)),
      })),
      powers: variant.sides.map(({ id }) => ({
        chip: chipOf(variant, id),
        games: (tables[id] ?? []).map((row) => ({
          rank: formatRank(row),
          player: row.player.id,
          name: playerName(tournament, row.player.id),
          href: boardPath(tournament, { name: row.game.boardName }),
          centres: row.game.centres,
          score: format(row.game.score.points),
          provisional: row.game.provisional,
        })),
      })),
    });
  });
}

function statisticsPage(visit: Visit): Page {
  const { tournament } = visit;
  return standingsPage(visit, 'statistics', (head, standings) => {
    const history = rankHistory(tournament);
    const results = resultsByPower(tournament, standings);
    const options = { render: visit.language.text };
    return STATISTICS({
      ...head,
      ranks: history.length > 0 ? rankChart(history.slice(0, LEADERS_CHARTED), options) : null,
      bars: powerBars(results, options),
      powers: results.map((power) => powerLine(variantOf(tournament), power)),
    });
  });
}
