// Draw and concession votes. One that is open lives here alone, so no log or backup can ever hold a ballot.

import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { lastYear, survivors } from '../../diplomacy/result.ts';
import { powerName } from '../../diplomacy/variant.ts';
import { formatList } from '../../diplomacy/wording.ts';
import type { BoardId, Proposal, PublicBoard } from '../../tournament/board.ts';
import { LOCKED } from '../../tournament/locking.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { awaitedResult } from '../../tournament/reports/awaited.ts';
import type { DirectorView, LinkView } from '../../tournament/views/view.ts';
import {
  castBallot,
  type OpenVote,
  openVote,
  stillStands,
  voteOutcome,
  voteProgress,
} from '../../tournament/votes/open-vote.ts';
import { describeProposal, needElectorate } from '../../tournament/votes/proposal.ts';
import { describeVote, recordVote } from '../../tournament/votes/record.ts';
import type { Done } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { boardKey } from '../services.ts';

type VotingVisit = Visit<LinkView | DirectorView>;

export type OpenVotes = Map<string, OpenVote>;

/** A vote lapses when its board ends, or its survivors change. */
function voteOn(visit: VotingVisit, board: PublicBoard): OpenVote | undefined {
  const vote = visit.services.votes.get(boardKey(visit.tournament, board.id));
  return vote && stillStands(visit.tournament, vote) ? vote : undefined;
}

function keep(visit: VotingVisit, board: BoardId, vote: OpenVote | null): void {
  if (vote) visit.services.votes.set(boardKey(visit.tournament, board), vote);
  else visit.services.votes.delete(boardKey(visit.tournament, board));
  visit.services.broadcast.announce(visit.tournament.slug);
}

/** One power ticked is a concession to it; none is a draw between all the survivors. */
export function proposalIn({ form, tournament, placed }: VotingVisit): Proposal {
  const [first, second] = form.all('powers');
  if (first !== undefined && second === undefined) return { type: 'concession', power: first };
  if (first !== undefined) return { type: 'draw', powers: form.all('powers') };
  return {
    type: 'draw',
    powers: survivors(awaitedResult(tournament, placed), variantOf(tournament, placed.board)),
  };
}

export async function propose(visit: VotingVisit): Promise<Checked<Done>> {
  const { board } = visit.placed;
  if (visit.tournament.locked) return LOCKED;
  if (voteOn(visit, board))
    return refuse(
      'vote-open',
      '',
      'A vote is already open on this board. Finish it, or ask the director to cancel it.',
    );
  const vote = openVote(visit.tournament, { board: board.id, proposal: proposalIn(visit) });
  if (!vote.ok) return vote;
  keep(visit, board.id, vote.value);
  return accept({ summary: 'The vote is open. Each survivor votes on their own page' });
}

export async function cancelVote(visit: VotingVisit): Promise<Checked<Done>> {
  keep(visit, visit.placed.board.id, null);
  return accept({ summary: 'The vote is cancelled, and its ballots are gone' });
}

/** The ballot names its motion, so that one sent late cannot land in the next vote. */
function motionOf({ proposal, year }: OpenVote, board: PublicBoard): string {
  return JSON.stringify([proposal, year, board.votes.length]);
}

export async function vote(
  visit: VotingVisit,
  board: PublicBoard | undefined,
  player: PlayerId,
): Promise<Checked<Done>> {
  const open = board && voteOn(visit, board);
  if (!board || !open || motionOf(open, board) !== visit.form.raw('motion')) {
    return refuse(
      'no-vote',
      '',
      'That vote is no longer open. If it was cancelled, the table can propose it again.',
    );
  }
  const cast = castBallot(open, { player, inFavour: visit.form.has('yes') });
  if (!cast.ok) return cast;
  const outcome = voteOutcome(cast.value);
  keep(visit, board.id, outcome ? null : cast.value);
  if (outcome) {
    // Not in the last voter's name, and with nothing of their form in the log.
    const author = { actor: `The survivors of board ${board.name}` };
    const recorded = await visit.services.store.tournaments.run(visit.tournament.slug, author, (tournament) =>
      recordVote(tournament, { vote: open, outcome }),
    );
    return recorded.ok ? accept({ summary: 'Your ballot is in' }, recorded.warnings) : recorded;
  }
  return accept({ summary: 'Your ballot is in' });
}

/** All that a page may know of a board's votes. */
export function shownVoting(visit: VotingVisit, board: PublicBoard, player: PlayerId | null = null): object {
  const { tournament } = visit;
  const variant = variantOf(tournament, board);
  const open = voteOn(visit, board);
  const progress = open && voteProgress(open);
  const latest = board.votes.at(-1);
  const electorate = needElectorate(tournament, board.id);
  return {
    board: board.id,
    votes: board.votes.map((past) => describeVote(past, variant)).reverse(),
    // Shown where the ballot was, until the game moves on.
    latest: latest && !open && latest.year > (lastYear(board.result) ?? 0) && describeVote(latest, variant),
    cannotVote: !electorate.ok && electorate.problem.message,
    survivors:
      electorate.ok &&
      electorate.value.survivors.map((power) => ({ value: power, label: powerName(variant, power) })),
    open: open &&
      progress && {
        motion: motionOf(open, board),
        proposal: describeProposal(progress.proposal, variant),
        waitingFor: formatList(progress.waitingFor.map((voter) => playerName(tournament, voter.player))),
        mayVote: progress.waitingFor.some((voter) => voter.player === player),
      },
  };
}
