import { lastYear } from '../../diplomacy/result.ts';
import { type ByPower, byPower, type Variant } from '../../diplomacy/variant.ts';
import { type Board, boardPlayers, CREDITS, type Credit, seatOf } from '../../tournament/board.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { isReleased, type Round } from '../../tournament/round.ts';
import { addBoard } from '../../tournament/seating/boards.ts';
import { removeReplacement, replacePlayer } from '../../tournament/seating/replacements.ts';
import { assignPowers, seatPlayers } from '../../tournament/seating/seats.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import type { Form } from '../http/form.ts';
import type { Route } from '../http/route.ts';
import { command, screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { directorPath } from '../paths.ts';
import { labelled, playerChoices } from '../presenters/choices.ts';
import { powerChoices } from '../presenters/power.ts';
import type { Choice } from '../rendering/form-tags.ts';
import type { Page } from '../rendering/page.ts';
import { newSeed } from './drawing.ts';
import { boardPage } from './result.ts';
import { roundPage } from './rounds.ts';

const CREDIT_LABELS: Readonly<Record<Credit, string>> = {
  starter: 'The player who leaves',
  finisher: 'The player who takes over',
  split: 'Both, by years played',
  neither: 'Neither',
};

export const SEATS_ROUTES: readonly Route[] = [
  ...screen({
    path: '/director/t/:slug/rounds/:round/new-board',
    access: 'director',
    page: newBoardPage,
    actions: {
      add: command(
        (tournament, form, { round }) =>
          addBoard(tournament, {
            round: round.number,
            seats: readSeats(form, variantOf(tournament)),
            drawSeed: form.has('draw') ? newSeed() : undefined,
          }),
        ({ tournament, round }) => directorPath(tournament, 'rounds', round.number),
      ),
    },
  }),
  ...screen({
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
      unreplace: command((tournament, form, { placed: { board } }) =>
        removeReplacement(tournament, {
          board: board.id,
          power: form.raw('power'),
          player: form.raw('player'),
        }),
      ),
    },
  }),
];

function awaitsPowers(board: Board): boolean {
  return board.seats.some((seat) => seat.power === null);
}

function readSeats(form: Form, variant: Variant): ByPower<PlayerId | null> {
  return byPower(variant, (power) => form.optionalText(`seats.${power}`));
}

/** Those with no board in the round come first, since they are the likeliest to be wanted. */
function seatChoices(tournament: Tournament, round: Round, board?: Board): Choice[] {
  const elsewhere = new Set(round.boards.filter((other) => other !== board).flatMap(boardPlayers));
  const here = board ? boardPlayers(board) : [];
  return [
    ...playerChoices(
      tournament,
      ({ id, status }) => !elsewhere.has(id) && (status === 'registered' || here.includes(id)),
    ),
    ...playerChoices(tournament, ({ id }) => elsewhere.has(id)).map(({ value, label }) => ({
      value,
      label: `${label} (has a board)`,
    })),
  ];
}

function seatFields(variant: Variant, board?: Board): object[] {
  return variant.sides.map(({ id, name }) => ({
    field: `seats.${id}`,
    label: name,
    player: board && seatOf(board, id)?.player,
  }));
}

function newBoardPage(visit: Visit): Page {
  const { tournament, round } = visit;
  return roundPage(visit, 'boards', 'director/new-board', {
    seats: seatFields(variantOf(tournament)),
    players: seatChoices(tournament, round),
  });
}

function seatsPage(visit: Visit): Page {
  const { tournament, placed } = visit;
  const { round, board } = placed;
  const variant = variantOf(tournament, board);
  const reached = lastYear(board.result);
  return boardPage(visit, 'seats', 'director/seats', {
    seats: seatFields(variant, board),
    players: awaitsPowers(board)
      ? playerChoices(tournament, ({ id }) => boardPlayers(board).includes(id))
      : seatChoices(tournament, round, board),
    awaitsPowers: awaitsPowers(board),
    version: versionOf(board.seats),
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
