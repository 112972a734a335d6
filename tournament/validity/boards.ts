import { problem } from '../../diplomacy/problem.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { powerName, powersOf, type Variant } from '../../diplomacy/variant.ts';
import { anyOf, say } from '../../words/message.ts';
import {
  type Board,
  boardPlayers,
  CREDITS,
  type Override,
  type Seat,
  seatHolders,
  type TopBoard,
} from '../board.ts';
import { findVariant, playerName, variantOf, variantsOf } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';
import {
  choiceFaults,
  type Faults,
  factorFaults,
  firstRepeated,
  LIMITS,
  languageFaults,
  nameFaults,
  pointsFaults,
  segmentFaults,
  textFaults,
  within,
  yearFaults,
} from './faults.ts';
import { ownerFaults } from './owners.ts';
import { unknownPlayerFaults } from './players.ts';
import { systemFaults, topBoardRuleFaults } from './rules.ts';
import { pairingFaults, swapFaults } from './variant-boards.ts';

const soundBoards = new WeakMap<Board, Variant>();

/** What a board refers to can vanish while the board stays the same, so that is checked every time. */
export function* boardFaults(tournament: Tournament, board: Board): Faults {
  yield* variantFaults(tournament, board.variant);
  yield* systemFaults(tournament, board.scoring);
  yield* unknownPlayerFaults(tournament, boardPlayers(board), 'seats');
  const variant = variantOf(tournament, board);
  if (soundBoards.get(board) === variant) return;
  const [fault] = ownFaults(tournament, board, variant);
  if (fault) yield fault;
  else soundBoards.set(board, variant);
}

export function* variantFaults(tournament: Tournament, id: string): Faults {
  if (findVariant(tournament, id)) return;
  const known = anyOf(variantsOf(tournament).map((variant) => variant.id));
  yield problem(
    'unknown-variant',
    'variant',
    say('There is no variant called “{id}”. Use {known}.', { id, known }),
  );
}

export function* overrideFaults({ score, reason }: Override): Faults {
  yield* pointsFaults(score, 'score', say('The score'));
  yield* nameFaults(reason, 'reason', say('The reason for the score'), LIMITS.reasonLength);
}

function* ownFaults(tournament: Tournament, board: Board, variant: Variant): Faults {
  yield* segmentFaults(board.id, 'id', say('The board’s id'));
  yield* segmentFaults(board.name, 'name', say('The board’s name'));
  yield* textFaults(board.table, 'table', say('The table'));
  yield* languageFaults(board.language);
  yield* factorFaults(board.multiplier, 'multiplier', say('The multiplier'));
  if (board.lastYear !== null) yield* yearFaults(board.lastYear, 'lastYear', say('The last year'), variant);
  yield* seatListFaults(tournament, board, variant);
  for (const seat of board.seats) {
    const place = seat.power === null ? say('A seat with no power') : powerName(variant, seat.power);
    yield* within(place, `seats.${seat.power ?? 'unpicked'}`, seatFaults(seat, variant));
  }
  yield* pairingFaults(board, variant);
  yield* swapFaults(board, variant);
  yield* ownerFaults(board.owners, variant);
  const result = checkResult(board.result, variant);
  if (!result.ok) yield result.problem;
  if (lastYear(board.result) !== null && board.seats.some((seat) => seat.power === null)) {
    yield problem(
      'powers-not-picked',
      'centres',
      say('There are counts, but not every seat has a power. Give out the powers first.'),
    );
  }
  if (board.top) yield* topFaults(tournament, board, board.top, variant);
}

function* seatListFaults(tournament: Tournament, { seats }: Board, variant: Variant): Faults {
  const powers = powersOf(variant);
  if (seats.length !== powers.length) {
    yield problem(
      'seat-count',
      'seats',
      say('The board needs {needed} seats and has {seats}. Give it one for each power.', {
        needed: powers.length,
        seats: seats.length,
      }),
    );
  }
  const picked = seats.flatMap((seat) => seat.power ?? []);
  for (const power of picked) yield* choiceFaults(power, 'seats', say('A power'), powers);
  const power = firstRepeated(picked);
  if (power)
    yield problem(
      'power-twice',
      'seats',
      say('{power} has two seats. Give it one.', { power: powerName(variant, power) }),
    );
  const player = firstRepeated(seats.flatMap((seat) => [...new Set(seatHolders(seat))]));
  if (player) {
    yield problem(
      'seated-twice',
      'seats',
      say('{player} holds two seats on this board. Give one to someone else.', {
        player: playerName(tournament, player),
      }),
    );
  }
}

function* seatFaults(seat: Seat, variant: Variant): Faults {
  if (seat.override) yield* overrideFaults(seat.override);
  let earlier = variant.firstYear;
  for (const { year, credit } of seat.replacements) {
    yield* yearFaults(year, 'year', say('The year of a replacement'), variant);
    yield* choiceFaults(credit, 'credit', say('The credit for a replacement'), CREDITS);
    if (year < earlier) {
      yield problem(
        'replacement-order',
        'year',
        say('A replacement in {year} follows one in {earlier}. Correct the years.', { year, earlier }),
      );
    }
    earlier = year;
  }
}

function* topFaults(tournament: Tournament, board: Board, top: TopBoard, variant: Variant): Faults {
  yield* topBoardRuleFaults(top, 'top', variant);
  const lists = [
    { field: 'top.seeds', list: say('the seeds'), ids: top.seeds },
    { field: 'top.pickOrder', list: say('the pick order'), ids: top.pickOrder },
  ];
  for (const { field, list, ids } of lists) {
    yield* unknownPlayerFaults(tournament, ids, field);
    const stranger = ids.find((id) => !board.seats.some((seat) => seat.player === id));
    if (stranger) {
      const name = playerName(tournament, stranger);
      yield problem(
        'not-a-finalist',
        field,
        say('{name} is in {list} but did not start on this board. Name only those who did.', {
          name,
          list,
        }),
      );
    }
    const repeated = firstRepeated(ids);
    if (repeated) {
      yield problem(
        'named-twice',
        field,
        say('{player} is in {list} twice. Name them once.', {
          player: playerName(tournament, repeated),
          list,
        }),
      );
    }
  }
}
