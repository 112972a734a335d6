// Further rankings, and the race for the cut or the top board.

import { qualifiedBy } from '../../tournament/stages/qualified.ts';
import { declinersOf } from '../../tournament/stages/stage.ts';
import { describeRanking } from '../../tournament/standings/describe-rules.ts';
import { findRanking } from '../../tournament/standings/rankings.ts';
import type { Message } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import type { Visit } from '../http/visit.ts';
import type { ShownRace } from '../presenters/race.ts';
import { shownRace } from '../presenters/race.ts';
import type { StandingsTable } from '../presenters/standings.ts';
import { standingsTable, withQualified } from '../presenters/standings.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import type { StandingsHead } from './standings-page.ts';
import { standingsPage } from './standings-page.ts';

export interface RankingData extends StandingsHead {
  readonly table: StandingsTable;
  readonly rule: Message;
}

export interface RaceData extends StandingsHead {
  readonly race: ShownRace | null;
}

const RANKING = template<RankingData>('public/ranking');
const RACE = template<RaceData>('public/race');

export function rankingPage(visit: Visit): Page {
  const { view, tournament } = visit;
  const ranking = found(findRanking(tournament, visit.param('ranking')), 'page');
  const page = standingsPage(visit, ranking, (head, { rankings }) => {
    const table = found(
      rankings.find((one) => one.ranking.id === ranking.id),
      'page',
    );
    const qualified = qualifiedBy(tournament, ranking.id, table.rows, (kind) =>
      view.isDirector ? declinersOf(view.tournament, kind) : new Set(),
    );
    return RANKING({
      ...head,
      provisional: table.provisional,
      table: withQualified(standingsTable(view, table), qualified),
      rule: describeRanking(tournament, ranking),
    });
  });
  return { ...page, title: ranking.name };
}

export function racePage(visit: Visit): Page {
  return standingsPage(visit, 'race', (head) => RACE({ ...head, race: shownRace(visit.view) }));
}
