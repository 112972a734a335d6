import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordYear } from '../../../tournament/results/record.ts';
import { DEFAULT_RULES } from '../../../tournament/rules.ts';
import { castBallot, openVote, voteOutcome, voteProgress } from '../../../tournament/votes/open-vote.ts';
import { recordPaperVote, recordVote, votesVersion } from '../../../tournament/votes/record.ts';
import { aBoard, accepted, aTournament, counts, ids, refusalOf } from '../../builders.ts';

const COUNTS = counts(0, 12, 5, 0, 2, 3, 12);
const VOTERS = ['p2', 'p3', 'p5', 'p6', 'p7'];
const DRAW = { type: 'draw', powers: ['england', 'turkey'] };
const event = (votes = {}, board = {}) =>
  aTournament({
    players: 8,
    rounds: [{ boards: [aBoard({ centres: { 1905: COUNTS }, ...board })] }],
    rules: { votes: { ...DEFAULT_RULES.votes, ...votes } },
  });
const open = (tournament, proposal = DRAW) => openVote(tournament, { board: 'b1', proposal });
const cast = (vote, players, against) =>
  players.reduce(
    (current, player) => castBallot(current, { player, inFavour: !against.includes(player) }).value,
    vote,
  );
function hold(tournament, against) {
  const vote = cast(open(tournament).value, VOTERS, against);
  return { board: 'b1', outcome: voteOutcome(vote), resultVersion: vote.resultVersion };
}

test.each([
  [{ dias: true }, {}, DRAW, 'dias at proposal'],
  [{ earliestYear: 1907 }, {}, DRAW, 'too-early at proposal'],
  [{ leastToConcede: 13 }, {}, { type: 'concession', power: 'turkey' }, 'too-small at proposal'],
  [{}, {}, { type: 'draw', powers: ['austria', 'turkey'] }, 'eliminated-in-ending at proposal'],
  [{}, {}, { type: 'draw', powers: ['turkey'] }, 'draw-of-one at proposal'],
  [{}, { centres: {} }, DRAW, 'no-counts at board'],
  [{}, { ending: DRAW }, DRAW, 'board-ended at board'],
  [{}, { players: ['p1'] }, DRAW, 'no-voters at board'],
])('under %j on %j, %j is refused: %s', (rules, board, proposal, expected) => {
  expect(refusalOf(open(event(rules, board), proposal))).toBe(expected);
});

test('the present holders of the last count’s survivors vote, once each', () => {
  const seats = aBoard({ players: [...ids(1, 4), null, 'p6', 'p7'] }).seats.map((seat) =>
    seat.player === 'p2'
      ? { ...seat, replacements: [{ player: 'p8', year: 1904, credit: 'starter' }] }
      : seat,
  );
  const vote = open(event({ earliestYear: 1906 }, { seats })).value;
  expect(vote.voters.map(({ player }) => player)).toEqual(['p8', 'p3', 'p6', 'p7']);
  expect(refusalOf(castBallot(vote, { player: 'p2', inFavour: true }))).toBe('not-a-voter at player');
  const once = cast(vote, ['p8'], []);
  expect(cast(once, ['p8'], ['p8'])).toBe(once);
});

test.each([
  [{}, [], true, null],
  [{}, ['p5'], false, null],
  [{ tellsVetoes: true }, ['p5', 'p6'], false, 2],
  [{ passesOnCentres: 29 }, ['p5', 'p6'], true, null],
  [{ passesOnCentres: 30 }, ['p5', 'p6'], false, null],
])('under %j with %j against, passed is %s', (rules, against, passed, vetoes) => {
  const [round] = accepted(recordVote(event(rules), hold(event(rules), against))).tournament.rounds;
  expect(round.boards[0].votes).toEqual([{ year: 1906, proposal: DRAW, passed, vetoes }]);
  expect([round.state, round.boards[0].result.ending]).toEqual(
    passed ? ['finished', DRAW] : ['released', null],
  );
});

test('no progress, outcome or summary tells one set of vetoers from another', () => {
  const orders = fc.shuffledSubarray(VOTERS, { minLength: 5 });
  const sizes = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(orders, orders, sizes, sizes, fc.boolean(), (one, other, size, otherSize, tellsVetoes) => {
      const tournament = event({ tellsVetoes });
      const sets = [one.slice(0, size), other.slice(0, tellsVetoes ? size : otherSize)];
      const partial = sets.map((against) => cast(open(tournament).value, one.slice(0, 4), against));
      expect(partial.map(voteOutcome)).toEqual([null, null]);
      expect(voteProgress(partial[0])).toEqual(voteProgress(partial[1]));
      const [first, second] = sets.map((against) =>
        accepted(recordVote(tournament, hold(tournament, against))),
      );
      expect(first).toEqual(second);
    }),
  );
});

test('a vote is void if the result changed under it', () => {
  const later = accepted(recordYear(event(), { board: 'b1', year: 1906, counts: COUNTS })).tournament;
  expect(refusalOf(recordVote(later, hold(event(), [])))).toBe('vote-void at board');
});

test('a paper vote follows the same rules, and is recorded once', () => {
  const version = votesVersion(event().rounds[0].boards[0]);
  const paper = { board: 'b1', proposal: DRAW, passed: false, vetoes: 2, version };
  const { tournament, summary } = accepted(recordPaperVote(event(), paper));
  expect(summary).toBe('Recorded a vote on board 1-1: a draw between England and Turkey failed in 1906');
  expect(refusalOf(recordPaperVote(tournament, paper))).toBe('stale at version');
  expect(refusalOf(recordPaperVote(event({ dias: true }), paper))).toBe('dias at proposal');
  expect(refusalOf(recordPaperVote(event(), { ...paper, passed: true }))).toBe('vetoes at vetoes');
  expect(refusalOf(recordPaperVote(event(), { ...paper, vetoes: 6 }))).toBe('out-of-range at vetoes');
});
