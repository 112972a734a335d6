import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callTime } from '../../../tournament/clock/call-time.ts';
import { answerCall, callDirector } from '../../../tournament/reports/calls.ts';
import { acceptAllReports, acceptReport, rejectReport } from '../../../tournament/reports/decide.ts';
import { feedCounts } from '../../../tournament/reports/feed.ts';
import { decideTakenBack } from '../../../tournament/reports/going-back.ts';
import { inboxOf } from '../../../tournament/reports/inbox.ts';
import { forgetMissingBoards, reportVersion } from '../../../tournament/reports/report.ts';
import { submitReport } from '../../../tournament/reports/submit.ts';
import { recordResult, recordYear, resultVersion } from '../../../tournament/results/record.ts';
import { roomFaults } from '../../../tournament/validity/room.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, apply, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

const EVEN = counts(4, 5, 5, 5, 5, 5, 5);
const OTHER = counts(5, 4, 5, 5, 5, 5, 5);
const LATE = counts(0, 12, 5, 0, 2, 3, 12);
const SOLO = counts(0, 18, 2, 0, 2, 0, 12);
const DRAW = { type: 'draw', powers: ['england', 'turkey'] };
const TIME = { type: 'time' };
const TRUSTING = { trustsReports: true };

const event = (rules = {}, board = {}) => aTournament({ rounds: [{ boards: [aBoard(board)] }], rules });
const report = (year, centres, ending = null, source = 'table') => ({
  board: 'b1',
  source,
  year,
  counts: centres,
  ending,
});
const send =
  (...parts) =>
  (current) =>
    submitReport(current, report(...parts));
const type = (year, centres) => (current) => recordYear(current, { board: 'b1', year, counts: centres });
const feed = (before, after) => (current) => feedCounts(current, { board: 'b1', before, after });
const time = (current) => callTime(current, { round: 1 });
const choice = (one) => ({ ...one, version: reportVersion(one) });
const acceptWaiting = (current) => acceptReport(current, choice(current.reports[0]));
const resultIn = (current) => current.rounds[0].boards[0].result;
const conflicts = (current) => inboxOf(current).reports.map(({ conflict }) => conflict?.type ?? null);

test('a report waits, replaces its earlier self, and counts only as the director saw it', () => {
  const waiting = apply(event(), send(1902, OTHER), send(1902, EVEN));
  expect(waiting.reports).toEqual([report(1902, EVEN)]);
  expect(resultIn(waiting).centres).toEqual({});
  expect(apply(waiting, send(1902, EVEN))).toBe(waiting);
  for (const decide of [acceptReport, rejectReport]) {
    expect(refusalOf(decide(waiting, choice(report(1902, OTHER))))).toBe('stale at version');
  }
  const done = accepted(acceptReport(waiting, choice(report(1902, EVEN)))).tournament;
  expect([done.reports, resultIn(done).centres]).toEqual([[], { 1902: EVEN }]);
  expect(apply(done, send(1902, EVEN))).toBe(done);
  expect(accepted(rejectReport(waiting, choice(report(1902, EVEN)))).tournament).toEqual({
    ...event(),
    droppedReports: [{ ...report(1902, EVEN), by: 'director' }],
  });
  expect(apply(waiting, type(1902, EVEN)).reports).toEqual([]);
});

test.each([
  [send(1906, counts(9, 9, 9, 9)), 'too-many-centres at centres.1906'],
  [send(1906, EVEN), 'power-returns at centres.1906.austria'],
  [send(19.5, EVEN), 'out-of-range at year'],
  [send(1903, EVEN, DRAW), 'ending-too-early at ending'],
  [send(1906, SOLO, DRAW), 'solo-ignored at ending'],
])('a report is checked on top of the result and its sender’s earlier reports: %#', (command, expected) => {
  expect(refusalOf(command(apply(event(), type(1904, EVEN), send(1905, LATE))))).toBe(expected);
});

test.each([
  [{}, send(1905, EVEN), []],
  [{ centres: { 1905: OTHER } }, send(1905, EVEN), ['counts-differ']],
  [{ centres: { 1905: EVEN }, ending: DRAW }, send(1906, EVEN), ['board-ended']],
  [{ centres: { 1905: EVEN }, ending: DRAW }, send(1905, EVEN, TIME), []],
  [{ centres: { 1905: EVEN }, ending: TIME }, send(1905, EVEN, DRAW), ['board-ended']],
  [
    { centres: { 1905: EVEN }, ending: DRAW },
    send(1905, EVEN, { type: 'draw', powers: ['turkey', 'england'] }),
    [],
  ],
])('trusted on %j, a report waits only in a conflict: %#', (board, command, expected) => {
  const after = apply(event(TRUSTING, board), command);
  expect(conflicts(after)).toEqual(expected);
  expect(resultIn(after).centres).toEqual(board.centres ?? { 1905: EVEN });
});

