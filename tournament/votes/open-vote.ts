import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import type { Counts } from '../../diplomacy/result.ts';
import { lastCounts, lastYear } from '../../diplomacy/result.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { BoardId, Proposal, VoteOutcome } from '../board.ts';
import type { PlayerId } from '../player.ts';
import type { VoteRules } from '../rules.ts';
import type { ReportedTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { namedBallots } from './by-name.ts';
import type { Electorate, Motion, Voter } from './proposal.ts';
import { checkMotion, needElectorate } from './proposal.ts';

/** What is put to the vote, and the counts that it would end the game on. It holds nothing of the ballots. */
export interface Question {
  readonly board: BoardId;
  /** The game year during which it is held. */
  readonly year: number;
  readonly proposal: Proposal;
  /** The last counts when the vote opened, accepted or not, and their year. */
  readonly counts: Counts;
  readonly countYear: number;
  /** Its outcome will say who voted which way. Settled when it opens, so a secret ballot stays secret. */
  readonly byName: boolean;
}

/** Kept in memory only, and never sent or logged: two looks at its tally would show how someone voted. */
export interface OpenVote {
  readonly question: Question;
  /** As they stood when the vote opened. */
  readonly rules: VoteRules;
  /** A ballot belongs to the seat, so a substitute casts one that is still owed. */
  readonly powers: readonly Power[];
  readonly voted: readonly Voter[];
  readonly tally: Tally;
}

interface Tally {
  readonly vetoes: number;
  readonly centresInFavour: number;
  /** Stays empty in a secret vote. */
  readonly against: readonly Power[];
}

export const NO_BALLOTS: Tally = { vetoes: 0, centresInFavour: 0, against: [] };

/** Why a vote no longer stands. */
export type Lapse = 'ended' | 'counts' | 'seats';

export function openVote(tournament: ReportedTournament, motion: Motion): Checked<OpenVote> {
  const checked = checkMotion(tournament, motion);
  if (!checked.ok) return checked;
  const { board, result, year, proposal, voters, byName } = checked.value;
  return accept({
    question: {
      board: board.id,
      year,
      proposal,
      counts: lastCounts(result) ?? {},
      countYear: lastYear(result) ?? year,
      byName,
    },
    rules: tournament.rules.votes,
    powers: voters.map(({ power }) => power),
    voted: [],
    tally: NO_BALLOTS,
  });
}

/** Null while the vote would still end the game as its ballot says. */
export function lapseOf(tournament: ReportedTournament, vote: OpenVote): Lapse | null {
  const { counts, countYear } = vote.question;
  const found = electorateOf(tournament, vote);
  if (!found.ok) {
    if (['board-ended', 'ending-waits'].includes(found.problem.code)) return 'ended';
    return ['no-counts', 'too-early'].includes(found.problem.code) ? 'counts' : 'seats';
  }
  const { result, voters } = found.value;
  if (versionOf([countYear, counts]) !== versionOf([lastYear(result), lastCounts(result)])) return 'counts';
  // A ballot cannot be taken out of the tally, so it cannot pass to a substitute.
  const keepsSeat = ({ player, power }: Voter): boolean =>
    voters.some((voter) => voter.power === power && voter.player === player);
  return voters.map(({ power }) => power).join() === vote.powers.join() && vote.voted.every(keepsSeat)
    ? null
    : 'seats';
}

/** Those who hold the seats now. */
export function waitingFor(tournament: ReportedTournament, vote: OpenVote): Voter[] {
  const found = electorateOf(tournament, vote);
  return found.ok
    ? found.value.voters.filter(({ power }) => !vote.voted.some((voter) => voter.power === power))
    : [];
}

/** A second ballot gives back the very same vote, whatever it says. */
export function castBallot(
  tournament: ReportedTournament,
  vote: OpenVote,
  { player, inFavour }: { readonly player: PlayerId; readonly inFavour: boolean },
): Checked<OpenVote> {
  if (vote.voted.some((voter) => voter.player === player)) return accept(vote);
  const voter = waitingFor(tournament, vote).find((other) => other.player === player);
  if (!voter) {
    const message = say(
      'Only players with a surviving power on this board can vote. If you should have a vote, ask the director.',
    );
    return refuse('not-a-voter', 'player', message);
  }
  const { vetoes, centresInFavour, against } = vote.tally;
  const tally = inFavour
    ? { vetoes, centresInFavour: centresInFavour + voter.centres, against }
    : { vetoes: vetoes + 1, centresInFavour, against: vote.question.byName ? [...against, voter.power] : [] };
  return accept({ ...vote, voted: [...vote.voted, voter], tally });
}

/** Null until all have voted, even once a veto has settled it. A vote that nobody vetoes always passes. */
export function voteOutcome({
  question: { year, proposal, byName },
  rules,
  powers,
  voted,
  tally,
}: OpenVote): VoteOutcome | null {
  if (voted.length < powers.length) return null;
  return {
    year,
    proposal,
    passed: passes(rules, tally),
    vetoes: rules.tellsVetoes ? tally.vetoes : null,
    ballots: byName ? namedBallots(powers, tally.against) : null,
  };
}

export function passes({ passesOnCentres }: VoteRules, { vetoes, centresInFavour }: Tally): boolean {
  return vetoes === 0 || (passesOnCentres !== null && centresInFavour >= passesOnCentres);
}

function electorateOf(tournament: ReportedTournament, { question, rules }: OpenVote): Checked<Electorate> {
  return needElectorate({ ...tournament, rules: { ...tournament.rules, votes: rules } }, question.board);
}
