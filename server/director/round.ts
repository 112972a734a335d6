import { accept, type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import type { Outcome } from '../../tournament/change.ts';
import { playerName } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { discardDraft } from '../../tournament/seating/draft.ts';
import { describeDraft } from '../../tournament/seating/draft-flaws.ts';
import { releaseRound, releaseWarnings, withdrawRelease } from '../../tournament/seating/release.ts';
import { hasCounts, seatingVersion } from '../../tournament/seating/round-boards.ts';
import { type SeatAddress, swapSeats } from '../../tournament/seating/seats.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Form } from '../http/form.ts';
import type { Route } from '../http/route.ts';
import { command, type Done, directorOnly, screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { boardCard } from '../presenters/board.ts';
import type { Page } from '../rendering/page.ts';
import { drawRound, newSeed } from './drawing.ts';
import { roundPage } from './rounds.ts';

export const ROUND_ROUTES: readonly Route[] = screen({
  path: '/director/t/:slug/rounds/:round',
  access: 'assistant',
  page: (visit) =>
    visit.round.state === 'draft' && visit.view.isDirector ? draftPage(visit) : boardsPage(visit),
  actions: {
    release: directorOnly(release),
    swap: directorOnly(command(swap)),
    redraw: directorOnly((visit) => drawRound(visit, { round: visit.round.number, seed: newSeed() })),
    discard: directorOnly(
      command((tournament, _, { round }) => discardDraft(tournament, { round: round.number })),
    ),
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

function tickedSeats(form: Form): SeatAddress[] {
  return form.all('seat').map((value) => {
    const split = value.lastIndexOf(' ');
    return { board: value.slice(0, split), power: value.slice(split + 1) };
  });
}

function swap(tournament: Tournament, form: Form): Outcome {
  const [first, second, ...more] = tickedSeats(form);
  if (!first || !second || more.length > 0)
    return refuse('two-seats', 'seat', 'A swap takes two seats. Tick exactly two.');
  return swapSeats(tournament, { first, second, version: form.raw('version') });
}

function draftPage(visit: Visit): Page {
  const { view, tournament, round, form } = visit;
  const draft = describeDraft(tournament, round.number);
  const boards = round.boards.map((board) => {
    const card = boardCard(view, { round, board });
    return {
      ...card,
      seats: card.seats.map((seat) => ({
        ...seat,
        ticked: form.all('seat').includes(`${board.id} ${seat.chip.id}`),
      })),
    };
  });
  return roundPage(visit, 'boards', 'director/draft', {
    boards,
    version: seatingVersion(round),
    draft: draft.ok && draft.value,
    warnings: releaseWarnings(tournament, round).map((warning) => warning.message),
    unseated:
      draft.ok &&
      draft.value.unseated
        .filter(({ waiting }) => !waiting)
        .map(({ player }) => playerName(tournament, player))
        .join(', '),
    seed: round.seed,
  });
}

function boardsPage(visit: Visit): Page {
  const { view, round } = visit;
  return roundPage(visit, 'boards', 'director/round', {
    boards: isReleased(round) && round.boards.map((board) => boardCard(view, { round, board })),
    canWithdraw: isReleased(round) && !round.boards.some(hasCounts),
  });
}
