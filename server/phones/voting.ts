// The forms of draw and concession votes.

import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { survivors } from '../../diplomacy/result.ts';
import type { BoardId, Proposal, VoteOutcome } from '../../tournament/board.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { isSameEnding } from '../../tournament/endings/precedence.ts';
import { LOCKED } from '../../tournament/locking.ts';
import { findBoard, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { awaitedResult } from '../../tournament/reports/awaited.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { castBallot, type OpenVote, openVote, voteOutcome } from '../../tournament/votes/open-vote.ts';
import type { Motion } from '../../tournament/votes/proposal.ts';
import { recordPaperVote, recordVote } from '../../tournament/votes/record.ts';
import { say } from '../../words/message.ts';
import { type Done, done } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { VotingVisit } from '../presenters/voting.ts';
import type { Services } from '../services.ts';
import type { BallotBox } from './ballot-boxes.ts';

export const MOTION = { powers: field.all, conceded: field.raw, version: field.raw };

export const PAPER_VOTE = {
  ...MOTION,
  outcome: field.optional(field.choice(['passed', 'failed'])),
  vetoes: field.optional(field.number),
  against: field.all,
  wasSecret: field.ticked,
};

export const BALLOT = {
  board: field.raw,
  motion: field.raw,
  byName: field.ticked,
  yes: field.ticked,
  no: field.ticked,
};

/** One power ticked, or chosen from the leaders, is a concession to it; none is a draw between all the survivors. */
function motionIn(
  { tournament, placed }: VotingVisit,
  { powers, conceded, version }: ValuesOf<typeof MOTION>,
): Checked<Motion> {
  if (conceded && powers.some((power) => power !== conceded))
    return refuse(
      'draw-and-concession',
      'conceded',
      say('That is both a draw and a concession. Choose one of them.'),
    );
  const ticked = conceded ? [conceded] : powers;
  const [first, second] = ticked;
  const all = survivors(awaitedResult(tournament, placed), variantOf(tournament, placed.board));
  const proposal: Proposal =
    first !== undefined && second === undefined
      ? { type: 'concession', power: first }
      : { type: 'draw', powers: first === undefined ? all : ticked };
  return accept({ board: placed.board.id, proposal, version });
}

export async function propose(visit: VotingVisit, sent: ValuesOf<typeof MOTION>): Promise<Checked<Done>> {
  const { tournament, services, placed } = visit;
  if (tournament.locked) return LOCKED;
  const read = motionIn(visit, sent);
  if (!read.ok) return read;
  const motion = read.value;
  const open = services.votes.on(tournament, motion.board);
  if (open && !isSameEnding(open.vote.question.proposal, motion.proposal))
    return refuse(
      'vote-open',
      '',
      say('A vote is already open on this board. Finish it, or ask the director to cancel it.'),
    );
  const vote = openVote(tournament, motion);
  if (!vote.ok) return vote;
  if (!open) await services.votes.open(tournament.slug, placed.board, vote.value);
  return accept({ summary: say('The vote has begun. Each survivor votes on their own page') });
}

export async function cancelVote(
  { tournament, services }: VotingVisit,
  { board, motion }: { board: BoardId; motion: string },
): Promise<Checked<Done>> {
  const box = services.votes.on(tournament, board);
  if (box?.id !== motion || voteOutcome(box.vote))
    return refuse(
      'no-vote',
      '',
      say('That vote is no longer open, so nothing was cancelled. Check what is there now.'),
    );
  await services.votes.close(box, 'cancelled');
  return accept({ summary: say('The vote is cancelled, and its ballots are deleted') });
}

export async function recordPaper(
  visit: DirectorVisit,
  { outcome, vetoes, against, wasSecret, ...sent }: ValuesOf<typeof PAPER_VOTE>,
): Promise<Checked<Done>> {
  const { tournament, services, placed } = visit;
  if (services.votes.on(tournament, placed.board.id))
    return refuse(
      'vote-open',
      '',
      say('A vote is open on this board’s phones. Cancel it first, or let it finish.'),
    );
  if (outcome === null)
    return refuse('no-outcome', 'outcome', say('The vote has no outcome. Tick “Passed” or “Failed”.'));
  const motion = motionIn(visit, sent);
  if (!motion.ok) return motion;
  if (wasSecret && against.length > 0)
    return refuse(
      'secret-names',
      'against',
      say('A secret vote keeps no names. Untick the powers, or untick “It was held in secret”.'),
    );
  const paper = {
    ...motion.value,
    passed: outcome === 'passed',
    vetoes,
    against: wasSecret ? undefined : against,
  };
  return done(await visit.run((current) => recordPaperVote(current, paper)));
}

export async function vote(
  { tournament, services }: VotingVisit,
  player: PlayerId,
  { board, motion, byName, yes, no }: ValuesOf<typeof BALLOT>,
): Promise<Checked<Done>> {
  if (tournament.locked) return LOCKED;
  const box = services.votes.on(tournament, board);
  if (box?.id !== motion)
    return refuse('no-vote', '', say('That vote is no longer open. This page shows how it ended.'));
  if (box.vote.question.byName && !byName)
    return refuse(
      'not-secret',
      '',
      say('This vote is not secret, and your page did not say so. Your ballot was not counted. Vote again.'),
    );
  if (yes === no)
    return refuse(
      'no-answer',
      '',
      say('That ballot said neither yes nor no, so it was not counted. Tap “In favour” or “Against”.'),
    );
  const before = box.vote;
  const cast = castBallot(tournament, before, { player, inFavour: yes });
  if (!cast.ok) return cast;
  if (cast.value === before)
    return accept({ summary: say('You have already voted. Your first vote counts') });
  box.vote = cast.value;
  const outcome = voteOutcome(cast.value);
  const counted = outcome ? await count(services, box, outcome, before, tournament) : accept(null);
  services.votes.announce(box);
  return counted.ok ? accept({ summary: say('Your vote has been received') }, counted.warnings) : counted;
}

/** Unless the outcome is stored, the vote goes back to how it was `before`, and the last ballot can be sent again. */
async function count(
  { store, votes }: Services,
  box: BallotBox,
  outcome: VoteOutcome,
  before: OpenVote,
  tournament: PublicTournament,
): Promise<Checked<unknown>> {
  // Not in the last voter's name, and with nothing of their form in the log.
  const author = {
    actor: say('The survivors of board {board}', {
      board: boardCalled(findBoard(tournament, before.question.board)?.board.name ?? ''),
    }),
  };
  try {
    const recorded = await store.tournaments.run(box.slug, author, (current) =>
      recordVote(current, { vote: before, outcome }),
    );
    if (recorded.ok) votes.remove(box);
    return recorded;
  } finally {
    box.vote = before;
  }
}
