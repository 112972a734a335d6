import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { formatCount } from '../../diplomacy/wording.ts';
import { powersByBoard } from '../../seeding/fillings.ts';
import { type Headcount, peoplePlaying } from '../../seeding/headcount.ts';
import type { Draw, DrawRequest } from '../../seeding/request.ts';
import { changed, type Outcome } from '../change.ts';
import { needRound, staleRefusal, unchanged, withRound } from '../editing.ts';
import { variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { type Attendance, isReleased, type Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { seatingWarnings } from './draft-flaws.ts';
import { asPlayed, historyFor } from './past-boards.ts';
import { type RollLine, rollOf, seatsWanted } from './roll.ts';
import { describeAnswers, mergeAnswers } from './roll-call.ts';
import { nextBoard, releasedRefusal, seatingVersion, withoutDraw } from './round-boards.ts';
import { type Way, waysToMakeBoards } from './sevens.ts';

export interface PlanInput {
  readonly round: number;
  /** The id of a way to make boards. Left out, the best is taken. */
  readonly way?: string | undefined;
  readonly seed: number;
}

/** Plain data, kept while `drawBoards` works on the request outside any transaction. */
export interface DrawPlan {
  readonly round: number;
  /** The answers that the chosen way changes. */
  readonly answers: readonly (readonly [PlayerId, Attendance])[];
  readonly request: DrawRequest;
  /** The version of everything that the request was made from. */
  readonly basis: string;
}

function needUnreleased(tournament: Tournament, number: number): Checked<Round> {
  const found = needRound(tournament, number);
  return found.ok && isReleased(found.value) ? releasedRefusal(found.value) : found;
}

export function planDraw(tournament: Tournament, input: PlanInput): Checked<DrawPlan> {
  const found = needUnreleased(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  const way = needWay(tournament, input);
  if (!way.ok) return way;
  const answers = way.value.people.map(({ player, attendance }) => [player, attendance] as const);
  const roll = rollOf(tournament, { ...round, attendance: mergeAnswers(round.attendance, answers) });
  const seatsToDraw = (line: RollLine): number => seatsWanted(line) - Number(line.onTopBoard);
  const request: DrawRequest = {
    players: roll.filter((line) => seatsToDraw(line) > 0).map(({ player }) => player.id),
    double: roll.filter((line) => seatsToDraw(line) > 1).map(({ player }) => player.id),
    // With the top board as history, a finalist's other board avoids their power and opponents there.
    history: [...historyFor(tournament, round), withoutDraw(round).boards.map(asPlayed)].filter(
      (boards) => boards.length > 0,
    ),
    apart: tournament.apart,
    roundsLeft: tournament.rounds.length - round.number + 1,
    seed: input.seed,
    boards: powersByBoard(way.value.filling, variantOf(tournament)).map((powers) => ({ powers, pinned: {} })),
  };
  return accept({ round: round.number, answers, request, basis: basisOf(tournament, round) });
}

function needWay(tournament: Tournament, input: PlanInput): Checked<Way> {
  const sevens = waysToMakeBoards(tournament, input.round);
  if (!sevens.ok) return sevens;
  const { count, ways } = sevens.value;
  if (ways.length === 0) return tooFewRefusal(input.round, count);
  const way = input.way === undefined ? ways[0] : ways.find(({ id }) => id === input.way);
  if (way) return accept(way);
  return refuse(
    'unknown-way',
    'way',
    'That way of making boards does not fit the roll call as it now stands. Choose one of those listed.',
  );
}

function tooFewRefusal(round: number, count: Headcount): Refusal {
  const present = peoplePlaying(count) + count.standbys;
  const who = present === 0 ? 'nobody' : `only ${formatCount(present, 'player')}`;
  return refuse(
    'too-few-players',
    'way',
    `Round ${round} has ${who} to seat, and a full board takes ${count.boardSize}. Mark more as playing, or seat a board by hand.`,
  );
}

/** Results and new registrations are left out: they may arrive during a draw without spoiling it. */
function basisOf(tournament: Tournament, round: Round): string {
  const present = rollOf(tournament, round).filter((line) => line.attendance !== null);
  return versionOf([
    present.map(({ player, attendance }) => [player.id, attendance]),
    tournament.rounds.filter(({ boards }) => boards.length > 0).map(seatingVersion),
    tournament.apart,
    tournament.variant,
  ]);
}

/** Makes the round's draft, or replaces it. */
export function applyDraw(tournament: Tournament, { plan, draw }: { plan: DrawPlan; draw: Draw }): Outcome {
  const found = needUnreleased(tournament, plan.round);
  if (!found.ok) return found;
  const before = found.value;
  if (basisOf(tournament, before) !== plan.basis) {
    return staleRefusal(`the roll call or the seating behind the draw for round ${plan.round}`);
  }
  const cleared = withoutDraw(before);
  const attendance = mergeAnswers(before.attendance, plan.answers);
  let round: Round = { ...cleared, attendance, state: 'draft', seed: plan.request.seed };
  for (const seating of draw.boards) {
    const board = nextBoard(withRound(tournament, round), round.number, seating);
    round = { ...round, boards: [...round.boards, board] };
  }
  const verb = cleared.boards.length < before.boards.length ? 'Redrew' : 'Drew';
  const marking = plan.answers.length > 0 ? `, marking ${describeAnswers(tournament, plan.answers)}` : '';
  const summary = `${verb} ${formatCount(draw.boards.length, 'board')} for round ${round.number}${marking}`;
  const after = withRound(tournament, round);
  return changed('apply-draw', summary, after, seatingWarnings(after, round, round.boards));
}

/** The roll call stays as it is, and so does a top board. */
export function discardDraft(tournament: Tournament, input: { round: number }): Outcome {
  const found = needUnreleased(tournament, input.round);
  if (!found.ok) return found;
  const round = withoutDraw(found.value);
  if (round.boards.length === found.value.boards.length) return unchanged('discard-draft', tournament);
  return changed(
    'discard-draft',
    `Discarded the draft of round ${round.number}`,
    withRound(tournament, round),
  );
}
