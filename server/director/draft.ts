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
import { listOf, type Message, say, type Words } from '../../words/message.ts';
import { type SeatingFields, seatingFields } from '../forms/seating.ts';
import { type Action, action, command, directorOnly } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import type { Warnings } from '../http/notices.ts';
import type { DirectorVisit, Visit } from '../http/visit.ts';
import { type BoardCard, boardCard, type SeatLine } from '../presenters/board.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { type RoundHead, roundHead, roundPage } from './round-head.ts';
import { newSeed, seatRound } from './seat-round.ts';

interface DraftSeat extends Pick<SeatLine, 'chip' | 'player' | 'name'> {
  readonly address: string;
  readonly pinned: boolean;
  readonly ticked: boolean;
}

interface DraftBoard extends Omit<BoardCard, 'seats'> {
  readonly seats: readonly DraftSeat[];
  readonly pinned: boolean;
}

export interface DraftData extends RoundHead, Warnings {
  readonly boards: readonly DraftBoard[];
  readonly version: string;
  readonly summary: Words | null;
  readonly flaws: readonly Words[];
  /** Of swapping the two seats that are ticked. */
  readonly cost: { readonly sentence: Words; readonly firstFlaw: Words | null } | null;
  readonly unseated: Message | null;
  readonly topBoardAlone: boolean;
  readonly seed: number | null;
  readonly options: SeatingFields;
}

const DRAFT = template<DraftData>('director/draft');

const SEAT_CHANGE = {
  version: field.raw,
  'pin-board': field.raw,
  'unpin-board': field.raw,
  pin: field.ifSent(field.choice(['yes', 'no'])),
};

export const DRAFT_ACTIONS: Readonly<Record<string, Action<Visit>>> = {
  seats: directorOnly(command(SEAT_CHANGE, changeSeats)),
  redraw: directorOnly(
    action({ seed: field.optional(field.number) }, (visit, { seed }) =>
      seatRound(visit, { round: visit.round.number, seed: seed ?? newSeed() }),
    ),
  ),
  discard: directorOnly(
    command({}, (tournament, _, { round }) => discardDraft(tournament, { round: round.number })),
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
    : refuse('two-seats', 'seat', say('A swap needs two seats. Tick exactly two.'));
}

function changeSeats(
  tournament: Tournament,
  sent: ValuesOf<typeof SEAT_CHANGE>,
  { round, form }: DirectorVisit,
): Outcome {
  const { version, pin, 'pin-board': toPin, 'unpin-board': toUnpin } = sent;
  if (toPin || toUnpin)
    return pinBoard(tournament, { board: toPin || toUnpin, pinned: toPin !== '', version });
  if (pin) return pinSeats(tournament, { seats: tickedSeats(form, round), pinned: pin === 'yes', version });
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
    const seats = calledSeats(tournament, board).flatMap(({ seat }, index): DraftSeat[] => {
      const [line, address] = [card.seats[index], JSON.stringify(addressOf(board, seat))];
      return line
        ? [{ ...line, pinned: seat.pinned, address, ticked: form.all('seat').includes(address) }]
        : [];
    });
    return { ...card, seats, pinned: seats.every((seat) => seat.pinned) };
  });
  const resting = draft.ok ? draft.value.unseated.filter(({ waiting }) => !waiting) : [];
  return roundPage(
    visit,
    DRAFT({
      ...roundHead(visit, 'boards'),
      boards,
      version: form.has('_preview') ? form.raw('version') : seatingVersion(round),
      summary: draft.ok ? draft.value.summary : null,
      flaws: draft.ok ? draft.value.flaws.map(({ sentence }) => sentence) : [],
      cost:
        cost &&
        (cost.ok
          ? { sentence: cost.value.sentence, firstFlaw: cost.value.gained[0]?.sentence ?? null }
          : { sentence: cost.problem.message, firstFlaw: null }),
      warnings: [
        ...(draft.ok ? draft.value.notes : []),
        ...releaseWarnings(tournament, round).map((warning) => warning.message),
      ],
      unseated:
        resting.length > 0 ? listOf(resting.map(({ player }) => playerName(tournament, player))) : null,
      topBoardAlone: round.boards.every(({ top }) => top !== null),
      seed: round.seed,
      options: seatingFields(tournament, round),
    }),
  );
}
