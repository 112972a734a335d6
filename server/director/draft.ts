import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { calledSeats } from '../../tournament/board-call.ts';
import type { Outcome } from '../../tournament/change.ts';
import { playerName } from '../../tournament/lookup.ts';
import type { Round } from '../../tournament/round.ts';
import { discardDraft } from '../../tournament/seating/draft.ts';
import { describeDraft } from '../../tournament/seating/draft-flaws.ts';
import { pinBoard, pinSeats } from '../../tournament/seating/pins.ts';
import { releaseWarnings } from '../../tournament/seating/release.ts';
import { seatingVersion } from '../../tournament/seating/round-boards.ts';
import { addressOf, type SeatAddress } from '../../tournament/seating/seat-address.ts';
import { type SeatPair, swapSeats } from '../../tournament/seating/swap.ts';
import { swapCost } from '../../tournament/seating/swap-cost.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { readSeatingOptions, seatingFields } from '../forms/seating.ts';
import { type Action, command, directorOnly } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { boardCard } from '../presenters/board.ts';
import type { Page } from '../rendering/page.ts';
import { roundPage } from './rounds.ts';
import { newSeed, seatRound } from './seat-round.ts';

export const DRAFT_ACTIONS: Readonly<Record<string, Action>> = {
  seats: directorOnly(command(changeSeats)),
  redraw: directorOnly((visit) => {
    const { form, tournament, round } = visit;
    const options = form.has('grouping') ? readSeatingOptions(form, tournament) : undefined;
    return seatRound(visit, { round: round.number, seed: form.optionalNumber('seed') ?? newSeed(), options });
  }),
  discard: directorOnly(
    command((tournament, _, { round }) => discardDraft(tournament, { round: round.number })),
  ),
};

function tickedSeats(form: Form, round: Round): SeatAddress[] {
  const addresses = round.boards.flatMap((board) => board.seats.map((seat) => addressOf(board, seat)));
  return addresses.filter((address) => form.all('seat').includes(JSON.stringify(address)));
}

function tickedPair(form: Form, round: Round): Checked<SeatPair> {
  const [first, second, ...more] = tickedSeats(form, round);
  return first && second && more.length === 0
    ? accept({ first, second })
    : refuse('two-seats', 'seat', say('A swap takes two seats. Tick exactly two.'));
}

function changeSeats(tournament: Tournament, form: Form, { round }: DirectorVisit): Outcome {
  const version = form.raw('version');
  const board = form.raw('pin-board') || form.raw('unpin-board');
  if (board) return pinBoard(tournament, { board, pinned: form.has('pin-board'), version });
  if (form.has('pin'))
    return pinSeats(tournament, {
      seats: tickedSeats(form, round),
      pinned: form.raw('pin') === 'yes',
      version,
    });
  const pair = tickedPair(form, round);
  return pair.ok ? swapSeats(tournament, { ...pair.value, version }) : pair;
}

export function draftPage(visit: DirectorVisit): Page {
  const { view, tournament, round, form } = visit;
  const draft = describeDraft(tournament, round.number);
  const pair = tickedPair(form, round);
  const cost = pair.ok ? swapCost(tournament, pair.value) : null;
  const boards = round.boards.map((board) => {
    const card = boardCard(view, { round, board });
    const seats = calledSeats(tournament, board).map(({ seat }, index) => {
      const address = JSON.stringify(addressOf(board, seat));
      return {
        ...card.seats[index],
        pinned: seat.pinned,
        address,
        ticked: form.all('seat').includes(address),
      };
    });
    return { ...card, seats, pinned: seats.every((seat) => seat.pinned) };
  });
  const resting = draft.ok ? draft.value.unseated.filter(({ waiting }) => !waiting) : [];
  return roundPage(visit, 'boards', 'director/draft', {
    boards,
    version: form.has('_preview') ? form.raw('version') : seatingVersion(round),
    draft: draft.ok && draft.value,
    cost: cost && (cost.ok ? cost.value : { sentence: cost.problem.message }),
    warnings: [
      ...(draft.ok ? draft.value.notes : []),
      ...releaseWarnings(tournament, round).map((warning) => warning.message),
    ],
    unseated: resting.map(({ player }) => playerName(tournament, player)).join(', '),
    topBoardAlone: round.boards.every(({ top }) => top !== null),
    seed: round.seed,
    options: seatingFields(tournament, round),
  });
}
