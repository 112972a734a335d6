import { type BoardResult, lastYear } from '../../diplomacy/result.ts';
import { type ByPower, byPower, type Variant } from '../../diplomacy/variant.ts';
import { compileFormula } from '../../scoring/formula/compile.ts';
import { type Score, scoreOf } from '../../scoring/score.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { findSystem, SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { decimal, joined, say } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { type Override, seatOf } from '../board.ts';
import { variantOf } from '../lookup.ts';
import { playRotation } from '../rotation/play.ts';
import type { PublicRound } from '../round.ts';
import type { OwnSystem, PublicTournament } from '../tournament.ts';

/** A seat's final score. An override is its only term. */
export interface SeatScore extends Score {
  /** What the system and the multiplier give, whether or not it was overridden. */
  readonly computed: Score;
  readonly override: Override | null;
}

export function findScoringSystem(tournament: PublicTournament, id: string): ScoringSystem | undefined {
  const own = tournament.ownSystems.find((system) => system.id === id);
  return own ? compiled(own) : findSystem(id);
}

/** The director's own systems, then the built-in ones. */
export function scoringSystemsOf(tournament: PublicTournament): ScoringSystem[] {
  return [...tournament.ownSystems.flatMap((own) => compiled(own) ?? []), ...SCORING_SYSTEMS];
}

const compiledSystems = new WeakMap<OwnSystem, ScoringSystem>();

/** Undefined for a formula that cannot be read, which no valid tournament has. */
function compiled(own: OwnSystem): ScoringSystem | undefined {
  if (!compiledSystems.has(own)) {
    const system = compileFormula(own);
    if (system.ok) compiledSystems.set(own, system.value);
  }
  return compiledSystems.get(own);
}

/** The board's own system, else its round's, else the tournament's. A valid tournament has it. */
export function systemFor(
  tournament: PublicTournament,
  round: PublicRound,
  board: PublicBoard,
): ScoringSystem {
  const id = board.scoring ?? round.scoring ?? tournament.rules.scoring;
  const system = findScoringSystem(tournament, id);
  if (!system) throw new Error(`Unknown scoring system ${id}`);
  return system;
}

/** Null until the board has counts. Every power is scored, whether or not it has a player. */
export function scoreSeats(
  tournament: PublicTournament,
  round: PublicRound,
  board: PublicBoard,
): ByPower<SeatScore> | null {
  const variant = variantOf(tournament, board);
  const system = systemFor(tournament, round, board);
  const scores = variant.rotation
    ? rotationScores(board, variant)
    : scoreBoardOnce(system, board.result, variant, tournament.rules.jointWinWorth);
  const multiplier = variant.rotation ? 1 : round.multiplier * board.multiplier;
  if (!scores) return null;
  return byPower(variant, (power) => {
    const computed = multiplied(scores[power] ?? scoreOf([]), multiplier);
    const override = seatOf(board, power)?.override ?? null;
    const { points, terms } = override ? overridden(override) : computed;
    return { points, terms, computed, override };
  });
}

/** Each player's points, under the seat that they started in. */
function rotationScores(board: PublicBoard, variant: Variant): ByPower<Score> | null {
  if (lastYear(board.result) === null) return null;
  const players = playRotation(board, variant)?.players ?? [];
  return Object.fromEntries(players.map(({ seat, terms }) => [seat, scoreOf(terms)]));
}

function multiplied(score: Score, multiplier: number): Score {
  if (multiplier === 1) return score;
  const factor = decimal(multiplier);
  const term = {
    label: say('Multiplier of {factor}', { factor }),
    working: joined('', [decimal(score.points), ' × (', factor, ' − 1)']),
    points: score.points * (multiplier - 1),
  };
  return scoreOf([...score.terms, term]);
}

function overridden({ score, reason }: Override): Score {
  return scoreOf([{ label: say('Set by the director'), working: reason, points: score }]);
}

interface Scored {
  readonly system: ScoringSystem;
  readonly variant: Variant;
  readonly jointWinWorth: number;
  readonly scores: ByPower<Score> | null;
}

// Commands keep every result that they do not alter, so one changed board is the only one rescored.
const scoredResults = new WeakMap<BoardResult, Scored>();

function scoreBoardOnce(
  system: ScoringSystem,
  result: BoardResult,
  variant: Variant,
  jointWinWorth: number,
): ByPower<Score> | null {
  const known = scoredResults.get(result);
  if (known?.system === system && known.variant === variant && known.jointWinWorth === jointWinWorth) {
    return known.scores;
  }
  const scores = scoreBoard(system, result, variant, jointWinWorth);
  scoredResults.set(result, { system, variant, jointWinWorth, scores });
  return scores;
}
