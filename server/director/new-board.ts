import { type ByPower, byPower, type Variant } from '../../diplomacy/variant.ts';
import { addClubBoard } from '../../tournament/leagues/club-night-board.ts';
import { findVariant, variantOf, variantsOf } from '../../tournament/lookup.ts';
import { addBoard, type NewBoardInput } from '../../tournament/seating/boards.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { readSeats, seatChoices, seatFields } from '../forms/seats.ts';
import { command } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { roundPage } from './rounds.ts';
import { newSeed } from './seat-round.ts';

export const NEW_BOARD_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/rounds/:round/new-board',
    access: 'director',
    page: newBoardPage,
    actions: {
      add: command(
        (tournament, form, { round }) =>
          addBoard(tournament, {
            round: round.number,
            seats: readSeats(form, variantIn(form, tournament)),
            ...optionsIn(form, tournament),
          }),
        ({ tournament, round }) => directorPath(tournament, 'rounds', round.number),
      ),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/club-board',
    access: 'director',
    page: clubBoardPage,
    actions: {
      add: command(
        (tournament, form) =>
          addClubBoard(tournament, {
            names: namesIn(form, variantIn(form, tournament)),
            ...optionsIn(form, tournament),
          }),
        ({ tournament }) =>
          directorPath(
            tournament,
            'rounds',
            tournament.rounds.findLast(({ boards }) => boards.length > 0)?.number ?? 1,
          ),
      ),
    },
  }),
];

function variantIn(form: Form, tournament: Tournament): Variant {
  return findVariant(tournament, form.raw('variant')) ?? variantOf(tournament);
}

function namesIn(form: Form, variant: Variant): ByPower<string> {
  return byPower(variant, (power) => form.text(`seats.${power}`));
}

function optionsIn(
  form: Form,
  tournament: Tournament,
): Pick<NewBoardInput, 'randomSeed' | 'variant' | 'counts'> {
  return {
    randomSeed: form.has('draw') ? newSeed() : undefined,
    variant: variantIn(form, tournament).id,
    counts: !form.has('sideGame'),
  };
}

function boardFields({ tournament, query }: DirectorVisit): object {
  const variant = variantIn(query, tournament);
  return {
    variant,
    variants: variantsOf(tournament).filter((other) => other !== variant),
    seats: seatFields(variant),
  };
}

function newBoardPage(visit: DirectorVisit): Page {
  return {
    ...roundPage(visit, 'boards', 'director/new-board', {
      ...boardFields(visit),
      players: seatChoices(visit.tournament, visit.round),
    }),
    live: false,
  };
}

function clubBoardPage(visit: DirectorVisit): Page {
  return {
    template: 'director/club-board',
    title: say('Seat a board now'),
    section: 'rounds',
    data: { ...boardFields(visit), players: visit.tournament.players },
  };
}
