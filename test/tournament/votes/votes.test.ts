import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTournamentFile } from '../../../formats/tournament-file/format.ts';
import { parseTournamentFile } from '../../../formats/tournament-file/parse.ts';
import { bareArchive } from '../../../tournament/archive.ts';
import { acceptAllReports, acceptReport, rejectReport } from '../../../tournament/reports/decide.ts';
import { reportVersion } from '../../../tournament/reports/report.ts';
import { submitReport } from '../../../tournament/reports/submit.ts';
import { recordYear } from '../../../tournament/results/record.ts';
import { DEFAULT_RULES } from '../../../tournament/rules.ts';
import {
  castBallot,
  lapseOf,
  openVote,
  voteOutcome,
  waitingFor,
} from '../../../tournament/votes/open-vote.ts';
import { motionVersion, needElectorate } from '../../../tournament/votes/proposal.ts';
import { recordPaperVote, recordVote } from '../../../tournament/votes/record.ts';
import { aBoard, accepted, apply, aTournament, counts, ids, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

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
const cast = (tournament, vote, players, against) =>
  players.reduce(
    (current, player) =>
      castBallot(tournament, current, { player, inFavour: !against.includes(player) }).value,
    vote,
  );
function hold(tournament, against) {
  const vote = cast(tournament, open(tournament).value, VOTERS, against);
  return { vote, outcome: voteOutcome(vote) };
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
  const tournament = event({ earliestYear: 1906 }, { seats });
  const vote = open(tournament).value;
  expect(waitingFor(tournament, vote).map(({ player }) => player)).toEqual(['p8', 'p3', 'p6', 'p7']);
  expect(refusalOf(castBallot(tournament, vote, { player: 'p2', inFavour: true }))).toBe(
    'not-a-voter at player',
  );
  const once = cast(tournament, vote, ['p8'], []);
  expect(cast(tournament, once, ['p8'], ['p8'])).toBe(once);
});

test('a substitute casts a ballot that is still owed, and one for a seat that has voted voids the vote', () => {
  const seats = aBoard().seats.map((seat) =>
    seat.player === 'p2'
      ? { ...seat, replacements: [{ player: 'p8', year: 1905, credit: 'starter' }] }
      : seat,
  );
  const [before, after] = [event(), event({}, { seats })];
  const owed = cast(before, open(before).value, ['p3', 'p5', 'p6', 'p7'], []);
  expect(lapseOf(after, owed)).toBeNull();
  expect(voteOutcome(cast(after, owed, ['p8'], []))).toMatchObject({ passed: true });
  expect(lapseOf(after, cast(before, open(before).value, ['p2'], []))).toBe('seats');
});

test.each([
  [{}, [], true, null],
  [{}, ['p5'], false, null],
  [{ tellsVetoes: true }, ['p5', 'p6'], false, 2],
  [{ passesOnCentres: 29 }, ['p5', 'p6'], true, null],
  [{ passesOnCentres: 30 }, ['p5', 'p6'], false, null],
])('under %j with %j against, passed is %s', (rules, against, passed, vetoes) => {
  const [round] = accepted(recordVote(event(rules), hold(event(rules), against))).tournament.rounds;
  expect(round.boards[0].votes).toEqual([{ ballots: null, year: 1906, proposal: DRAW, passed, vetoes }]);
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
      const partial = sets.map((against) =>
        cast(tournament, open(tournament).value, one.slice(0, 4), against),
      );
      expect(partial.map(voteOutcome)).toEqual([null, null]);
      expect(waitingFor(tournament, partial[0])).toEqual(waitingFor(tournament, partial[1]));
      const [first, second] = sets.map((against) =>
        accepted(recordVote(tournament, hold(tournament, against))),
      );
      expect(first).toEqual(second);
    }),
  );
});

const SHIFTED = counts(0, 13, 4, 0, 2, 3, 12);
const ITALY_OUT = counts(0, 14, 5, 0, 0, 3, 12);
const EARLY = { centres: { 1904: counts(4, 5, 5, 5, 5, 5, 5) } };
const send =
  (year, centres, source = 'table', ending = null) =>
  (current) =>
    submitReport(current, { board: 'b1', source, year, counts: centres, ending });
const type = (year, centres) => (current) => recordYear(current, { board: 'b1', year, counts: centres });
const reject = (current) =>
  rejectReport(current, { ...current.reports[0], version: reportVersion(current.reports[0]) });
const pass = (current) => recordVote(current, hold(current, []));
const resultIn = (current) => current.rounds[0].boards[0].result;

test.each([
  ['a later year is counted', type(1906, SHIFTED), 'counts'],
  ['its own year is corrected', type(1905, SHIFTED), 'counts'],
  ['an earlier year is filled in', type(1904, SHIFTED), null],
  ['a power is reported out', send(1906, ITALY_OUT), 'counts'],
  ['the board ends', type(1906, counts(0, 18, 1, 0, 1, 2, 12)), 'ended'],
  ['an ending is reported', send(1905, COUNTS, 'table', DRAW), 'ended'],
  ['time is called on its counts', send(1905, COUNTS, 'table', { type: 'time' }), null],
])('when %s, a vote stands or is void', (_what, command, lapse) => {
  const held = hold(event(), []);
  const later = apply(event(), command);
  expect(lapseOf(later, held.vote)).toBe(lapse);
  expect(recordVote(later, held).problem?.code).toBe(lapse ? 'vote-void' : undefined);
});

