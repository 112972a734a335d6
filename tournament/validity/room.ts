import { isText } from '../../diplomacy/json-shape.ts';
import { problem } from '../../diplomacy/problem.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { powersOf, type Variant } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { VoteOutcome } from '../board.ts';
import { allBoards, findBoard, variantOf } from '../lookup.ts';
import { REPORT_SOURCES, resultOf } from '../reports/report.ts';
import type { Report, Ruling, Tournament } from '../tournament.ts';
import {
  choiceFaults,
  type Faults,
  firstRepeated,
  LIMITS,
  nameFaults,
  segmentFaults,
  textFaults,
  wholeNumberFaults,
  within,
} from './faults.ts';
import { isWallClockTime } from './wall-clock.ts';

const MOST_RULING_LINES = 200;
const LONGEST_REMARK = 2000;
/** A step for every player, and as many again for awards. */
const MOST_REVEALED = 2 * LIMITS.players;

/** It assumes that the variants and boards have passed their own checks. */
export function* roomFaults(tournament: Tournament): Faults {
  for (const { round, board } of allBoards(tournament)) {
    for (const [index, vote] of board.votes.entries()) {
      const path = `rounds.${round.number - 1}.boards.${round.boards.indexOf(board)}.votes.${index}`;
      yield* within(
        say('Board {board}, vote {number}', { board: board.name, number: index + 1 }),
        path,
        voteFaults(vote, variantOf(tournament, board)),
      );
    }
  }
  for (const [index, report] of tournament.reports.entries()) {
    yield* within(
      say('Report {number}', { number: index + 1 }),
      `reports.${index}`,
      reportFaults(tournament, report),
    );
  }
  if (firstRepeated(tournament.reports.map(({ board, source, year }) => `${source} ${year} ${board}`))) {
    yield problem(
      'named-twice',
      'reports',
      say('Two reports have the same board, source and year. Keep one.'),
    );
  }
  for (const [index, ruling] of tournament.rulings.entries()) {
    yield* within(say('Ruling {number}', { number: index + 1 }), `rulings.${index}`, rulingFaults(ruling));
  }
  const id = firstRepeated(tournament.rulings.map((ruling) => ruling.id));
  if (id)
    yield problem('id-taken', 'rulings', say('Two rulings have the id “{id}”. Give each its own.', { id }));
  yield* wholeNumberFaults(
    tournament.revealed,
    'revealed',
    say('The number of steps revealed'),
    0,
    MOST_REVEALED,
  );
}

export function* rulingFaults({ id, occasion, written, outcome, remark, givenAt }: Ruling): Faults {
  yield* segmentFaults(id, 'id', say('The id'));
  yield* textFaults(occasion, 'occasion', say('The occasion'));
  yield* textFaults(remark, 'remark', say('The remark'), LONGEST_REMARK);
  if (givenAt !== '' && !isWallClockTime(givenAt))
    yield problem(
      'ruling-time',
      'givenAt',
      say('The time is not a date and time. Write it like 2027-03-06T09:30, or leave it empty.'),
    );
  for (const { power, text, repairedTo } of written) {
    yield* choiceFaults(power, 'written', say('A power'), powersOf(STANDARD));
    for (const words of [text, repairedTo ?? ''])
      yield* textFaults(words, 'written', say('An order'), LONGEST_REMARK);
  }
  if (Math.max(outcome.length, written.length) > MOST_RULING_LINES) {
    yield problem(
      'too-many',
      'outcome',
      say('The outcome has more than {most} lines. Shorten it.', {
        most: MOST_RULING_LINES,
      }),
    );
  }
  // A line that is a message comes from the adjudicator, and not from a keyboard.
  for (const line of outcome.filter(isText))
    yield* nameFaults(line, 'outcome', say('A line of the outcome'), LONGEST_REMARK);
  if (outcome.length === 0 && remark === '') {
    yield problem('blank', 'remark', say('The ruling says nothing. Write what was decided.'));
  }
}

/** Not checked against the result or the rules, which may have been corrected since. */
function* voteFaults({ year, proposal, vetoes, ballots }: VoteOutcome, variant: Variant): Faults {
  const { firstYear, yearsBetweenCounts, sides } = variant;
  yield* wholeNumberFaults(
    year,
    'year',
    say('The year'),
    firstYear,
    firstYear + LIMITS.years + yearsBetweenCounts,
  );
  const powers = proposal.type === 'draw' ? proposal.powers : [proposal.power];
  for (const power of powers) yield* choiceFaults(power, 'proposal', say('A power'), powersOf(variant));
  if (proposal.type === 'draw' && (powers.length < 2 || firstRepeated(powers))) {
    yield problem('draw-of-one', 'proposal', say('A draw needs two powers or more. Name each once.'));
  }
  if (vetoes !== null)
    yield* wholeNumberFaults(vetoes, 'vetoes', say('The number of vetoes'), 0, sides.length);
  const voters = ballots ? [...ballots.inFavour, ...ballots.against] : [];
  for (const power of voters) yield* choiceFaults(power, 'ballots', say('A power'), powersOf(variant));
  if (firstRepeated(voters))
    yield problem('voted-twice', 'ballots', say('A power has two ballots. Name each once.'));
}

/** Possible in itself. Whether it fits the board's result is for the inbox to say. */
function* reportFaults(tournament: Tournament, report: Report): Faults {
  yield* choiceFaults(report.source, 'source', say('The source'), REPORT_SOURCES);
  const board = findBoard(tournament, report.board)?.board;
  if (!board) {
    yield problem(
      'unknown-board',
      'board',
      say('No board has the id “{board}”. Remove the report.', { board: report.board }),
    );
    return;
  }
  const checked = checkResult(resultOf(report), variantOf(tournament, board));
  if (!checked.ok) yield checked.problem;
}
