import { accept, type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import { type BoardResult, endingOf, lastCounts, lastYear, survivors } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { type Power, powerName, type Variant } from '../../diplomacy/variant.ts';
import { formatCount, formatList } from '../../diplomacy/wording.ts';
import type { PublicBoard } from '../board.ts';
import { type BoardId, currentPlayer, type Proposal, seatOf } from '../board.ts';
import type { PlacedBoard } from '../lookup.ts';
import { hasEnded, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { awaitedResult } from '../reports/awaited.ts';
import { needPlayableBoard } from '../results/settle.ts';
import type { VoteRules } from '../rules.ts';
import type { ReportedTournament } from '../tournament.ts';
import { type Faults, firstRefusal } from '../validity/faults.ts';

export interface Voter {
  readonly player: PlayerId;
  readonly power: Power;
  readonly centres: number;
}

export interface Motion {
  readonly board: BoardId;
  readonly proposal: Proposal;
}

/** A board that may vote now. */
interface Electorate<T extends ReportedTournament = ReportedTournament> extends PlacedBoard<T> {
  /** With the board's waiting reports in it: a table votes on the counts that it has just sent. */
  readonly result: BoardResult;
  /** The game year during which the vote is held: the one after the last count. */
  readonly year: number;
  readonly survivors: readonly Power[];
  readonly voters: readonly Voter[];
}

/** Its refusal says why a board cannot vote yet, whatever is proposed. */
export function needElectorate<T extends ReportedTournament>(
  tournament: T,
  id: BoardId,
): Checked<Electorate<T>> {
  const found = needPlayableBoard(tournament, id);
  if (!found.ok) return found;
  const { board } = found.value;
  const variant = variantOf(tournament, board);
  if (variant.rotation) {
    const message = `${variant.name} is decided on points, with no votes. To stop early, the board’s ending is entered as a result.`;
    return refuse('no-votes', 'board', message);
  }
  const result = awaitedResult(tournament, found.value);
  const counted = lastYear(result);
  if (counted === null) {
    const message = `Board ${board.name} has no counts yet, so its survivors are not known. Enter the last year’s counts first.`;
    return refuse('no-counts', 'board', message);
  }
  if (hasEnded(tournament, board)) {
    const message = `Board ${board.name} has ended. It can vote again only if its result is corrected.`;
    return refuse('board-ended', 'board', message);
  }
  if (endingOf(result, variant)) {
    const message = `A report that ends board ${board.name} is waiting to be accepted. The board can vote again only if that is rejected.`;
    return refuse('ending-waits', 'board', message);
  }
  const year = counted + variant.yearsBetweenCounts;
  // A board of another variant has its own calendar.
  const earliest = board.variant === tournament.variant ? tournament.rules.votes.earliestYear : null;
  if (earliest !== null && year < earliest) {
    const message = `Votes are held from ${earliest}, and the last count is for ${counted}. Play on, or enter the later counts.`;
    return refuse('too-early', 'proposal', message);
  }
  const alive = survivors(result, variant);
  const voters = alive.flatMap((power) => voterFor(board, result, power));
  if (voters.length === 0) {
    return refuse('no-voters', 'board', 'No surviving power has a player. Enter the ending as a result.');
  }
  return accept({ ...found.value, result, year, survivors: alive, voters });
}

/** The proposal comes back with its powers in the usual order. */
export function checkMotion<T extends ReportedTournament>(
  tournament: T,
  { board: id, proposal }: Motion,
): Checked<Electorate<T> & { readonly proposal: Proposal }> {
  const found = needElectorate(tournament, id);
  if (!found.ok) return found;
  const electorate = found.value;
  const variant = variantOf(tournament, electorate.board);
  const refusal = firstRefusal(proposalFaults(proposal, electorate, tournament.rules.votes, variant));
  if (refusal) return refusal;
  if (proposal.type === 'concession') return accept({ ...electorate, proposal });
  const powers = electorate.survivors.filter((power) => proposal.powers.includes(power));
  return accept({ ...electorate, proposal: { type: 'draw', powers } });
}

/** "a draw between England and Turkey", "a concession to France" */
export function describeProposal(proposal: Proposal, variant: Variant): string {
  if (proposal.type === 'concession') return `a concession to ${powerName(variant, proposal.power)}`;
  return `a draw between ${formatList(proposal.powers.map((power) => powerName(variant, power)))}`;
}

function voterFor(board: PublicBoard, result: BoardResult, power: Power): Voter[] {
  const seat = seatOf(board, power);
  const player = seat && currentPlayer(seat);
  return player ? [{ player, power, centres: lastCounts(result)?.[power] ?? 0 }] : [];
}

function* proposalFaults(
  proposal: Proposal,
  electorate: Electorate,
  rules: VoteRules,
  variant: Variant,
): Faults {
  const { result } = electorate;
  const possible = checkResult({ ...result, ending: proposal }, variant);
  if (!possible.ok) yield { ...possible.problem, field: 'proposal' };
  if (proposal.type === 'concession') {
    const centres = lastCounts(result)?.[proposal.power] ?? 0;
    if (centres >= rules.leastToConcede) return;
    const message = `${powerName(variant, proposal.power)} has ${formatCount(centres, 'centre')}, and a concession needs ${rules.leastToConcede}. Propose a draw, or play on.`;
    yield problem('too-small', 'proposal', message);
    return;
  }
  const leftOut = electorate.survivors.filter((power) => !proposal.powers.includes(power));
  if (rules.dias && leftOut.length > 0) {
    const names = formatList(leftOut.map((power) => powerName(variant, power)));
    yield problem('dias', 'proposal', `At this event a draw includes all survivors. Add ${names}.`);
  }
}
