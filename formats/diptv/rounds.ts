// The rounds as they were played. How they were scored comes later.

import { accept, type Checked, type Problem, refuse } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { type ByPower, byPower, powersOf } from '../../diplomacy/variant.ts';
import { type Board, newBoard, newSeat, type Seat } from '../../tournament/board.ts';
import { newRound, type Round, type RoundState } from '../../tournament/round.ts';
import { firstRefusal, LIMITS, tidyText, within } from '../../tournament/validity/faults.ts';
import { versionOf } from '../../tournament/version.ts';
import { say } from '../../words/message.ts';
import type { DiptvSeat } from './documents.ts';
import type { Documents } from './files.ts';
import { keyedByPower } from './powers.ts';
import { OTHER_GAME, readResult } from './result.ts';
import type { Roster } from './roster.ts';
import { wallClockOf } from './times.ts';

/** A board, with what DipTV says of it that we do not store. */
export interface ReadBoard {
  readonly board: Board;
  /** DipTV's, for the powers that have one. */
  readonly scores: ByPower<number | null | undefined>;
  readonly isYearGuessed: boolean;
  /** Null unless the game's file was given. */
  readonly isTop: boolean | null;
}

export interface ReadRound {
  /** Without its boards. */
  readonly round: Round;
  /** DipTV's name for it. May be empty. */
  readonly system: string;
  readonly boards: readonly ReadBoard[];
}

export function readRounds({ event, games }: Documents, roster: Roster): Checked<ReadRound[]> {
  const keys = Object.keys(event.rounds);
  const odd = keys.find((key) => !/^[1-9]\d*$/.test(key) || Number(key) > LIMITS.rounds);
  if (odd !== undefined) {
    const message = say('“{round}” is not the number of a round. Number the rounds from 1.', { round: odd });
    return refuse('round-number', 'file', message);
  }
  const latest = Number(keys.findLast((key) => Object.keys(event.rounds[key]?.games ?? {}).length > 0));
  const rounds: ReadRound[] = [];
  const warnings: Problem[] = [];
  for (let number = 1; number <= Number(keys.at(-1)); number++) {
    const given = event.rounds[number];
    const boards: ReadBoard[] = [];
    const starts: string[] = [];
    for (const [name, board] of Object.entries(given?.games ?? {})) {
      const game = games.get(name);
      const read =
        (game?.round_number ?? number) === number ? readResult(board, game, number === latest) : OTHER_GAME;
      const place = say('Round {round}, board {board}', { round: number, board: name });
      const faults = [...within(place, '', read.ok ? read.warnings : [read.problem])];
      if (!read.ok) return firstRefusal(faults) ?? read;
      warnings.push(...faults);
      starts.push(wallClockOf(board.started ?? game?.started_at ?? ''));
      const seats = keyedByPower(board.players);
      boards.push({
        board: {
          ...newBoard(
            `b-${versionOf([number, name])}`,
            tidyText(name),
            STANDARD.id,
            seatsOf(seats, number, roster),
          ),
          result: read.value.result,
        },
        scores: byPower(STANDARD, (power) => seats[power]?.score),
        isYearGuessed: read.value.isYearGuessed,
        isTop: game?.is_top_board ?? null,
      });
    }
    const [startsAt = ''] = starts.filter(Boolean).sort();
    const round = { ...newRound(number), state: stateOf(boards), startsAt };
    rounds.push({ round, system: given?.scoring_system ?? '', boards });
  }
  return accept(rounds, warnings);
}

function seatsOf(given: ByPower<DiptvSeat>, round: number, roster: Roster): Seat[] {
  const seats: Seat[] = [];
  for (const power of powersOf(STANDARD)) {
    const taken = seats.map(({ player }) => player);
    seats.push(newSeat(power, roster.seated(given[power], round, taken)));
  }
  return seats;
}

function stateOf(boards: readonly ReadBoard[]): RoundState {
  if (boards.length === 0) return 'planned';
  return boards.every(({ board }) => board.result.ending) ? 'finished' : 'released';
}
