import { lastYear } from '../../diplomacy/result.ts';
import { powerName } from '../../diplomacy/variant.ts';
import {
  type Board,
  boardPlayers,
  CREDITS,
  type Credit,
  currentPlayer,
  seatOf,
} from '../../tournament/board.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import { recordSwap, removeSwap } from '../../tournament/rotation/swaps.ts';
import { isReleased } from '../../tournament/round.ts';
import { removeReplacement, replacePlayer } from '../../tournament/seating/replacements.ts';
import { assignPowers, seatPlayers } from '../../tournament/seating/seats.ts';
import { pairCountries } from '../../tournament/setup/pairs.ts';
import { versionOf } from '../../tournament/version.ts';
import { say } from '../../words/message.ts';
import { readSeats, seatChoices, seatFields } from '../forms/seats.ts';
import { command } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { labelled, playerChoices } from '../presenters/choices.ts';
import { powerChoices } from '../presenters/power.ts';
import { shownRotation } from '../presenters/rotation.ts';
import type { Page } from '../rendering/page.ts';
import { boardPage } from './result.ts';

const CREDIT_LABELS: Readonly<Record<Credit, string>> = {
  starter: say('The player who leaves'),
  finisher: say('The player who takes over'),
  split: say('Both, by years played'),
  neither: say('Neither'),
};

export const SEATS_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board/seats',
  access: 'director',
  page: seatsPage,
  actions: {
    seat: command((tournament, form, { placed: { board } }) =>
      (awaitsPowers(board) ? assignPowers : seatPlayers)(tournament, {
        board: board.id,
        seats: readSeats(form, variantOf(tournament, board)),
        version: form.raw('version'),
      }),
    ),
    replace: command((tournament, form, { placed: { board } }) =>
      replacePlayer(tournament, {
        board: board.id,
        power: form.raw('power'),
        player: form.raw('player'),
        year: form.number('year'),
        credit: form.choice('credit', CREDITS),
      }),
    ),
    pair: command((tournament, form, { placed: { board } }) => {
      const sides = variantOf(tournament, board).pairing?.sides ?? [];
      return pairCountries(tournament, {
        board: board.id,
        pairs: Object.fromEntries(sides.map((side) => [side, form.optionalText(`pairs.${side}`)])),
      });
    }),
    swap: command((tournament, form, { placed: { board } }) => {
      const swap = {
        board: board.id,
        year: form.number('year'),
        first: form.raw('first'),
        second: form.raw('second'),
      };
      return form.has('remove') ? removeSwap(tournament, swap) : recordSwap(tournament, swap);
    }),
    unreplace: command((tournament, form, { placed: { board } }) =>
      removeReplacement(tournament, {
        board: board.id,
        power: form.raw('power'),
        player: form.raw('player'),
      }),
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
  return boardPage(visit, 'seats', 'director/seats', {
    seats: seatFields(variant, board),
    players: awaitsPowers(board)
      ? playerChoices(tournament, ({ id }) => boardPlayers(board).includes(id))
      : seatChoices(tournament, round, board),
    replacers: seatChoices(tournament, round, board).filter(
      ({ value }) => !board.seats.some((seat) => currentPlayer(seat) === value),
    ),
    awaitsPowers: awaitsPowers(board),
    version: versionOf(board.seats),
    pairing: variant.pairing && {
      countries: variant.pairing.countries.map(({ id, name }) => ({ value: id, label: name })),
      sides: variant.pairing.sides.map((side) => ({
        field: `pairs.${side}`,
        label: powerName(variant, side),
        country: seatOf(board, side)?.pairedWith,
      })),
    },
    rotation,
    swappers: rotation?.players.map(({ seat, name }) => ({ value: seat, label: name })),
    swaps: board.swaps.map((swap) => ({
      ...swap,
      names: [swap.first, swap.second]
        .map((seat) => playerName(tournament, seatOf(board, seat)?.player ?? null))
        .join(' and '),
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
        credit: CREDIT_LABELS[credit].toLowerCase(),
      })),
    ),
  });
}