const WAYS = [
  ['typed', {}, [type(1907, LATE)]],
  ['accepted', {}, [send(1907, LATE), acceptAllReports]],
  ['trusted', TRUSTING, [send(1907, LATE)]],
  ['recorded', TRUSTING, [feed({}, { 1906: EVEN, 1907: LATE })]],
];
test.each(WAYS)(
  '%s counts end a board at the last year, or once time is called (fault 7)',
  (_way, rules, commands) => {
    expect(resultIn(apply(event(rules), ...commands)).ending).toBeNull();
    for (const start of [event({ ...rules, lastYear: 1907 }), apply(event(rules), time)]) {
      const ended = apply(start, ...commands);
      expect([resultIn(ended).ending, ended.rounds[0].state, ended.reports]).toEqual([TIME, 'finished', []]);
    }
  },
);

test('neither an earlier year nor a report sent before time was called is the final count', () => {
  const called = apply(
    event(),
    type(1904, EVEN),
    send(1905, EVEN),
    time,
    type(1902, EVEN),
    send(1903, EVEN),
    acceptAllReports,
  );
  expect(resultIn(called).ending).toBeNull();
  expect(inboxOf(called).owing).toHaveLength(1);
  const caughtUp = apply(called, send(1906, EVEN), send(1907, LATE));
  expect(inboxOf(caughtUp).reports.map(({ ends }) => english(ends))).toEqual([
    null,
    'Time called after 1907',
  ]);
  expect(inboxOf(caughtUp).owing).toEqual([]);
  expect(resultIn(apply(caughtUp, acceptAllReports))).toMatchObject({
    centres: { 1907: LATE },
    ending: TIME,
  });
});

test('accepting all leaves conflicts, and reports that the director did not see', () => {
  const waiting = apply(event(), send(1902, EVEN), send(1903, EVEN), send(1903, OTHER, null, 'recorder'));
  const versions = waiting.reports.map(reportVersion);
  const after = accepted(acceptAllReports(apply(waiting, send(1904, EVEN)), { versions })).tournament;
  expect(resultIn(after).centres).toEqual({ 1902: EVEN });
  expect(conflicts(after)).toEqual(['reports-differ', 'reports-differ', null]);
});

test.each([
  ['a trusted year', TRUSTING],
  ['a waiting report', {}],
])('going back withdraws %s', (_what, rules) => {
  const early = apply(event(rules), feed({}, { 1906: LATE }));
  const game = { 1906: LATE, 1907: LATE };
  const late = apply(early, feed({ 1906: LATE }, game));
  expect(late).not.toEqual(early);
  expect(apply(late, feed(game, { 1906: LATE }))).toEqual(early);
});

test.each([
  ['a solo', TRUSTING, SOLO],
  ['the last year', { ...TRUSTING, lastYear: 1907 }, LATE],
])('going back over %s leaves the ended board to the director', (_what, rules, last) => {
  const early = apply(event(rules), feed({}, { 1906: LATE }));
  const game = { 1906: LATE, 1907: last };
  const ended = apply(early, feed({ 1906: LATE }, game));
  const back = apply(ended, feed(game, { 1906: LATE }));
  expect(back.rounds).toEqual(ended.rounds);
  expect(inboxOf(back).takenBack).toMatchObject([{ years: [1907] }]);
  const decide = (withdraws) => (current) =>
    decideTakenBack(current, { board: 'b1', version: resultVersion(current.rounds[0].boards[0]), withdraws });
  expect(apply(back, decide(false))).toEqual(ended);
  expect(resultIn(apply(back, decide(true)))).toEqual(resultIn(early));
  expect(inboxOf(apply(back, feed({ 1906: LATE }, game))).size).toBe(0);
});

test('going back says which years went, and from where', () => {
  const game = { 1905: EVEN, 1906: EVEN, 1907: LATE };
  const fed = apply(event(), feed({}, { 1905: EVEN, 1906: EVEN }), acceptAllReports, feed({}, game));
  expect(accepted(feed(game, {})(fed)).warnings.map(({ message }) => message)).toEqual([
    'The counts for 1905 and 1906 were withdrawn from the result. The counts for 1907 were withdrawn from the director’s inbox.',
  ]);
  expect(accepted(feed({}, game)(event())).warnings.map(({ code }) => code)).not.toContain('withdrawn');
});

