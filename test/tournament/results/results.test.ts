import { describe, expect, test } from 'vitest';
import { NO_RESULT } from '../../../diplomacy/result.ts';
import { newSeat } from '../../../tournament/board.ts';
import { clearOverride, overrideScore, overrideVersion } from '../../../tournament/results/override.ts';
import { recordResult, recordYear, resultVersion } from '../../../tournament/results/record.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { aBoard, accepted, apply, aTournament, counts, ids, refusalOf } from '../../builders.ts';

const EVEN = counts(4, 5, 5, 5, 5, 5, 5);
const SOLO = counts(0, 0, 16, 0, 0, 0, 18);
const TIME = { type: 'time' };
const event = aTournament({ rounds: [{ boards: [aBoard()] }], rules: { lastYear: 1908 } });
const boardOf = (tournament) => tournament.rounds[0].boards[0];
const totalOf = (tournament, id) => standingsOf(tournament).rows.find(({ player }) => player.id === id).total;
const whole = (parts, version?) => (tournament) =>
  recordResult(tournament, {
    board: 'b1',
    version: version ?? resultVersion(boardOf(tournament)),
    result: { ...NO_RESULT, ...parts },
  });
const oneYear = (year, centres, version?) => (tournament) =>
  recordYear(tournament, { board: 'b1', year, counts: centres, version });

describe.each([
  ['as a whole', (year, centres) => whole({ centres: { [year]: centres } })],
  ['by the year', oneYear],
])('entered %s (fault 7)', (_name, enter) => {
  test.each([
    [1905, EVEN, null, 'released', []],
    [1905, SOLO, null, 'finished', []],
    [1908, EVEN, TIME, 'finished', []],
    [1908, SOLO, null, 'finished', []],
    [1918, EVEN, TIME, 'finished', ['past-last-year']],
  ])('%i, case %#', (year, centres, ending, state, codes) => {
    const { tournament, warnings } = accepted(enter(year, centres)(event));
    expect(boardOf(tournament).result).toEqual({ centres: { [year]: centres }, eliminated: {}, ending });
    expect(tournament.rounds[0].state).toBe(state);
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  });

  test('the round’s last year comes before the tournament’s', () => {
    const short = { ...event, rounds: [{ ...event.rounds[0], lastYear: 1905 }] };
    expect(boardOf(apply(short, enter(1905, EVEN))).result.ending).toEqual(TIME);
  });

  test('a correction changes the totals (fault 1)', () => {
    expect(totalOf(apply(event, enter(1908, EVEN), enter(1908, SOLO)), 'p7')).toBe(100);
  });

  test.each([
    ['not-released at board', aTournament({ rounds: [{ state: 'draft', boards: [aBoard()] }] }), EVEN],
    [
      'powers-not-picked at board',
      aTournament({ rounds: [{ boards: [aBoard({ seats: ids(1, 7).map((id) => newSeat(null, id)) })] }] }),
      EVEN,
    ],
    ['too-many-centres at centres.1905', event, counts(17, 17, 1)],
    ['count at centres.1905.austria', event, counts(Number.NaN, 17, 17)],
  ])('refuses %s', (expected, tournament, centres) => {
    expect(refusalOf(enter(1905, centres)(tournament))).toBe(expected);
  });
});

test('a corrected year leaves no trace, and earlier years can follow (fault 4)', () => {
  const corrected = apply(
    event,
    whole({ centres: { 1918: EVEN } }),
    whole({ centres: { 1908: EVEN } }),
    oneYear(1903, EVEN),
  );
  expect(boardOf(corrected).result).toEqual({
    centres: { 1903: EVEN, 1908: EVEN },
    eliminated: {},
    ending: TIME,
  });
});

test('a stale form overwrites nothing, and a repeated one does nothing (fault 3)', () => {
  const blank = resultVersion(boardOf(event));
  const first = whole({ centres: { 1908: EVEN } }, blank);
  const finished = apply(event, first);
  expect(refusalOf(whole({ centres: { 1904: EVEN } }, blank)(finished))).toBe('stale at version');
  expect(refusalOf(oneYear(1908, SOLO, blank)(finished))).toBe('stale at version');
  expect(apply(finished, first)).toBe(finished);
});

test('a year cannot follow an ending, or be no year at all', () => {
  const ended = apply(event, whole({ centres: { 1905: EVEN }, ending: TIME }));
  expect(refusalOf(oneYear(1906, EVEN)(ended))).toBe('board-ended at year');
  expect(refusalOf(oneYear(Number.NaN, EVEN)(event))).toBe('out-of-range at year');
});

test('correcting a solo away reopens the board and its round', () => {
  const solo = whole({ centres: { 1905: SOLO }, ending: { type: 'solo' } });
  expect(apply(event, solo, oneYear(1905, EVEN)).rounds[0].state).toBe('released');
});

test.each(['released', 'finished'])('a %s round with another board open stays so', (state) => {
  const two = aTournament({ rounds: [{ state, boards: [aBoard(), aBoard({ name: '1-2' })] }] });
  expect(apply(two, oneYear(1905, SOLO)).rounds[0].state).toBe(state);
});

test.each([
  [
    {},
    { centres: { 1908: EVEN } },
    'Recorded board 1-1: Time called after 1908 (A 4, E 5, F 5, G 5, I 5, R 5, T 5)',
  ],
  [
    { centres: { 1905: EVEN } },
    { centres: { 1905: SOLO } },
    'Corrected board 1-1: Solo by Turkey in 1905 (A 0, E 0, F 16, G 0, I 0, R 0, T 18). It was: In play, after 1905 (A 4, E 5, F 5, G 5, I 5, R 5, T 5)',
  ],
  [
    { centres: { 1905: SOLO } },
    { centres: { 1905: SOLO }, eliminated: { italy: 1904 } },
    'Corrected board 1-1: the year that Italy was eliminated from none to 1904',
  ],
  [
    { centres: { 1905: EVEN } },
    {},
    'Cleared the result of board 1-1, which was: In play, after 1905 (A 4, E 5, F 5, G 5, I 5, R 5, T 5)',
  ],
])('the history says what changed, case %#', (before, after, summary) => {
  expect(accepted(whole(after)(apply(event, whole(before)))).summary).toBe(summary);
});

describe('overrides', () => {
  const france = (tournament) => ({
    board: 'b1',
    power: 'france',
    version: overrideVersion(boardOf(tournament).seats[2]),
  });
  const override =
    (parts = {}) =>
    (tournament) =>
      overrideScore(tournament, { ...france(tournament), score: 25, reason: 'Ruling', ...parts });

  test('one stays after a corrected result, until it is cleared (fault 1)', () => {
    const ruled = apply(event, oneYear(1908, EVEN), override(), oneYear(1908, SOLO));
    expect(totalOf(ruled, 'p3')).toBe(25);
    expect(totalOf(accepted(clearOverride(ruled, france(ruled))).tournament, 'p3')).toBe(0);
  });

  test.each([
    ['blank at reason', { reason: ' ' }],
    ['out-of-range at score', { score: Number.NaN }],
    ['unknown-power at power', { power: 'spain' }],
    ['stale at version', { version: 'old' }],
  ])('refuses %s', (expected, parts) => {
    expect(refusalOf(override(parts)(event))).toBe(expected);
  });
});
