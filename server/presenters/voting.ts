import type { StoredMotion } from '../../db/motions.ts';
import type { Counts } from '../../diplomacy/result.ts';
import { lastCounts, lastYear } from '../../diplomacy/result.ts';
import { powerName } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { clockFor } from '../../tournament/clock/clock.ts';
import { readClock } from '../../tournament/clock/reading.ts';
import { findBoard, namesOf, variantOf } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { waitingFor } from '../../tournament/votes/open-vote.ts';
import { motionVersion, needElectorate } from '../../tournament/votes/proposal.ts';
import { describeProposal, describeVote } from '../../tournament/votes/wording.ts';
import { say } from '../../words/message.ts';
import type { VotingVisit } from '../phones/voting.ts';
import { clocksOf } from '../room/journals.ts';
import { yearChart } from './board.ts';

const FATES: Readonly<Record<StoredMotion['fate'], string>> = {
  cancelled: say('was cancelled by the director'),
  restart: say('is void, because Topboard was restarted'),
  counts: say('is void, because the counts changed'),
  seats: say('is void, because a voter’s seat changed hands'),
  ended: say('is void, because the game was ended another way'),
};

/** All that a page may know of a board's votes. */
export async function shownVoting(
  visit: VotingVisit,
  board: PublicBoard,
  player: PlayerId | null = null,
): Promise<object> {
  const { tournament, services } = visit;
  const variant = variantOf(tournament, board);
  const box = services.votes.on(tournament, board.id);
  const waiting = box ? waitingFor(tournament, box.vote) : [];
  const electorate = needElectorate(tournament, board.id);
  const clockYear = await clockYearOf(visit, board);
  const basis = (year: number, counts: Counts): object => ({
    year,
    chart: yearChart(tournament, board, { year, counts }),
    clockYear: clockYear !== null && clockYear > year + variant.yearsBetweenCounts && clockYear,
  });
  return {
    board: board.id,
    votes: board.votes.map((past) => describeVote(past, variant)).reverse(),
    latest: !box && (await latestNews(visit, board)),
    cannotVote: !electorate.ok && electorate.problem.message,
    next: electorate.ok && {
      version: motionVersion(electorate.value),
      basis: basis(
        electorate.value.year - variant.yearsBetweenCounts,
        lastCounts(electorate.value.result) ?? {},
      ),
      survivors: electorate.value.survivors.map((power) => ({
        value: power,
        label: powerName(variant, power),
      })),
    },
    open: box && {
      motion: box.id,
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
): Promise<string | null> {
  const variant = variantOf(tournament, board);
  const reached = lastYear(board.result) ?? 0;
  const motion = await services.store.motions.read(tournament.slug, board.id);
  if (motion?.votesBefore === board.votes.length) {
    const { proposal, year } = motion.question;
    return year < reached
      ? null
      : say('The vote on {proposal} {fates}. It neither passed nor failed.', {
          proposal: describeProposal(proposal, variant),
          fates: FATES[motion.fate],
        });
  }
  const latest = board.votes.at(-1);
  return latest && latest.year > reached
    ? say('The vote on {vote}.', { vote: describeVote(latest, variant) })
    : null;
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
