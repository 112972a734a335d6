import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type BoardResult, endingOf, lastCounts, lastYear, survivors } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { named, say } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { type BoardId, currentPlayer, type Proposal, seatOf } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { staleRefusal } from '../editing.ts';
import { breaches, earliestVote, withRemedy } from '../endings/departures.ts';
import type { PlacedBoard } from '../lookup.ts';
import { hasEnded, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { awaitedResult } from '../reports/awaited.ts';
import { needPlayableBoard } from '../results/settle.ts';
import type { ReportedTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { votesByName } from './by-name.ts';

export interface Voter {
  readonly player: PlayerId;
  readonly power: Power;
  readonly centres: number;
}

export interface Motion {
  readonly board: BoardId;
  readonly proposal: Proposal;
  /** From `motionVersion`. A form gives it, so that nobody proposes on counts or terms that they did not see, or twice. */
  readonly version?: string;
}

/** A board that may vote now. */
export interface Electorate<T extends ReportedTournament = ReportedTournament> extends PlacedBoard<T> {
  /** With the board's waiting reports in it: a table votes on the counts that it has just sent. */
  readonly result: BoardResult;
  /** The game year during which the vote is held: the one after the last count. */
  readonly year: number;
  readonly survivors: readonly Power[];
  readonly voters: readonly Voter[];
  /** Whether a vote that began now would be by name. */
  readonly byName: boolean;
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
    const message = say(
      '{variant} is decided on points, with no votes. To stop early, enter the board’s ending as a result.',
      { variant: named(variant.name) },
    );
    return refuse('no-votes', 'board', message);
  }
  const awaited = awaitedResult(tournament, found.value);
  // A vote outranks the clock, so a table that is out of time may still finish or hold one on its final counts.
  const result = awaited.ending?.type === 'time' ? { ...awaited, ending: null } : awaited;
  const counted = lastYear(result);
  if (counted === null) {
    const message = say(
      'Board {board} has no counts yet, so its survivors are not known. Enter the last year’s counts first.',
      { board: boardCalled(board.name) },
    );
    return refuse('no-counts', 'board', message);
  }
  if (hasEnded(tournament, board)) {
    const message = say('Board {board} has ended. It can vote again only if its result is corrected.', {
      board: boardCalled(board.name),
    });
    return refuse('board-ended', 'board', message);
  }
  if (endingOf(result, variant)) {
    const message = say(
      'A report that ends board {board} is waiting to be accepted. The board can vote again only if that is withdrawn or rejected.',
      { board: boardCalled(board.name) },
    );
    return refuse('ending-waits', 'board', message);
  }
  const year = counted + variant.yearsBetweenCounts;
  const earliest = earliestVote(tournament, board);
  if (earliest !== null && year < earliest) {
    const message = say(
      'Votes are held from {earliest}, and the last count is for {year}. Continue playing, or enter the later counts.',
      { earliest, year: counted },
    );
    return refuse('too-early', 'proposal', message);
  }
  const alive = survivors(result, variant);
  const voters = alive.flatMap((power) => voterFor(board, result, power));
  if (voters.length === 0) {
    return refuse(
      'no-voters',
      'board',
      say('No surviving power has a player. Enter the ending as a result.'),
    );
  }
  const byName = votesByName(tournament.rules.votes, board);
  return accept({ ...found.value, result, year, survivors: alive, voters, byName });
}

export function motionVersion({ result, board, byName }: Electorate): string {
  return versionOf([lastYear(result), lastCounts(result), board.votes.length, byName]);
}

/** The proposal comes back with its powers in the usual order. */
export function checkMotion<T extends ReportedTournament>(
  tournament: T,
  { board: id, proposal, version }: Motion,
): Checked<Electorate<T> & { readonly proposal: Proposal }> {
  const found = needElectorate(tournament, id);
  if (!found.ok) return found;
  const electorate = found.value;
  if (version !== undefined && version !== motionVersion(electorate))
    return staleRefusal(
      say('the counts or the votes of board {board}', { board: boardCalled(electorate.board.name) }),
    );
  const variant = variantOf(tournament, electorate.board);
  const ended = { ...electorate.result, ending: proposal };
  const possible = checkResult(ended, variant);
  if (!possible.ok) return refuse(possible.problem.code, 'proposal', possible.problem.message);
  const [breach] = breaches(tournament, electorate.board, ended);
  if (breach) return withRemedy(breach, say('Propose another ending, or continue playing.'), 'proposal');
  if (proposal.type === 'concession') return accept({ ...electorate, proposal });
  const powers = electorate.survivors.filter((power) => proposal.powers.includes(power));
  return accept({ ...electorate, proposal: { type: 'draw', powers } });
}

function voterFor(board: PublicBoard, result: BoardResult, power: Power): Voter[] {
  const seat = seatOf(board, power);
  const player = seat && currentPlayer(seat);
  return player ? [{ player, power, centres: lastCounts(result)?.[power] ?? 0 }] : [];
}
