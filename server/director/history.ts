import { writeClocks } from '../../db/clocks.ts';
import { writeGame } from '../../db/games.ts';
import { parseSubject } from '../../db/journal.ts';
import type { Receipt } from '../../db/ledger.ts';
import { readLog, subjectOf } from '../../db/log.ts';
import { NO_SUCH_CHANGE, undoIn, undoing } from '../../db/undo.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { LOCKED } from '../../tournament/locking.ts';
import { say } from '../../words/message.ts';
import { done } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { historyLines } from '../presenters/history.ts';
import type { Page } from '../rendering/page.ts';

const PAGE_LENGTH = 100;

export const HISTORY_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/history',
  access: 'director',
  page,
  actions: { undo: async (visit) => done(await undo(visit), () => pageOfChange(visit)) },
});

/** Only ever one of this tournament's own pages. */
function pageOfChange({ form, tournament }: DirectorVisit): string | undefined {
  return form.raw('back').startsWith(`${directorPath(tournament)}/`) ? form.raw('back') : undefined;
}

async function undo(visit: DirectorVisit): Promise<Checked<Receipt>> {
  const { store } = visit.services;
  const revision = visit.form.number('revision') || 0;
  const subject = (await subjectOf(store.database, revision)) ?? '';
  const { slug, kind, board } = parseSubject(subject);
  if (slug !== visit.tournament.slug) return NO_SUCH_CHANGE;
  if (kind === null) return store.tournaments.undo(slug, visit.nextAuthor(), revision);
  if (visit.tournament.locked) return LOCKED;
  if (kind === 'games')
    return writeGame(store, slug, board, visit.nextAuthor(), undoing(store.games.mapping, subject, revision));
  if (kind === 'clocks')
    return writeClocks(
      store,
      slug,
      visit.nextAuthor(),
      visit.services.now(),
      undoing(store.clocks.mapping, subject, revision),
    );
  if (kind === 'screens') return undoIn(store.screens, subject, visit.nextAuthor(), revision);
  return undoIn(store.logos, subject, visit.nextAuthor(), revision);
}

async function page({ services, tournament, query }: DirectorVisit): Promise<Page> {
  const before = query.number('before') || Number.MAX_SAFE_INTEGER;
  const games = query.has('games');
  const entries = await readLog(services.store.database, tournament.slug, {
    before,
    limit: PAGE_LENGTH + 1,
    games,
  });
  const shown = entries.slice(0, PAGE_LENGTH);
  return {
    template: 'director/history',
    title: say('History'),
    section: 'history',
    data: {
      games,
      entries: historyLines(shown),
      older: entries.length > PAGE_LENGTH && shown.at(-1)?.revision,
    },
  };
}
