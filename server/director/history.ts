import { writeClocks } from '../../db/clocks.ts';
import { writeGame } from '../../db/games.ts';
import { parseSubject } from '../../db/journal.ts';
import type { Receipt } from '../../db/ledger.ts';
import { readLog, subjectOf } from '../../db/log.ts';
import { NO_SUCH_CHANGE, undoIn, undoing } from '../../db/undo.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { LOCKED } from '../../tournament/locking.ts';
import { say } from '../../words/message.ts';
import { action, done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { type History, historyLines } from '../presenters/history.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

export interface HistoryData extends History {
  readonly games: boolean;
  /** The revision before which the next page starts. */
  readonly older: number | null;
}

const HISTORY = template<HistoryData>('director/history');

const PAGE_LENGTH = 100;

export const HISTORY_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/history',
  access: 'director',
  page,
  actions: {
    undo: action({ revision: field.number, back: field.raw }, async (visit, { revision, back }) =>
      done(await undo(visit, revision), () => ownPage(visit, back)),
    ),
  },
});

/** Only ever one of this tournament's own pages. */
function ownPage({ tournament }: DirectorVisit, address: string): string | undefined {
  return address.startsWith(`${directorPath(tournament)}/`) ? address : undefined;
}

async function undo(visit: DirectorVisit, revision: number): Promise<Checked<Receipt>> {
  const { store } = visit.services;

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

async function page(visit: DirectorVisit): Promise<Page> {
  const { services, tournament } = visit;
  const { before, games } = visit.asked({ before: field.optional(field.number), games: field.ticked });
  const entries = await readLog(services.store.database, tournament.slug, {
    before: before ?? Number.MAX_SAFE_INTEGER,
    limit: PAGE_LENGTH + 1,
    games,
  });
  const shown = entries.slice(0, PAGE_LENGTH);
  return {
    title: say('History'),
    section: 'history',
    body: HISTORY({
      games,
      entries: historyLines(shown, tournament.timeZone),
      older: entries.length > PAGE_LENGTH ? (shown.at(-1)?.revision ?? null) : null,
    }),
  };
}
