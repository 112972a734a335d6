// The standings and their kin, which the public and the director each see through their own view.

import { powerBars } from '../../pictures/charts/power-bars.ts';
import { rankChart } from '../../pictures/charts/rank-chart.ts';
import { awardsOf } from '../../tournament/awards/given.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import { bestCountryTables } from '../../tournament/standings/best-countries.ts';
import { resultsByPower } from '../../tournament/standings/by-power.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import { formatRank, scoredRounds, standingsFormat } from '../../tournament/standings/figures.ts';
import { rankHistory, standingsAfter } from '../../tournament/standings/history.ts';
import { missingFacts } from '../../tournament/standings/missing-facts.ts';
import type { Standings } from '../../tournament/standings/standings.ts';
import { say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { boardPath, directorPath, publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { chipOf } from '../presenters/power.ts';
import { powerLine } from '../presenters/power-results.ts';
import { bestCountryLines, standingsTable, teamLines } from '../presenters/standings.ts';
import type { Page } from '../rendering/page.ts';

const LEADERS_CHARTED = 7;

const PAGES: Readonly<Record<string, (visit: Visit) => Page>> = {
  standings: playersPage,
  'standings/after/:round': playersPage,
  teams: teamsPage,
  'best-countries': bestCountriesPage,
  statistics: statisticsPage,
};

export const STANDINGS_ROUTES: readonly Route[] = Object.entries(PAGES).flatMap(([path, page]) => [
  ...pageRoutes({ path: `/t/:slug/${path}`, access: 'public', cached: true, page }),
  ...pageRoutes({ path: `/director/t/:slug/${path}`, access: 'director', page }),
]);

/** What these pages share: their tabs, and a word in place of the figures while those are hidden. */
export function standingsPage(
  { view, tournament }: Visit,
  tab: string,
  template: string,
  dataOf: (standings: Standings) => object,
): Page {
  const { standings, isDirector } = view;
  const { secrecy } = tournament.rules;
  const tabs = [
    { step: 'standings', label: say('Players') },
    ...(tournament.teams.length > 0 ? [{ step: 'teams', label: say('Teams') }] : []),
    { step: 'best-countries', label: say('Awards') },
    { step: 'statistics', label: say('Charts') },
    ...(isDirector
      ? [
          { step: 'awards', label: say('Give awards') },
          { step: 'adjustments', label: say('Bonuses') },
        ]
      : []),
  ];
  const pathOf = isDirector ? directorPath : publicPath;
  return {
    template: standings ? template : 'public/hidden',
    title: say('Standings'),
    section: 'standings',
    live: true,
    data: {
      tabs: tabs.map(({ step, label }) => ({ label, href: pathOf(tournament, step), current: step === tab })),
      provisional: standings?.provisional,
      frozen: !isDirector && secrecy === 'frozen',
      secret: isDirector && secrecy !== 'live',
      announced: view.announced.toReversed(),
      ...(standings && dataOf(standings)),
    },
  };
}

function playersPage(visit: Visit): Page {
  const { view, tournament } = visit;
  const after = visit.param('round') ? visit.round.number : null;
  const pathOf = view.isDirector ? directorPath : publicPath;
  return standingsPage(visit, 'standings', 'public/standings', (latest) => {
    const earlier = scoredRounds(latest).slice(0, -1);
    const standings =
      after === null
        ? latest
        : standingsAfter(
            tournament,
            found(
              scoredRounds(latest).find((round) => round === after),
              say('round in the standings'),
            ),
          );
    return {
      after,
      moments: earlier.length > 0 && [
        ...earlier.map((round) => ({
          label: round,
          href: pathOf(tournament, 'standings', 'after', round),
          current: round === after,
        })),
        {
          label: latest.provisional ? say('Now') : scoredRounds(latest).at(-1),
          href: pathOf(tournament, 'standings'),
          current: after === null,
        },
      ],
      table: standingsTable(view, standings),
      rule: describeRules(tournament),
      bestCountries: bestCountryLines(tournament, standings),
      warnings: view.isDirector && missingFacts(tournament).map(({ message }) => message),
    };
  });
}

function teamsPage(visit: Visit): Page {
  const { rules, rounds } = visit.tournament;
  return standingsPage(visit, 'teams', 'public/teams', (standings) => ({
    teams: teamLines(visit.tournament, standings),
    bestOf: rules.teamGames,
    rounds: rounds
      .filter((round) => round.teamRound)
      .map(({ number }) => number)
      .join(', '),
  }));
}

function bestCountriesPage(visit: Visit): Page {
  const { tournament } = visit;
  const variant = variantOf(tournament);
  return standingsPage(visit, 'best-countries', 'public/best-countries', (standings) => {
    const format = standingsFormat(standings);
    const tables = bestCountryTables(tournament, standings);
    return {
      awards: awardsOf(tournament, standings).map(({ name, winners, detail }) => ({
        name,
        detail,
        winners: winners.map((winner) => winner.name).join(', '),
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
    };
  });
}

function statisticsPage(visit: Visit): Page {
  const { tournament } = visit;
  return standingsPage(visit, 'statistics', 'public/statistics', (standings) => {
    const history = rankHistory(tournament);
    const results = resultsByPower(tournament, standings);
    return {
      ranks: history.length > 0 && rankChart(history.slice(0, LEADERS_CHARTED)),
      bars: powerBars(results),
      powers: results.map((power) => powerLine(variantOf(tournament), power)),
    };
  });
}
