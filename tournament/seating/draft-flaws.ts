import { accept, type Checked, type Problem, problem } from '../../diplomacy/problem.ts';
import { powerName } from '../../diplomacy/variant.ts';
import { formatCount, formatList, formatOrdinal } from '../../diplomacy/wording.ts';
import { type Flaw, type FlawKind, type FlawTotals, flawsOf, totalFlaws } from '../../seeding/flaws.ts';
import type { Board, BoardId } from '../board.ts';
import { needRound } from '../editing.ts';
import { variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance, Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { namesOf } from './names.ts';
import { asPlayed, historyFor } from './past-boards.ts';
import { boardsHeld, rollOf, seatsWanted } from './roll.ts';

export interface DraftFlaw {
  readonly kind: FlawKind;
  readonly sentence: string;
  readonly boards: readonly BoardId[];
  readonly players: readonly PlayerId[];
}

export interface Unseated {
  readonly player: PlayerId;
  readonly attendance: Attendance;
  /** True if they asked for a seat that they lack; false for standbys and those sitting out. */
  readonly waiting: boolean;
}

export interface DraftDescription {
  /** "No repeated powers and 3 repeat meetings." */
  readonly summary: string;
  readonly totals: FlawTotals;
  /** Worst first. */
  readonly flaws: readonly DraftFlaw[];
  /** Those who answered but have no seat, or have one of the two that they asked for. */
  readonly unseated: readonly Unseated[];
}

const RULE_FLAWS: readonly FlawKind[] = ['twice-on-board', 'same-power-twice', 'not-apart'];

export function describeDraft(tournament: Tournament, roundNumber: number): Checked<DraftDescription> {
  const found = needRound(tournament, roundNumber);
  if (!found.ok) return found;
  const round = found.value;
  const flaws = roundFlaws(tournament, round);
  const totals = totalFlaws(flaws);
  return accept({
    summary: describeTotals(totals),
    totals,
    flaws: flaws.map((flaw) => inWords(tournament, round, flaw)),
    unseated: unseatedIn(tournament, round),
  });
}

/** The rules that these boards of the round break. The director may have a reason, so they only warn. */
export function seatingWarnings(tournament: Tournament, round: Round, boards: readonly Board[]): Problem[] {
  return roundFlaws(tournament, round)
    .filter((flaw) => RULE_FLAWS.includes(flaw.kind))
    .map((flaw) => inWords(tournament, round, flaw))
    .filter((flaw) => boards.some(({ id }) => flaw.boards.includes(id)))
    .map(({ kind, sentence }) => problem(kind, 'seats', `${sentence} Swap a seat if that is not meant.`));
}

export function unseatedIn(tournament: Tournament, round: Round): Unseated[] {
  const held = boardsHeld(round);
  return rollOf(tournament, round).flatMap((line) => {
    const seats = held.get(line.player.id) ?? 0;
    const waiting = seats < seatsWanted(line);
    if (line.attendance === null || (seats > 0 && !waiting)) return [];
    return { player: line.player.id, attendance: line.attendance, waiting };
  });
}

function roundFlaws(tournament: Tournament, round: Round): Flaw[] {
  const request = { history: historyFor(tournament, round), apart: tournament.apart };
  return flawsOf(request, round.boards.map(asPlayed));
}

function inWords(tournament: Tournament, round: Round, flaw: Flaw): DraftFlaw {
  const { kind, players } = flaw;
  const boards = flaw.boards.flatMap((index) => round.boards[index] ?? []);
  const who = namesOf(tournament, players);
  const where = formatList(boards.map((board) => board.name));
  const power = powerName(variantOf(tournament, boards[0]), flaw.power ?? '');
  const sentences: Record<FlawKind, string> = {
    'twice-on-board': `${who} has two seats on board ${where}.`,
    'same-power-twice': `${who} plays ${power} on both boards ${where}.`,
    'not-apart': `${who} are to be kept apart, but share board ${where}.`,
    'repeated-power': `${who} plays ${power} again, on board ${where}.`,
    'repeat-meeting': `${who} meet for the ${formatOrdinal(flaw.cost + 1)} time, on board ${where}.`,
  };
  return { kind, sentence: sentences[kind], boards: boards.map((board) => board.id), players };
}

function describeTotals(totals: FlawTotals): string {
  const some = (count: number, noun: string): string =>
    count === 0 ? `no ${noun}s` : formatCount(count, noun);
  const broken = RULE_FLAWS.reduce((total, kind) => total + totals[kind], 0);
  const sentence = formatList([
    ...(broken > 0 ? [formatCount(broken, 'broken seating rule')] : []),
    some(totals['repeated-power'], 'repeated power'),
    some(totals['repeat-meeting'], 'repeat meeting'),
  ]);
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}