test('the feed leaves typed counts and a chosen ending, and is never blocked', () => {
  const typed = event(TRUSTING, { centres: { 1905: OTHER } });
  const fed = apply(typed, feed({}, { 1905: EVEN }));
  expect(inboxOf(fed).reports[0].conflict).toMatchObject({ type: 'counts-differ', stored: OTHER });
  expect(apply(fed, feed({ 1905: EVEN }, {}))).toEqual(typed);
  const drawn = apply(event(TRUSTING), feed({}, { 1905: EVEN }), (current) =>
    recordResult(current, {
      board: 'b1',
      version: resultVersion(current.rounds[0].boards[0]),
      result: { ...resultIn(current), ending: DRAW },
    }),
  );
  expect(accepted(feed({ 1905: EVEN }, {})(drawn))).toMatchObject({
    tournament: { rounds: drawn.rounds },
    warnings: [{ code: 'referred' }],
  });
  expect(accepted(feed({}, { 1906: counts(1) })(typed)).warnings).toMatchObject([{ code: 'not-fed' }]);
});

test.each([
  [
    'typed before and replaced',
    [type(1905, OTHER), feed({}, { 1905: EVEN }), acceptWaiting],
    { 1905: OTHER },
  ],
  [
    'typed before and replaced twice',
    [
      type(1905, OTHER),
      feed({}, { 1905: LATE }),
      acceptWaiting,
      feed({ 1905: LATE }, { 1905: EVEN }),
      acceptWaiting,
    ],
    { 1905: OTHER },
  ],
  ['typed before and matched', [type(1905, EVEN), feed({}, { 1905: EVEN })], { 1905: EVEN }],
  ['confirmed by the table', [feed({}, { 1905: EVEN }), acceptWaiting, send(1905, EVEN)], { 1905: EVEN }],
  ['typed over', [feed({}, { 1905: EVEN }), acceptWaiting, type(1905, OTHER)], { 1905: OTHER }],
  [
    'fed, then corrected but not yet accepted',
    [feed({}, { 1905: LATE }), acceptWaiting, feed({ 1905: LATE }, { 1905: EVEN })],
    {},
  ],
])('going back over a year that was %s loses no typed count', (_what, steps, centres) => {
  const back = apply(event(), ...steps, feed({ 1905: EVEN }, {}));
  expect([resultIn(back).centres, back.reports, back.rounds[0].boards[0].fed]).toEqual([centres, [], {}]);
});

test('calls and registrations reach the inbox, and a removed board’s reports leave it', () => {
  const calling = apply(
    { ...event(), players: aTournament({ players: [{ status: 'pending' }] }).players },
    (current) => callDirector(current, { board: 'b1' }),
    send(1902, EVEN),
  );
  expect(inboxOf(calling).size).toBe(3);
  expect(inboxOf(accepted(answerCall(calling, { board: 'b1' })).tournament).calls).toEqual([]);
  expect(forgetMissingBoards(calling)).toBe(calling);
  expect(forgetMissingBoards({ ...calling, rounds: [] }).reports).toEqual([]);
});

test('any run of reports keeps the tournament valid, and untrusted ones change no result', () => {
  const step = fc.tuple(
    fc.constantFrom('table', 'table', 'recorder', 'back', 'typed', 'time', 'accept'),
    fc.integer({ min: 1903, max: 1907 }),
    fc.constantFrom(EVEN, OTHER, LATE, SOLO),
    fc.constantFrom(null, null, DRAW, TIME),
  );
  fc.assert(
    fc.property(fc.boolean(), fc.array(step, { size: 'medium', maxLength: 20 }), (trustsReports, steps) => {
      let current = event({ trustsReports, lastYear: 1907 });
      for (const [kind, year, centres, ending] of steps) {
        const others = {
          back: feed({ [year]: centres }, {}),
          typed: type(year, centres),
          time,
          accept: acceptAllReports,
        };
        const outcome = (others[kind] ?? send(year, centres, ending, kind))(current);
        if (!outcome.ok) continue;
        if (!others[kind] && !trustsReports) expect(outcome.value.tournament.rounds).toBe(current.rounds);
        current = outcome.value.tournament;
        expect([checkTournament(current).ok, ...roomFaults(current)]).toEqual([true]);
        expect(inboxOf(current).reports).toHaveLength(current.reports.length);
      }
    }),
  );
});
