import type { StoredMotion } from '../../db/motions.ts';
import type { Counts } from '../../diplomacy/result.ts';
import { lastCounts, lastYear } from '../../diplomacy/result.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { powerName } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { clockFor } from '../../tournament/clock/clock.ts';
import { readClock } from '../../tournament/clock/reading.ts';
import { leaders } from '../../tournament/endings/departures.ts';
import { findBoard, namesOf, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import type { DirectorView, LinkView } from '../../tournament/views/view.ts';
import { secrecyNotice } from '../../tournament/votes/by-name.ts';
import { waitingFor } from '../../tournament/votes/open-vote.ts';
import { motionVersion, needElectorate } from '../../tournament/votes/proposal.ts';
import { describeProposal, describeVote } from '../../tournament/votes/wording.ts';
import { asSentence, type Message, say, sentences, type Words } from '../../words/message.ts';
import type { Visit } from '../http/visit.ts';
import type { Choice } from '../rendering/tags.ts';
import { clocksOf } from '../room/journals.ts';
import { type CentreChart, yearChart } from './board.ts';

export type VotingVisit = Visit<LinkView | DirectorView>;

/** The counts on which a vote would end the game. */
export interface VoteBasis {
  readonly year: number;
  readonly chart: CentreChart;
  /** Set if the clock is so far ahead that later counts may be missing. */
  readonly clockYear: number | null;
}

export interface VoteSecrecy {
  readonly byName: boolean;
  /** Null where every vote is secret. */
  readonly notice: Message | null;
}

export interface ProposalChoices {
  readonly survivors: readonly Choice[];
  /** Null unless the game can be conceded only to these. */
  readonly leaders: readonly Choice[] | null;
}

export interface NextVote extends VoteSecrecy, ProposalChoices {
  readonly version: string;
  readonly basis: VoteBasis;
  readonly voters: readonly Choice[];
}

export interface ShownOpenVote extends VoteSecrecy {
  readonly motion: string;
  readonly proposal: Words;
  readonly basis: VoteBasis;
  readonly waitingFor: Message;
  readonly mayVote: boolean;
}

export interface PastVotes {
  /** Each is a sentence. */
  readonly votes: readonly Words[];
}

export interface VoteNews {
  readonly latest: Words | null;
}

export interface ShownVoting extends PastVotes, VoteNews {
  readonly board: string;
  readonly cannotVote: Message | null;
  readonly next: NextVote | null;
  readonly open: ShownOpenVote | null;
}

const FATES: Readonly<Record<StoredMotion['fate'], (proposal: Words) => Message>> = {
  cancelled: (proposal) => say('The director cancelled the vote on {proposal}.', { proposal }),
  restart: (proposal) =>
    say('The vote on {proposal} was cancelled, because Topboard was restarted.', { proposal }),
  counts: (proposal) =>
    say('The vote on {proposal} was cancelled, because the counts changed.', { proposal }),
  seats: (proposal) =>
    say('The vote on {proposal} was cancelled, because a voter was replaced.', { proposal }),
  ended: (proposal) =>
    say('The vote on {proposal} was cancelled, because the game ended another way.', { proposal }),
};

/** All that a page may know of a board's votes. */
export async function shownVoting(
  visit: VotingVisit,
  board: PublicBoard,
  player: PlayerId | null = null,
): Promise<ShownVoting> {
  const { tournament, services } = visit;
  const variant = variantOf(tournament, board);
  const box = services.votes.on(tournament, board.id);
  const waiting = box ? waitingFor(tournament, box.vote) : [];
  const electorate = needElectorate(tournament, board.id);
  const clockYear = await clockYearOf(visit, board);
  const basis = (year: number, counts: Counts): VoteBasis => ({
    year,
    chart: yearChart(tournament, board, { year, counts }),
    clockYear: clockYear !== null && clockYear > year + variant.yearsBetweenCounts ? clockYear : null,
  });
  const rules = tournament.rules.votes;
  const secrecy = (byName: boolean): VoteSecrecy => ({ byName, notice: secrecyNotice(rules, board, byName) });
  const choices = (powers: readonly Power[]): Choice[] =>
    powers.map((power) => ({ value: power, label: powerName(variant, power) }));
  return {
    board: board.id,
    votes: board.votes.map((past) => asSentence(describeVote(past, variant))).reverse(),
    latest: box ? null : await latestNews(visit, board),
    cannotVote: electorate.ok ? null : electorate.problem.message,
    next: !electorate.ok
      ? null
      : {
          version: motionVersion(electorate.value),
          basis: basis(
            electorate.value.year - variant.yearsBetweenCounts,
            lastCounts(electorate.value.result) ?? {},
          ),
          ...secrecy(electorate.value.byName),
          survivors: choices(electorate.value.survivors),
          leaders: rules.concedesToLeader ? choices(leaders(electorate.value.result, variant)) : null,
          voters: choices(electorate.value.voters.map(({ power }) => power)),
        },
    open: !box
      ? null
      : {
          motion: box.id,
          ...secrecy(box.vote.question.byName),
          proposal: describeProposal(box.vote.question.proposal, variant),
          basis: basis(box.vote.question.countYear, box.vote.question.counts),
          waitingFor: namesOf(
            tournament,
            waiting.map((voter) => voter.player),
          ),
          mayVote: waiting.some((voter) => voter.player === player),
        },
  };
}

/** What became of the last vote. It is shown where the ballot was, until the game moves on. */
export async function latestNews(
  { tournament, services }: VotingVisit,
  board: PublicBoard,
): Promise<Words | null> {
  const variant = variantOf(tournament, board);
  const reached = lastYear(board.result) ?? 0;
  const motion = await services.store.motions.read(tournament.slug, board.id);
  if (motion?.votesBefore === board.votes.length) {
    const { proposal, year } = motion.question;
    return year < reached
      ? null
      : sentences(
          FATES[motion.fate](describeProposal(proposal, variant)),
          say('It neither passed nor failed.'),
        );
  }
  const latest = board.votes.at(-1);
  return latest && latest.year > reached ? asSentence(describeVote(latest, variant)) : null;
}

/** The clock counts springs and falls, so it says nothing of a variant with another calendar. */
async function clockYearOf(visit: VotingVisit, board: PublicBoard): Promise<number | null> {
  const placed = findBoard(visit.tournament, board.id);
  const clock = placed && clockFor(await clocksOf(visit), placed);
  const { firstYear, yearsBetweenCounts } = variantOf(visit.tournament, board);
  return clock?.plan.firstYear === firstYear && yearsBetweenCounts === 1
    ? readClock(clock, visit.services.now()).year
    : null;
}
