import { problem } from '../../diplomacy/problem.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { type Message, say } from '../../words/message.ts';
import type { Board } from '../board.ts';
import { allBoards, variantOf } from '../lookup.ts';
import { ATTENDANCES, isReleased, ROUND_STATES, type Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { boardFaults } from './boards.ts';
import {
  choiceFaults,
  type Faults,
  factorFaults,
  firstRepeated,
  LIMITS,
  nameFaults,
  within,
  yearFaults,
} from './faults.ts';
import { unknownPlayerFaults } from './players.ts';
import { systemFaults } from './rules.ts';
import { isWallClockTime } from './wall-clock.ts';

export function* scheduleFaults(tournament: Tournament): Faults {
  yield* roundCountFaults(tournament.rounds.length);
  for (const [index, round] of tournament.rounds.entries()) {
    const place = say('Round {round}', { round: index + 1 });
    yield* within(place, `rounds.${index}`, roundFaults(tournament, round, index + 1));
    for (const [position, board] of round.boards.entries()) {
      const [fault] = placedBoardFaults(tournament, round, board);
      if (!fault) continue;
      yield* within(boardPlace(index + 1, board, position), `rounds.${index}.boards.${position}`, [fault]);
    }
  }
  yield* clashFaults(allBoards(tournament).map(({ board }) => board));
}

export function* roundCountFaults(count: number): Faults {
  if (count > LIMITS.rounds) {
    yield problem(
      'too-many',
      'rounds',
      say('A tournament can have at most {most} rounds. Start another tournament for the rest.', {
        most: LIMITS.rounds,
      }),
    );
  }
}

export function* roundSettingFaults(tournament: Tournament, round: Round): Faults {
  if (round.startsAt !== '' && !isWallClockTime(round.startsAt)) {
    yield problem(
      'start-time',
      'startsAt',
      say('The start is not a date and time. Write it like 2027-03-06T09:30, or leave it empty.'),
    );
  }
  yield* systemFaults(tournament, round.scoring);
  yield* factorFaults(round.multiplier, 'multiplier', say('The multiplier'));
  if (round.lastYear !== null)
    yield* yearFaults(round.lastYear, 'lastYear', say('The last year'), variantOf(tournament));
}

function* roundFaults(tournament: Tournament, round: Round, number: number): Faults {
  if (round.number !== number) {
    yield problem(
      'round-number',
      'number',
      say('It is numbered {round}. Number the rounds from 1, with no gaps.', { round: round.number }),
    );
  }
  yield* choiceFaults(round.state, 'state', say('The state'), ROUND_STATES);
  yield* roundSettingFaults(tournament, round);
  if (round.seed !== null && !Number.isSafeInteger(round.seed)) {
    yield problem('out-of-range', 'seed', say('The random seed must be a whole number. Correct it.'));
  }
  yield* unknownPlayerFaults(tournament, round.attendance.keys(), 'attendance');
  yield* unknownPlayerFaults(tournament, Object.values(round.offers).flat(), 'offers');
  for (const answer of new Set(round.attendance.values())) {
    yield* choiceFaults(answer, 'attendance', say('An answer at roll call'), ATTENDANCES);
  }
  if ((round.state === 'planned' || round.state === 'roll-call') && round.boards.length > 0) {
    yield problem(
      'boards-too-early',
      'state',
      say('It has boards, so its state cannot be “{state}”. Make it a draft, or release it.', {
        state: round.state,
      }),
    );
  }
}

function* placedBoardFaults(tournament: Tournament, round: Round, board: Board): Faults {
  yield* boardFaults(tournament, board);
  if (!isReleased(round) && lastYear(board.result) !== null) {
    yield problem(
      'not-released',
      'centres',
      say('There are counts, but the round is not released. Release it, or clear the counts.'),
    );
  }
}

function boardPlace(round: number, { name }: Board, position: number): Message {
  const [fault] = nameFaults(name, 'name', say('The name'));
  return fault
    ? say('Round {round}, board number {number}', { round, number: position + 1 })
    : say('Round {round}, board {board}', { round, board: name });
}

function* clashFaults(boards: readonly Board[]): Faults {
  const name = firstRepeated(boards.map((board) => board.name));
  if (name)
    yield problem(
      'name-taken',
      'rounds',
      say('Two boards are called “{name}”. Give each board in the tournament its own name.', { name }),
    );
  const id = firstRepeated(boards.map((board) => board.id));
  if (id)
    yield problem('id-taken', 'rounds', say('Two boards have the id “{id}”. Give each its own.', { id }));
  const [first, second] = boards.filter((board) => board.top);
  if (first && second) {
    yield problem(
      'two-top-boards',
      'rounds',
      say('Boards {first} and {second} are both top boards. Keep one as the top board.', {
        first: first.name,
        second: second.name,
      }),
    );
  }
}
