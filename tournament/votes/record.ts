import { problem, refuse } from '../../diplomacy/problem.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { VoteOutcome } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { withBoard } from '../editing.ts';
import { type PlacedBoard, variantOf } from '../lookup.ts';
import { latestReports } from '../reports/awaited.ts';
import { needPlayableBoard, settleResult, withResult } from '../results/settle.ts';
import type { VoteRules } from '../rules.ts';
import type { Tournament } from '../tournament.ts';
import { type Faults, firstRefusal, wholeNumberFaults } from '../validity/faults.ts';
import { namedBallots } from './by-name.ts';
import { lapseOf, type OpenVote, passes } from './open-vote.ts';
import type { Voter } from './proposal.ts';
import { checkMotion, type Motion } from './proposal.ts';
import { describeVote } from './wording.ts';

interface FinishedVote {
  readonly vote: OpenVote;
  readonly outcome: VoteOutcome;
}

interface PaperVote extends Motion {
  readonly passed: boolean;
  /** Null if they were not counted. Kept only where the rules tell them. */
  readonly vetoes: number | null;
  /** Who voted against, in a vote by name. Left out if it was held in secret. */
  readonly against?: readonly Power[] | undefined;
}

export function recordVote(tournament: Tournament, { vote, outcome }: FinishedVote): Outcome {
  const found = needPlayableBoard(tournament, vote.question.board);
  if (!found.ok) return found;
  const { board } = found.value;
  if (lapseOf(tournament, vote)) {
    const message = say(
      'The counts or the seats of board {board} changed while it was voting, so the vote does not count. Vote again.',
      { board: boardCalled(board.name) },
    );
    return refuse('vote-void', 'board', message);
  }
  return store('record-vote', tournament, found.value, outcome);
}

export function recordPaperVote(tournament: Tournament, input: PaperVote): Outcome {
  const checked = checkMotion(tournament, input);
  if (!checked.ok) return checked;
  const { round, board, year, proposal, voters, byName } = checked.value;
  const { passed, against } = input;
  const rules = tournament.rules.votes;
  const ballots =
    byName && against
      ? namedBallots(
          voters.map(({ power }) => power),
          against,
        )
      : null;
  const vetoes = ballots ? ballots.against.length : input.vetoes;
  return (
    firstRefusal(ballots ? namedFaults(input, voters, rules) : vetoFaults(input, voters.length, rules)) ??
    store('record-paper-vote', tournament, { round, board }, { year, proposal, passed, vetoes, ballots })
  );
}

function store(command: string, tournament: Tournament, placed: PlacedBoard, held: VoteOutcome): Outcome {
  const { proposal, passed } = held;
  const outcome = { ...held, vetoes: tournament.rules.votes.tellsVetoes ? held.vetoes : null };
  const board = { ...placed.board, votes: [...placed.board.votes, outcome] };
  const summary = say('Recorded a vote on board {board}: {vote}', {
    board: boardCalled(board.name),
    vote: describeVote(outcome, variantOf(tournament, board)),
  });
  if (!passed) return changed(command, summary, withBoard(tournament, board));
  const waiting = latestReports(tournament, placed);
  if (waiting.length > 0) {
    // Counts reach the standings only when accepted, so the ending waits with them.
    const reports = tournament.reports.map((report) =>
      waiting.includes(report) ? { ...report, ending: proposal } : report,
    );
    const message = say(
      'The vote passed on counts that are still waiting in the director’s inbox. Board {board} ends when they are accepted.',
      { board: boardCalled(board.name) },
    );
    return changed(command, summary, { ...withBoard(tournament, board), reports }, [
      problem('ending-waits', '', message),
    ]);
  }
  const settled = settleResult(tournament, placed, { ...board.result, ending: proposal });
  if (!settled.ok) return settled;
  return changed(command, summary, withResult(tournament, { round: placed.round, board }, settled.value));
}

function* vetoFaults({ passed, vetoes }: PaperVote, voters: number, rules: VoteRules): Faults {
  if (vetoes === null) return;
  yield* wholeNumberFaults(vetoes, 'vetoes', say('The number of vetoes'), 0, voters);
  if (!passed && vetoes === 0) {
    yield problem('vetoes', 'vetoes', say('A vote with no veto passes. Correct the vetoes or the outcome.'));
  }
  if (passed && vetoes > 0 && (rules.passesOnCentres === null || vetoes === voters)) {
    yield problem(
      'vetoes',
      'vetoes',
      say('The vote cannot pass with so many vetoes. Correct the vetoes or the outcome.'),
    );
  }
}

function* namedFaults(
  { passed, against = [] }: PaperVote,
  voters: readonly Voter[],
  rules: VoteRules,
): Faults {
  if (against.some((power) => !voters.some((voter) => voter.power === power)))
    yield problem(
      'not-a-voter',
      'against',
      say('A power that you ticked has no vote. Tick only those who voted against.'),
    );
  const centresInFavour = voters.reduce(
    (total, { power, centres }) => total + (against.includes(power) ? 0 : centres),
    0,
  );
  if (passes(rules, { vetoes: against.length, centresInFavour, against }) === passed) return;
  const message = passed
    ? say('With those powers against, the vote fails. Correct who voted against, or the outcome.')
    : say('With these ballots, the vote passes. Tick everyone who voted against, or correct the outcome.');
  yield problem('ballots', 'against', message);
}