test('a vote opens on waiting counts, outlasts their acceptance, and falls with their rejection', () => {
  const waiting = apply(
    event({ earliestYear: 1906 }, EARLY),
    send(1905, COUNTS),
    send(1905, ITALY_OUT, 'recorder'),
  );
  expect(waitingFor(waiting, open(waiting).value).map(({ player }) => player)).toEqual(VOTERS);
  const sent = apply(event({}, EARLY), send(1905, COUNTS));
  const held = hold(sent, []);
  expect(held.outcome.year).toBe(1906);
  const done = accepted(recordVote(apply(sent, acceptAllReports), held));
  expect([resultIn(done.tournament).ending, done.warnings]).toEqual([DRAW, []]);
  expect(lapseOf(apply(sent, reject), held.vote)).toBe('counts');
});

test.each(['table', 'recorder'])(
  'a vote that passes on the %s’s waiting counts ends the board with them',
  (source) => {
    const sent = apply(event({}, { centres: {} }), send(1904, SHIFTED, source), send(1905, COUNTS, source));
    const { tournament, warnings } = accepted(pass(sent));
    expect(warnings).toMatchObject([{ code: 'ending-waits' }]);
    expect(resultIn(tournament)).toBe(resultIn(sent));
    expect(tournament.reports.map(({ ending }) => ending)).toEqual([null, DRAW]);
    expect(refusalOf(open(tournament))).toBe('ending-waits at board');
    const ended = apply(tournament, acceptAllReports);
    expect(resultIn(ended)).toMatchObject({ centres: { 1904: SHIFTED, 1905: COUNTS }, ending: DRAW });
    expect([ended.reports, ended.rounds[0].state]).toEqual([[], 'finished']);
  },
);

test('a waiting ending outlasts corrected counts with the same survivors, and its rejection warns', () => {
  const passed = apply(event({}, EARLY), send(1905, COUNTS), pass);
  expect(apply(passed, send(1905, SHIFTED)).reports).toMatchObject([{ counts: SHIFTED, ending: DRAW }]);
  expect(refusalOf(send(1905, ITALY_OUT)(passed))).toBe('vote-stands at ending');
  expect(accepted(reject(passed)).warnings).toMatchObject([{ code: 'vote-rejected' }]);
});

test.each([0, 1])(
  'where the table and the recorder differ, a vote holds on report %i, whichever is accepted',
  (kept) => {
    const passed = apply(event({}, EARLY), send(1905, COUNTS), send(1905, SHIFTED, 'recorder'), pass);
    const [report, other] = (kept ? passed.reports.toReversed() : passed.reports).map((one) => ({
      ...one,
      version: reportVersion(one),
    }));
    const rejected = accepted(rejectReport(passed, other));
    expect(rejected.warnings).toEqual([]);
    expect(resultIn(accepted(acceptReport(rejected.tournament, report)).tournament)).toMatchObject({
      centres: { 1905: report.counts },
      ending: DRAW,
    });
  },
);

test('a vote on corrected counts waits with them, since the ballot named them', () => {
  const passed = apply(event(), send(1905, SHIFTED), pass);
  expect([resultIn(passed).ending, passed.reports[0].ending]).toEqual([null, DRAW]);
});

test('a report for an earlier year does not hold up the ending', () => {
  expect(resultIn(apply(event(), send(1904, SHIFTED), pass)).ending).toEqual(DRAW);
});

test('an ended board’s refusal suits the director too', () => {
  expect(english(open(event({}, { ending: DRAW })).problem.message)).toBe(
    'Board 1-1 has ended. It can vote again only if its result is corrected.',
  );
});

test('a paper vote follows the same rules, and is recorded once', () => {
  const version = motionVersion(needElectorate(event(), 'b1').value);
  const paper = { board: 'b1', proposal: DRAW, passed: false, vetoes: 2, version };
  const { tournament, summary } = accepted(recordPaperVote(event(), paper));
  expect(summary).toBe('Recorded a vote on board 1-1: a draw between England and Turkey failed in 1906');
  expect(refusalOf(recordPaperVote(tournament, paper))).toBe('stale at version');
  expect(refusalOf(recordPaperVote(event({ dias: true }), paper))).toBe('dias at proposal');
  expect(refusalOf(recordPaperVote(event(), { ...paper, passed: true }))).toBe('vetoes at vetoes');
  expect(refusalOf(recordPaperVote(event(), { ...paper, vetoes: 6 }))).toBe('out-of-range at vetoes');
});

test('only a vote by name holds who was against, and the tournament file keeps it', () => {
  expect(hold(event({ openAfter: 1 }), ['p5']).vote.tally.against).toEqual([]);
  const named = event({ openAfter: 0 });
  const { tournament } = accepted(recordVote(named, hold(named, ['p7', 'p3'])));
  const file = formatTournamentFile(bareArchive({ ...tournament, rules: DEFAULT_RULES }));
  expect(JSON.parse(file).format).toBe('topboard/2');
  expect(parseTournamentFile(file).value.tournament.rounds[0].boards[0].votes[0].ballots).toEqual({
    inFavour: ['england', 'italy', 'russia'],
    against: ['france', 'turkey'],
  });
});
