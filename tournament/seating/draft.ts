import { compareNames } from '../../diplomacy/names.ts';
import { accept, type Checked, type Problem, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { type Headcount, peoplePlaying } from '../../seeding/headcount.ts';
import type { Seating, SeatingRequest } from '../../seeding/request.ts';
import { joined, say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needRound, staleRefusal, unchanged, withRound } from '../editing.ts';
import { variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { ChosenWay } from '../round.ts';
import { type Attendance, isReleased, type Round, type SeatingOptions } from '../round.ts';
import { withCutFactor } from '../stages/cut-boards.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { seatingOptionFaults } from '../validity/seating.ts';
import { versionOf } from '../version.ts';
import { withoutAsked } from './asked.ts';
import { tableWarnings, withFixedTables } from './fixed-tables.ts';
import { isKept, isPinned } from './kept-boards.ts';
import { withPairsDealt } from './pairs.ts';
import { pairsToKeepApart } from './past-boards.ts';
import { rollOf } from './roll.ts';
import { describeAnswers, mergeAnswers } from './roll-call.ts';
import { releasedRefusal, seatingVersion, withoutSeating } from './round-boards.ts';
import { seatingWarnings } from './round-flaws.ts';
import { filledFrame, framesFor } from './seating-frames.ts';
import { requestFor } from './seating-request.ts';
import { type Way, waysToMakeBoards, withChosen } from './sevens.ts';

export interface PlanInput {
  readonly round: number;
  /** The id of a way to make boards. Left out, the round's own is kept if it still fits, and otherwise the best is taken. */
  readonly way?: string | undefined;
  /** In place of those whom the way suggests. */
  readonly chosen?: readonly PlayerId[] | undefined;
  readonly seed: number;
  /** Left out, the round's own. */
  readonly options?: SeatingOptions | undefined;
}

/** Plain data, kept while `seatBoards` works on the request outside any transaction. */
interface SeatingPlan {
  readonly round: number;
  /** The answers that the chosen way changes, and those that the last one no longer does. */
  readonly answers: readonly (readonly [PlayerId, Attendance])[];
  readonly way: ChosenWay;
  readonly options: SeatingOptions;
  readonly request: SeatingRequest;
  /** For the director, once the seating is applied. */
  readonly warnings: readonly Problem[];
  /** The version of everything that the request was made from. */
  readonly basis: string;
}

function needUnreleased(tournament: Tournament, number: number): Checked<Round> {
  const found = needRound(tournament, number);
  return found.ok && isReleased(found.value) ? releasedRefusal(found.value) : found;
}

export function planSeating(tournament: Tournament, input: PlanInput): Checked<SeatingPlan> {
  const found = needUnreleased(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  const options = input.options ?? round.seating;
  const refusal = firstRefusal(seatingOptionFaults(tournament, options));
  if (refusal) return refusal;
  const way = needWay(tournament, round, input);
  if (!way.ok) return way;
  const own = withoutAsked(tournament, round);
  const asked = way.value.people.map(({ player, attendance }) => ({
    player,
    from: own.attendance.get(player) ?? attendance,
    to: attendance,
  }));
  const attendance = mergeAnswers(
    own.attendance,
    asked.map(({ player, to }) => [player, to]),
  );
  const answers = [...attendance].filter(([player, answer]) => round.attendance.get(player) !== answer);
  const ready = { ...round, attendance, seating: options };
  const request = requestFor(tournament, ready, way.value.filling, input.seed);
  if (!request.ok) return request;
  const { value, warnings } = request;
  return accept({
    round: round.number,
    answers,
    way: {
      id: way.value.id,
      asked: [...(own.way?.asked ?? []), ...asked],
      ...((input.chosen || own.way?.isNamed) && { isNamed: true }),
    },
    options,
    request: value,
    warnings,
    basis: basisOf(tournament, round),
  });
}

function needWay(tournament: Tournament, round: Round, input: PlanInput): Checked<Way> {
  const sevens = waysToMakeBoards(tournament, input.round);
  if (!sevens.ok) return sevens;
  const { count, obstacle, ways } = sevens.value;
  if (obstacle) return { ok: false, problem: obstacle };
  if (ways.length === 0) return tooFewRefusal(round, count);
  const way = input.way === undefined ? likeLastTime(ways, round) : ways.find(({ id }) => id === input.way);
  if (way) return input.chosen ? withChosen(tournament, sevens.value, way, input.chosen) : accept(way);
  return refuse(
    'unknown-way',
    'way',
    say('That way of making boards does not fit the roll call as it is now. Choose one of those listed.'),
  );
}

/** With another headcount, boards of six may have to become boards of five, but not a second board for anyone. */
function likeLastTime(ways: readonly Way[], { way }: Round): Way | undefined {
  const remedy = /short|two-boards|sit-out/.exec(way?.id ?? '')?.[0];
  return (
    ways.find(({ id }) => id === way?.id) ?? ways.find(({ id }) => remedy && id.includes(remedy)) ?? ways[0]
  );
}

function tooFewRefusal(round: Round, count: Headcount): Refusal {
  const present = peoplePlaying(count) + count.standbys;

  if (round.boards.some(isPinned)) {
    const message = say(
      'Outside its pinned boards, round {round} has {present, plural, =0 {nobody} one {only # player} other {only # players}} to seat. Unpin a board to seat the round again.',
      { round: round.number, present },
    );
    return refuse('too-few-players', 'way', message);
  }
  return refuse(
    'too-few-players',
    'way',
    say(
      'Round {round} has {present, plural, =0 {nobody} one {only # player} other {only # players}} to seat, and a full board needs {boardSize}. Mark more as playing, or seat a board by hand.',
      { round: round.number, present, boardSize: count.boardSize },
    ),
  );
}

/** Results and new registrations are left out: they may arrive during the search without spoiling it. */
function basisOf(tournament: Tournament, round: Round): string {
  const present = rollOf(tournament, round).filter((line) => line.attendance !== null);
  return versionOf([
    present.map(({ player, attendance }) => [player.id, attendance]),
    tournament.rounds.filter(({ boards }) => boards.length > 0).map(seatingVersion),
    round.boards.map(({ name, variant, seats }) => [name, variant, seats.map((seat) => seat.pinned)]),
    pairsToKeepApart(tournament),
    tournament.variant,
    tournament.rules.cut,
    tournament.madeCut,
  ]);
}

/** Makes the round's draft, or replaces all of it that is not pinned or outside the seating. */
export function applySeating(
  tournament: Tournament,
  { plan, seating }: { plan: SeatingPlan; seating: Seating },
): Outcome {
  const found = needUnreleased(tournament, plan.round);
  if (!found.ok) return found;
  const before = found.value;
  if (basisOf(tournament, before) !== plan.basis) {
    return staleRefusal(
      say('the roll call or the boards that the seating of round {round} depends on', { round: plan.round }),
    );
  }
  const kept = before.boards.filter((board) => isKept(tournament, board));
  const seated = framesFor(tournament, before, seating.boards.length)
    .map((frame, index) =>
      filledFrame(tournament, frame, seating.boards[index] ?? {}, plan.options.powers === 'at-table'),
    )
    .map((board) => withPairsDealt(board, variantOf(tournament, board), plan.request.seed))
    .map((board) => withCutFactor(tournament, before, board));
  const round = withFixedTables(tournament, {
    ...before,
    attendance: mergeAnswers(before.attendance, plan.answers),
    state: 'draft',
    seed: plan.request.seed,
    seating: plan.options,
    way: plan.way,
    boards: [...kept, ...seated].sort(
      (a, b) => Number(!a.top) - Number(!b.top) || compareNames(a.name, b.name),
    ),
  });
  const values = { boards: seating.boards.length, round: round.number };
  const summary = joined('. ', [
    kept.length < before.boards.length
      ? say('Seated {boards, plural, one {# board} other {# boards}} again for round {round}', values)
      : say('Seated {boards, plural, one {# board} other {# boards}} for round {round}', values),
    plan.answers.length > 0 &&
      say('Marked {answers}', { answers: describeAnswers(tournament, plan.answers) }),
  ]);
  const after = withRound(tournament, round);
  return changed('apply-draw', summary, after, [
    ...seatingWarnings(after, round, round.boards),
    ...plan.warnings,
    ...tableWarnings(after, round),
  ]);
}

/** Everyone's own answer to the roll call stays, and so do a top board and boards of other variants. Pins go. */
export function discardDraft(tournament: Tournament, input: { round: number }): Outcome {
  const found = needUnreleased(tournament, input.round);
  if (!found.ok) return found;
  const round = { ...withoutAsked(tournament, withoutSeating(tournament, found.value)), way: null };
  if (round.boards.length === found.value.boards.length) return unchanged('discard-draft', tournament);
  return changed(
    'discard-draft',
    say('Discarded the draft of round {round}', { round: round.number }),
    withRound(tournament, round),
  );
}
