import { accept, type Checked, problem } from '../../diplomacy/problem.ts';
import { isReleased } from '../../tournament/round.ts';
import { releaseRound, withdrawRelease } from '../../tournament/seating/release.ts';
import { hasCounts } from '../../tournament/seating/round-boards.ts';
import type { Route } from '../http/route.ts';
import { command, type Done, directorOnly, screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { directorPath } from '../paths.ts';
import { boardCard } from '../presenters/board.ts';
import type { Page } from '../rendering/page.ts';
import { DRAFT_ACTIONS, draftPage } from './draft.ts';
import { roundPage } from './rounds.ts';

export const ROUND_ROUTES: readonly Route[] = screen({
  path: '/director/t/:slug/rounds/:round',
  access: 'assistant',
  page: (visit) =>
    visit.round.state === 'draft' && visit.view.isDirector ? draftPage(visit) : boardsPage(visit),
  actions: {
    release: directorOnly(release),
    ...DRAFT_ACTIONS,
    withdraw: directorOnly(
      command((tournament, _, { round }) => withdrawRelease(tournament, { round: round.number })),
    ),
  },
});

async function release(visit: Visit): Promise<Checked<Done>> {
  const released = await command((tournament, form, { round }) =>
    releaseRound(tournament, { round: round.number, version: form.raw('version') }),
  )(visit);
  if (!released.ok) return released;
  // The round is released whatever happens to its backup, so a failure here must not read as a refusal.
  const failed = await visit.services.store.backups.make('release').then(
    () => false,
    () => true,
  );
  const warnings = failed
    ? [
        problem(
          'backup',
          '',
          'The round is released, but no backup could be made. Check that the disk has room.',
        ),
      ]
    : [];
  return accept(released.value, [...released.warnings, ...warnings]);
}

function boardsPage(visit: Visit): Page {
  const { view, round } = visit;
  return roundPage(visit, 'boards', 'director/round', {
    boards: isReleased(round) && round.boards.map((board) => boardCard(view, { round, board })),
    printPath: directorPath(view.tournament, 'print'),
    canWithdraw: isReleased(round) && !round.boards.some(hasCounts),
  });
}
