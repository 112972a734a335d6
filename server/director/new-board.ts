import type { Variant } from '../../diplomacy/variant.ts';
import type { Outcome } from '../../tournament/change.ts';
import { addClubBoard } from '../../tournament/leagues/club-night-board.ts';
import { findVariant, variantOf, variantsOf } from '../../tournament/lookup.ts';
import { addBoard, type NewBoardInput } from '../../tournament/seating/boards.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Message, named, say } from '../../words/message.ts';
import { readSeats, type SeatField, seatChoices, seatFields } from '../forms/seats.ts';
import { type Action, command } from '../http/actions.ts';
import { type Field, field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { switchingScreens } from '../projector/switching.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { type RoundHead, roundHead, roundPage } from './round-head.ts';
import { newSeed } from './seat-round.ts';

export interface BoardOptions {
  readonly variant: { readonly id: string; readonly name: Message };
  /** The others. */
  readonly variants: readonly BoardOptions['variant'][];
  readonly seats: readonly SeatField[];
}

export interface NewBoardData extends RoundHead, BoardOptions {
  readonly players: readonly Choice[];
}

export interface ClubBoardData extends BoardOptions {
  readonly names: readonly string[];
}

const NEW_BOARD = template<NewBoardData>('director/new-board');
const CLUB_BOARD = template<ClubBoardData>('director/club-board');

export const NEW_BOARD_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/rounds/:round/new-board',
    access: 'director',
    page: newBoardPage,
    actions: {
      add: adding(
        (tournament, board, { round }) => addBoard(tournament, { ...board, round: round.number }),
        ({ round }) => round.number,
      ),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/club-board',
    access: 'director',
    page: clubBoardPage,
    actions: {
      add: switchingScreens(
        adding(
          (tournament, { seats, ...options }) =>
            addClubBoard(tournament, {
              ...options,
              names: Object.fromEntries(Object.entries(seats).map(([power, name]) => [power, name ?? ''])),
            }),
          ({ tournament }) => tournament.rounds.findLast(({ boards }) => boards.length > 0)?.number ?? 1,
        ),
      ),
    },
  }),
];

function variantField(tournament: Tournament): Field<Variant> {
  const ids = variantsOf(tournament).map(({ id }) => id);
  return field
    .optional(field.choice(ids))
    .transform((id) => findVariant(tournament, id ?? '') ?? variantOf(tournament));
}

/** Adds the board that a form describes, then goes to its round. */
function adding(
  add: (tournament: Tournament, board: Omit<NewBoardInput, 'round'>, visit: DirectorVisit) => Outcome,
  roundOf: (visit: DirectorVisit) => number,
): Action {
  return command(
    ({ tournament }: DirectorVisit) => ({
      variant: variantField(tournament),
      draw: field.ticked,
      sideGame: field.ticked,
    }),
    (tournament, { variant, draw: dealsPowers, sideGame }, visit) => {
      const seats = readSeats(visit.form, variant);
      if (!seats.ok) return seats;
      const randomSeed = dealsPowers ? newSeed() : undefined;
      return add(
        tournament,
        { seats: seats.value, variant: variant.id, counts: !sideGame, randomSeed },
        visit,
      );
    },
    (visit) => directorPath(visit.tournament, 'rounds', roundOf(visit)),
  );
}

function boardOptions(visit: DirectorVisit): BoardOptions {
  const { variant } = visit.asked({ variant: variantField(visit.tournament) });
  const shown = ({ id, name }: Variant): BoardOptions['variant'] => ({ id, name: named(name) });
  return {
    variant: shown(variant),
    variants: variantsOf(visit.tournament)
      .filter((other) => other !== variant)
      .map(shown),
    seats: seatFields(variant),
  };
}

function newBoardPage(visit: DirectorVisit): Page {
  const body = NEW_BOARD({
    ...roundHead(visit, 'boards'),
    ...boardOptions(visit),
    players: seatChoices(visit.tournament, visit.round),
  });
  return { ...roundPage(visit, body), live: false };
}

function clubBoardPage(visit: DirectorVisit): Page {
  const body = CLUB_BOARD({
    ...boardOptions(visit),
    names: visit.tournament.players.map(({ name }) => name),
  });
  return { title: say('Seat a board now'), section: 'rounds', body };
}
