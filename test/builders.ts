import type { Checked } from '../diplomacy/problem.ts';
import { NO_RESULT } from '../diplomacy/result.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import { powersOf } from '../diplomacy/variant.ts';
import { type Board, newBoard, newSeat } from '../tournament/board.ts';
import type { Command, Outcome } from '../tournament/change.ts';
import { hasEnded } from '../tournament/lookup.ts';
import { newPlayer, type Player } from '../tournament/player.ts';
import { newRound, type Round } from '../tournament/round.ts';
import { DEFAULT_RULES, type Rules, USUAL_TOP_BOARD } from '../tournament/rules.ts';
import { newTournament, type Tournament } from '../tournament/tournament.ts';
import { inEnglish } from '../words/languages.ts';
import { english } from './english.ts';

const POWERS = powersOf(STANDARD);

export function counts(...centres: number[]) {
  return Object.fromEntries(POWERS.map((power, index) => [power, centres[index] ?? 0]));
}

/** `ids(8, 14)` is p8 to p14. */
export function ids(first: number, last: number) {
  return Array.from({ length: last - first + 1 }, (_, index) => `p${first + index}`);
}

type BoardParts = Partial<Board> & Partial<Board['result']> & { players?: readonly (string | null)[] };

/** Board b1, named 1-1, with p1 as Austria to p7 as Turkey. Given only a name or an id, it is both. */
export function aBoard({
  players = ids(1, 7),
  centres,
  eliminated,
  ending,
  ...parts
}: BoardParts = {}): Board {
  const seats = POWERS.map((power, index) => newSeat(power, players[index] ?? null));
  const board = newBoard(parts.name ?? 'b1', parts.id ?? '1-1', STANDARD.id, seats);
  const result = centres ? { centres, eliminated: eliminated ?? {}, ending: ending ?? null } : NO_RESULT;
  return { ...board, result, ...parts, top: parts.top ? { ties: null, ...parts.top } : null };
}

type TournamentParts = Partial<Omit<Tournament, 'players' | 'rounds' | 'rules'>> & {
  /** A number of players, or their names, or parts of them. Ids are p1, p2… */
  players?: number | readonly (string | Partial<Player>)[];
  /** A number of planned rounds, or parts of rounds. One with boards is released, or finished if all ended. */
  rounds?: number | readonly Partial<Round>[];
  rules?: Partial<Rules>;
};

export function aTournament({ players = 7, rounds = 1, rules, ...parts }: TournamentParts = {}): Tournament {
  const base = { ...newTournament('test-open', 'Test Open'), ...parts };
  const listed = <T>(given: number | readonly T[]) =>
    typeof given === 'number' ? Array.from({ length: given }, () => ({})) : given;
  return {
    ...base,
    rules: {
      ...DEFAULT_RULES,
      ...rules,
      total: { ...DEFAULT_RULES.total, ...rules?.total },
      votes: { ...DEFAULT_RULES.votes, ...rules?.votes },
      topBoard: rules?.topBoard ? { ...USUAL_TOP_BOARD, ...rules.topBoard } : null,
    },
    players: listed(players).map((player, index) => ({
      ...newPlayer(`p${index + 1}`, `Player ${index + 1}`),
      ...(typeof player === 'string' ? { name: player } : player),
    })),
    rounds: listed(rounds).map((round: Partial<Round>, index) => ({
      ...newRound(index + 1),
      state: round.state ?? stateFor(base, round.boards ?? []),
      ...round,
    })),
  };
}

function stateFor(tournament: Tournament, boards: readonly Board[]) {
  if (boards.length === 0) return 'planned';
  return boards.every((board) => hasEnded(tournament, board)) ? 'finished' : 'released';
}

/** Runs the commands in turn, and throws if one is refused. */
export function apply(tournament: Tournament, ...commands: Command[]): Tournament {
  return commands.reduce((current, command) => accepted(command(current)).tournament, tournament);
}

/** The change with its warnings, in English. Throws on a refusal. */
export function accepted(outcome: Outcome) {
  if (!outcome.ok)
    throw new Error(`Refused (${outcome.problem.code}): ${inEnglish(outcome.problem.message)}`);
  const { summary } = outcome.value;
  return { ...outcome.value, summary: summary && inEnglish(summary), warnings: english(outcome.warnings) };
}

/** The code and field of a refusal, as "code at field". Throws if the command was accepted. */
export function refusalOf(outcome: Checked<unknown>) {
  if (outcome.ok) throw new Error('Accepted, though a refusal was expected');
  return `${outcome.problem.code} at ${outcome.problem.field}`;
}
