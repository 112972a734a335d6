// Setting up further rankings.

import type { Outcome } from '../../tournament/change.ts';
import type { FurtherRanking } from '../../tournament/rules.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import { removeRanking, saveRanking } from '../../tournament/setup/rankings.ts';
import { describeRanking } from '../../tournament/standings/describe-rules.ts';
import { findRanking, underRanking } from '../../tournament/standings/rankings.ts';
import { workedTotal } from '../../tournament/standings/worked-total.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import type { Message } from '../../words/message.ts';
import type { WithMoves } from '../forms/rank-moves.ts';
import { onceMovesAreSeen, shownMoves } from '../forms/rank-moves.ts';
import type { TieBreakFields } from '../forms/tie-breaks.ts';
import { readTieBreaks, tieBreakFields } from '../forms/tie-breaks.ts';
import type { TotalFields } from '../forms/total.ts';
import { readTotal, totalFields } from '../forms/total.ts';
import { command } from '../http/actions.ts';
import { EDITED, field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { roundNumberChoices } from '../presenters/choices.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { settingsPage, settingsTabs } from './settings-tabs.ts';

export interface RankingListData extends Tabs, TieBreakFields, WithMoves {
  readonly rankings: readonly {
    readonly id: string;
    readonly name: string;
    readonly href: string;
    readonly edit: string;
    readonly rule: Message;
  }[];
  readonly edited: FurtherRanking | null;
  readonly version: string | null;
  readonly total: TotalFields;
  readonly awarded: number;
  readonly rounds: readonly Choice[];
  /** What the form would mean, or why it is refused. */
  readonly sentence: Message | null;
  readonly example: Message;
}

const RANKING_LIST = template<RankingListData>('director/rankings');

const RANKING = {
  ...EDITED,
  name: field.text,
  throughRound: field.optional(field.number),
  awarded: field.optional(field.number),
};

const toList = ({ tournament }: DirectorVisit): string => directorPath(tournament, 'ranking-list');

export const RANKING_LIST_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/ranking-list',
  access: 'director',
  page,
  actions: {
    save: command(
      {},
      (tournament, _, { form }) => onceMovesAreSeen(tournament, withTypedRanking(tournament, form), form),
      toList,
    ),
    remove: command({ id: field.raw }, removeRanking, toList),
  },
});

function withTypedRanking(tournament: Tournament, form: Form, unnamed = ''): Outcome {
  const typed = form.read(RANKING);
  if (!typed.ok) return typed;
  const total = readTotal(
    form,
    findRanking(tournament, typed.value.id ?? null)?.total ?? DEFAULT_RULES.total,
  );
  if (!total.ok) return total;
  const tieBreaks = readTieBreaks(form);
  if (!tieBreaks.ok) return tieBreaks;
  const former = findRanking(tournament, typed.value.id ?? null);
  return saveRanking(tournament, {
    ...typed.value,
    name: typed.value.name || unnamed,
    awarded: typed.value.awarded ?? 0,
    total: total.value,
    // A file may say that a ranking has no tie-breaks at all.
    tieBreaks: tieBreaks.value.length > 0 || former?.tieBreaks?.length === 0 ? tieBreaks.value : null,
  });
}

function page({ tournament, query, form }: DirectorVisit): Page {
  const edited =
    findRanking(tournament, form.raw('_form') === 'save' ? form.raw('id') : query.raw('edit')) ?? null;
  const typed = form.has('totalRule') ? withTypedRanking(tournament, form, '…') : null;
  const after = typed?.ok ? typed.value.tournament : tournament;
  const shown =
    (edited ? findRanking(after, edited.id) : after.rules.rankings[tournament.rules.rankings.length]) ?? null;
  const fault = typed && !typed.ok && form.has('_preview') ? typed.problem.message : null;
  return settingsPage(
    RANKING_LIST({
      tabs: settingsTabs(tournament, 'ranking-list'),
      rankings: tournament.rules.rankings.map((ranking) => ({
        id: ranking.id,
        name: ranking.name,
        href: directorPath(tournament, 'rankings', ranking.id),
        edit: `?${new URLSearchParams({ edit: ranking.id })}`,
        rule: describeRanking(tournament, ranking),
      })),
      edited,
      version: edited && versionOf(edited),
      total: totalFields(edited?.total ?? DEFAULT_RULES.total),
      ...tieBreakFields(edited?.tieBreaks ?? []),
      awarded: edited?.awarded ?? 1,
      rounds: roundNumberChoices(tournament, edited?.throughRound ?? null),
      sentence: fault ?? (shown && describeRanking(after, shown)),
      example: workedTotal(
        shown?.total ?? DEFAULT_RULES.total,
        (shown ? underRanking(after, shown) : after).rounds,
      ),
      moved: shownMoves(tournament, edited && typed),
    }),
  );
}
