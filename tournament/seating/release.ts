import { type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { powerName } from '../../diplomacy/variant.ts';
import { allOf, say } from '../../words/message.ts';
import { currentPlayer } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needRound, staleRefusal, unchanged, withRound } from '../editing.ts';
import { playerName, variantOf } from '../lookup.ts';
import { attending, isReleased, type Round } from '../round.ts';
import { isOwedSeat } from '../sign-up/forecast.ts';
import { cutBoardWarnings } from '../stages/cut-boards.ts';
import { limitWarnings } from '../stages/round-limit.ts';
import type { Tournament } from '../tournament.ts';
import { unseatedIn } from './draft-flaws.ts';
import { tableWarnings } from './fixed-tables.ts';
import { boardsHeld } from './roll.ts';
import { hasCounts, keepingBoards, seatingVersion } from './round-boards.ts';

interface ReleaseInput {
  readonly round: number;
  /** The `seatingVersion` of the draft that the director saw. */
  readonly version: string;
}

export function releaseRound(tournament: Tournament, input: ReleaseInput): Outcome {
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  if (input.version !== seatingVersion(round))
    return staleRefusal(say('the seating of round {round}', { round: round.number }));
  if (isReleased(round)) return unchanged('release-round', tournament);
  if (round.boards.length === 0) {
    const message = say('Round {round} has no boards to release. Seat the boards, or add one by hand.', {
      round: round.number,
    });
    return refuse('no-boards', 'round', message);
  }
  return changed(
    'release-round',
    say('Released round {round}, with {boards, plural, one {# board} other {# boards}}', {
      round: round.number,
      boards: round.boards.length,
    }),
    withRound(tournament, { ...round, state: 'released' }),
    releaseWarnings(tournament, round),
  );
}

/** What a director should know before releasing: empty seats, and people left without one. */
export function releaseWarnings(tournament: Tournament, round: Round): Problem[] {
  return [
    ...emptySeatWarnings(tournament, round),
    ...playerWarnings(tournament, round),
    ...cutBoardWarnings(tournament, round),
    ...limitWarnings(tournament, round),
    ...tableWarnings(tournament, round),
  ];
}

function* emptySeatWarnings(tournament: Tournament, round: Round): Generator<Problem> {
  for (const board of round.boards) {
    if (variantOf(tournament, board).rotation) continue;
    const empty = board.seats
      .filter((seat) => currentPlayer(seat) === null)
      .map(({ power }) => (power === null ? say('a seat') : powerName(variantOf(tournament, board), power)));
    if (empty.length === 0) continue;
    const message = say(
      'Board {board} has nobody for {powers}. Seat someone, unless you want civil disorder.',
      { board: boardCalled(board.name), powers: allOf(empty) },
    );
    yield problem('empty-seat', 'round', message);
  }
}

function* playerWarnings(tournament: Tournament, round: Round): Generator<Problem> {
  const held = boardsHeld(round);
  for (const { player } of unseatedIn(tournament, round).filter(({ waiting }) => waiting)) {
    const name = playerName(tournament, player);
    const message = held.has(player)
      ? say('{name} is marked for two boards but has one. Seat them, or change their answer.', { name })
      : say('{name} answered the roll call but has no seat. Seat them, or change their answer.', { name });
    yield problem('unseated', 'round', message);
  }
  for (const id of attending(round, 'sitting-out')) {
    if (held.has(id) || !isOwedSeat(tournament, round, id)) continue;
    const message = say('{name} was guaranteed a seat, but sits out. Check that they agree.', {
      name: playerName(tournament, id),
    });
    yield problem('seat-guaranteed', 'round', message);
  }
  for (const { id, name, status } of tournament.players) {
    if (status !== 'withdrawn' || !held.has(id)) continue;
    yield problem(
      'withdrawn-seated',
      'round',
      say('{name} has withdrawn but has a seat. Give it to someone else.', { name }),
    );
  }
}

/** Takes the board call back to a draft, which only the director sees. */
export function withdrawRelease(tournament: Tournament, input: { round: number }): Outcome {
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  if (!isReleased(round)) return unchanged('withdraw-release', tournament);
  const counted = round.boards.find(hasCounts);
  if (counted) {
    return refuse(
      'has-counts',
      'round',
      say(
        'Board {board} has centre counts, so round {round} cannot go back to a draft. Correct single seats, or clear the counts first.',
        { board: boardCalled(counted.name), round: round.number },
      ),
    );
  }
  const draft = keepingBoards({ ...round, state: 'draft' }, round.boards);
  return changed(
    'withdraw-release',
    say('Made round {round} a draft again', { round: round.number }),
    withRound(tournament, draft),
  );
}
