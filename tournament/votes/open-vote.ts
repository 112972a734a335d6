import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type Counts, lastCounts } from '../../diplomacy/result.ts';
import type { BoardId, Proposal, VoteOutcome } from '../board.ts';
import type { PlayerId } from '../player.ts';
import type { VoteRules } from '../rules.ts';
import type { ReportedTournament } from '../tournament.ts';
import { checkMotion, type Motion, type Voter } from './proposal.ts';

/** Kept in memory only, and never sent or logged: two looks at its tally would show how someone voted. */
export interface OpenVote {
  readonly board: BoardId;
  readonly year: number;
  readonly proposal: Proposal;
  /** The last counts when the vote opened, accepted or not. */
  readonly counts: Counts;
  /** As they stood when the vote opened. */
  readonly rules: VoteRules;
  readonly voters: readonly Voter[];
  readonly waitingFor: readonly Voter[];
  readonly tally: { readonly vetoes: number; readonly centresInFavour: number };
}

/** All that may be shown of an open vote. */
interface VoteProgress {
  readonly board: BoardId;
  readonly year: number;
  readonly proposal: Proposal;
  readonly voters: readonly Voter[];
  readonly waitingFor: readonly Voter[];
}

export function openVote(tournament: ReportedTournament, motion: Motion): Checked<OpenVote> {
  const checked = checkMotion(tournament, motion);
  if (!checked.ok) return checked;
  const { board, result, year, proposal, voters } = checked.value;
  const vote: OpenVote = {
    board: board.id,
    year,
    proposal,
    counts: lastCounts(result) ?? {},
    rules: tournament.rules.votes,
    voters,
    waitingFor: voters,
    tally: { vetoes: 0, centresInFavour: 0 },
  };
  return accept(vote);
}

/**
 * Whether the motion could still be put, to the same survivors, with the same centres where those decide it.
 * It needs the whole tournament, since a view leaves out waiting reports.
 */
export function stillStands(tournament: ReportedTournament, vote: OpenVote): boolean {
  const checked = checkMotion({ ...tournament, rules: { ...tournament.rules, votes: vote.rules } }, vote);
  if (!checked.ok) return false;
  const now = lastCounts(checked.value.result) ?? {};
  const centresDecide = vote.rules.passesOnCentres !== null;
  return Object.entries(vote.counts).every(([power, centres]) =>
    centresDecide ? now[power] === centres : (now[power] === 0) === (centres === 0),
  );
}

/** A second ballot gives back the very same vote, whatever it says. */
export function castBallot(
  vote: OpenVote,
  { player, inFavour }: { readonly player: PlayerId; readonly inFavour: boolean },
): Checked<OpenVote> {
  const voter = vote.voters.find((other) => other.player === player);
  if (!voter) {
    const message =
      'Only those who hold a surviving power on this board vote. Ask the director if you should.';
    return refuse('not-a-voter', 'player', message);
  }
  const waitingFor = vote.waitingFor.filter((other) => other.player !== player);
  if (waitingFor.length === vote.waitingFor.length) return accept(vote);
  const { vetoes, centresInFavour } = vote.tally;
  const tally = inFavour
    ? { vetoes, centresInFavour: centresInFavour + voter.centres }
    : { vetoes: vetoes + 1, centresInFavour };
  return accept({ ...vote, waitingFor, tally });
}

export function voteProgress({ board, year, proposal, voters, waitingFor }: OpenVote): VoteProgress {
  return { board, year, proposal, voters, waitingFor };
}

/** Null until all have voted, even once a veto has settled it. A vote that nobody vetoes always passes. */
export function voteOutcome({ year, proposal, rules, waitingFor, tally }: OpenVote): VoteOutcome | null {
  if (waitingFor.length > 0) return null;
  const hasTheCentres = rules.passesOnCentres !== null && tally.centresInFavour >= rules.passesOnCentres;
  const passed = tally.vetoes === 0 || hasTheCentres;
  return { year, proposal, passed, vetoes: rules.tellsVetoes ? tally.vetoes : null };
}
