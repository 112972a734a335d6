import { lastYear } from '../../diplomacy/result.ts';
import { type Power, powerName } from '../../diplomacy/variant.ts';
import {
  type Board,
  boardPlayers,
  CREDITS,
  type Credit,
  currentPlayer,
  type Swap,
  seatOf,
} from '../../tournament/board.ts';
import { nameOrNobody, playerName, variantOf } from '../../tournament/lookup.ts';
import { recordSwap, removeSwap } from '../../tournament/rotation/swaps.ts';
import { isReleased } from '../../tournament/round.ts';
import { removeReplacement, replacePlayer } from '../../tournament/seating/replacements.ts';
import { assignPowers, seatPlayers } from '../../tournament/seating/seats.ts';
import { pairCountries } from '../../tournament/setup/pairs.ts';
import { versionOf } from '../../tournament/version.ts';
import { allOf, type Message, named, say } from '../../words/message.ts';
import { readSeats, type SeatField, seatChoices, seatFields } from '../forms/seats.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { labelled, playerChoices } from '../presenters/choices.ts';
import { powerChoices } from '../presenters/power.ts';
import { type ShownRotation, shownRotation } from '../presenters/rotation.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { type BoardHead, boardHead, boardPage } from './board-head.ts';

interface Pairing {
  readonly countries: readonly Choice[];
  readonly sides: readonly {
    readonly field: string;
    readonly label: Message;
    readonly country: string | null;
  }[];
}

export interface SeatsData extends BoardHead {
  readonly seats: readonly SeatField[];
  readonly players: readonly Choice[];
  readonly replacers: readonly Choice[];
  readonly awaitsPowers: boolean;
  readonly version: string;
  readonly pairing: Pairing | null;
  readonly rotation: ShownRotation | null;
  readonly swappers: readonly Choice[];
  readonly swaps: readonly (Swap & { readonly names: Message })[];
  readonly released: boolean;
  readonly powers: readonly Choice[];
  readonly credits: readonly Choice[];
  readonly year: number;
  readonly replacements: readonly {
    readonly power: Power | null;
    readonly player: string;
    readonly year: number;
    readonly name: string;
    readonly credit: Message;
  }[];
}

const SEATS = template<SeatsData>('director/seats');

const REPLACEMENT = { power: field.raw, player: field.raw };

const CREDIT_LABELS: Readonly<Record<Credit, Message>> = {
  starter: say('The player who leaves'),
  finisher: say('The player who takes over'),
  split: say('Both, by years played'),
  neither: say('Neither player'),
};

export const SEATS_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board/seats',
  access: 'director',
  page: seatsPage,
  actions: {
    seat: command({ version: field.raw }, (tournament, { version }, { form, placed: { board } }) => {
      const seats = readSeats(form, variantOf(tournament, board));
      if (!seats.ok) return seats;
      return (awaitsPowers(board) ? assignPowers : seatPlayers)(tournament, {
        board: board.id,
        seats: seats.value,
        version,
      });
    }),
    replace: command(
      { ...REPLACEMENT, year: field.number, credit: field.choice(CREDITS) },
      (tournament, replacement, { placed }) =>
        replacePlayer(tournament, { ...replacement, board: placed.board.id }),
    ),
    pair: command({}, (tournament, _, { form, placed: { board } }) => {
      const sides = variantOf(tournament, board).pairing?.sides ?? [];
      const pairs = form.read(
        Object.fromEntries(sides.map((side) => [side, field.optional(field.text)])),
        'pairs.',
      );
      return pairs.ok ? pairCountries(tournament, { board: board.id, pairs: pairs.value }) : pairs;
    }),
    swap: command(
      { year: field.number, first: field.raw, second: field.raw, remove: field.ticked },
      (tournament, { remove, ...swap }, { placed }) =>
        (remove ? removeSwap : recordSwap)(tournament, { ...swap, board: placed.board.id }),
    ),
    unreplace: command(REPLACEMENT, (tournament, replacement, { placed }) =>
      removeReplacement(tournament, { ...replacement, board: placed.board.id }),
    ),
  },
});

function awaitsPowers(board: Board): boolean {
  return board.seats.some((seat) => seat.power === null);
}

function seatsPage(visit: DirectorVisit): Page {
  const { tournament, placed } = visit;
  const { round, board } = placed;
  const variant = variantOf(tournament, board);
  const reached = lastYear(board.result);
  const rotation = shownRotation(tournament, board);
  return boardPage(
    visit,
    SEATS({
      ...boardHead(visit, 'seats'),
      seats: seatFields(variant, board),
      players: awaitsPowers(board)
        ? playerChoices(tournament, ({ id }) => boardPlayers(board).includes(id))
        : seatChoices(tournament, round, board),
      replacers: seatChoices(tournament, round, board).filter(
        ({ value }) => !board.seats.some((seat) => currentPlayer(seat) === value),
      ),
      awaitsPowers: awaitsPowers(board),
      version: versionOf(board.seats),
      pairing: !variant.pairing
        ? null
        : {
            countries: variant.pairing.countries.map(({ id, name }) => ({ value: id, label: named(name) })),
            sides: variant.pairing.sides.map((side) => ({
              field: `pairs.${side}`,
              label: powerName(variant, side),
              country: seatOf(board, side)?.pairedWith ?? null,
            })),
          },
      rotation,
      swappers: rotation?.players.map(({ seat, name }) => ({ value: seat, label: name })) ?? [],
      swaps: board.swaps.map((swap) => ({
        ...swap,
        names: allOf(
          [swap.first, swap.second].map((seat) =>
            nameOrNobody(tournament, seatOf(board, seat)?.player ?? null),
          ),
        ),
      })),
      released: isReleased(round) && !awaitsPowers(board),
      powers: powerChoices(variant),
      credits: labelled(CREDIT_LABELS),
      year: reached === null ? variant.firstYear : reached + 1,
      replacements: board.seats.flatMap(({ power, replacements }) =>
        replacements.map(({ player, year, credit }) => ({
          power,
          player,
          year,
          name: playerName(tournament, player),
          credit: CREDIT_LABELS[credit],
        })),
      ),
    }),
  );
}
