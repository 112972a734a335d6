import { readLog } from '../../db/log.ts';
import type { Route } from '../http/route.ts';
import { done, screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { formatMoment } from '../presenters/moment.ts';
import type { Page } from '../rendering/page.ts';

const PAGE_LENGTH = 100;

export const HISTORY_ROUTES: readonly Route[] = screen({
  path: '/director/t/:slug/history',
  access: 'director',
  page,
  actions: {
    undo: async (visit) =>
      done(
        await visit.services.store.tournaments.undo(
          visit.tournament.slug,
          visit.nextAuthor(),
          visit.form.number('revision'),
        ),
      ),
  },
});

async function page({ services, tournament, query }: Visit): Promise<Page> {
  const before = query.number('before') || Number.MAX_SAFE_INTEGER;
  const entries = await readLog(services.store.database, tournament.slug, {
    before,
    limit: PAGE_LENGTH + 1,
    games: query.has('games'),
  });
  const shown = entries.slice(0, PAGE_LENGTH);
  return {
    template: 'director/history',
    title: 'History',
    section: 'History',
    data: {
      entries: shown.map((entry) => ({
        ...entry,
        when: formatMoment(entry.at),
        undoable: entry.undoneBy === null && entry.reversible,
      })),
      older: entries.length > PAGE_LENGTH && shown.at(-1)?.revision,
    },
  };
}
