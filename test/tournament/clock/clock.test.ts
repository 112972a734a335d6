import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callTime, uncallTime } from '../../../tournament/clock/call-time.ts';
import { clockFor, MINUTE, publicClock } from '../../../tournament/clock/clock.ts';
import { faceOf } from '../../../tournament/clock/face.ts';
import {
  addTime,
  changeEnd,
  changePlan,
  createClock,
  goToSeason,
  pauseClock,
  skipPeriod,
  startClock,
} from '../../../tournament/clock/operations.ts';
import { CLOCK_PRESETS, checkClockPlan, USUAL_PLAN } from '../../../tournament/clock/plan.ts';
import { formatTimeLeft, isTimeUp, readClock, warningsBetween } from '../../../tournament/clock/reading.ts';
import { aBoard, accepted, apply, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

// The night on which Europe's clocks go back, at 01:00 UTC.
const START = Date.parse('2027-10-31T02:50:00+02:00');
const at = (minutes) => START + minutes * MINUTE;
const clockOf = (outcome) => accepted(outcome).clock;
const create = (plan = {}, end = { type: 'none' }) =>
  createClock({ scope: { round: 1 }, plan: { ...USUAL_PLAN, ...plan }, end }, START);
const running = (plan, end) => clockOf(startClock(clockOf(create(plan, end)), START));
const shown = (clock, minutes) => {
  const { label, msLeft, state } = readClock(clock, at(minutes));
  return `${english(label)} ${formatTimeLeft(msLeft)} ${state}`;
};
const UNTIL_1901 = { type: 'last-year', year: 1901 };
const secret = (lot) => ({ type: 'secret', from: at(60), until: at(120), lot });

test.each([
  [{}, -5, 'Spring 1901: negotiation 20:00 running'],
  [{}, 20, 'Spring 1901: order writing 2:00 running'],
  [{}, 37, 'Spring 1902: negotiation 15:00 running'],
  [{ runsOn: false }, 500, 'Fall 1901: negotiation 13:00 waiting'],
  [{ adjudicationMinutes: 3 }, 23, 'Spring 1901: adjudication 2:00 running'],
  [{ breakMinutes: 90, breakAfter: [1902] }, 70, 'Break after 1902 1:29:00 running'],
  [{}, 37 + 32 * 1e8, 'Spring 100001902: negotiation 15:00 running'],
])('with %j, after %d minutes: %s', (plan, minutes, expected) => {
  expect(shown(running(plan), minutes)).toBe(expected);
});

test('the face says Break where the season stands', () => {
  const clock = running({ breakMinutes: 90, breakAfter: [1901] });
  const face = (one, minutes) => english(faceOf(readClock(one, at(minutes))));
  expect(face(clock, 30)).toMatchObject({ season: 'Fall 1901', period: 'Negotiation' });
  expect(face(clock, 40)).toMatchObject({ season: 'Break', period: 'after 1901' });
  expect(face(clockOf(pauseClock(clock, at(40))), 41).period).toBe('after 1901 · paused');
});

test('a daylight-saving night and a restart change nothing (fault 12)', () => {
  const restored = JSON.parse(JSON.stringify(running()));
  expect(english(readClock(restored, Date.parse('2027-10-31T02:05:00+01:00')))).toMatchObject({
    key: '1901-spring-negotiation',
    msLeft: 5 * MINUTE,
    nextLabel: 'Spring 1901: order writing',
  });
});

/** One entry for every minute of play, written out the slow way. */
function minutesOf(plan, lastYear) {
  const minutes = [];
  const add = (key, length) => {
    for (let left = length; left > 0; left--)
      minutes.push({ key, left, opens: left === length && key.endsWith('negotiation') });
  };
  for (let year = 1901; year <= lastYear; year++) {
    add(
      `${year}-spring-negotiation`,
      plan.springMinutes + (year === 1901 ? plan.firstSpringExtraMinutes : 0),
    );
    add(`${year}-spring-writing`, plan.writingMinutes);
    add(`${year}-spring-adjudication`, plan.adjudicationMinutes);
    add(`${year}-fall-negotiation`, plan.fallMinutes);
    add(`${year}-fall-writing`, plan.writingMinutes);
    if (year === lastYear) break;
    add(`${year}-fall-adjudication`, plan.adjudicationMinutes);
    if (plan.breakAfter === 'every-year' || plan.breakAfter.includes(year))
      add(`${year}-fall-break`, plan.breakMinutes);
  }
  return minutes;
}

test('read at any instant, a clock agrees with a minute-by-minute simulation', () => {
  const some = fc.integer({ min: 1, max: 4 });
  const plans = fc.record({
    springMinutes: some,
    fallMinutes: some,
    breakMinutes: some,
    writingMinutes: fc.nat(2),
    firstSpringExtraMinutes: fc.nat(2),
    adjudicationMinutes: fc.nat(1),
    breakAfter: fc.oneof(fc.constant('every-year'), fc.subarray([1901, 1902, 1904])),
    runsOn: fc.boolean(),
  });
  const script = fc.array(fc.tuple(fc.nat(45), fc.constantFrom('read', 'start', 'start', 'pause')), {
    size: 'medium',
    maxLength: 20,
  });
  fc.assert(
    fc.property(plans, fc.integer({ min: 1901, max: 1925 }), script, (plan, year, steps) => {
      const minutes = minutesOf(plan, year);
      let clock = running(plan, { type: 'last-year', year });
      let [now, index, state] = [0, 0, 'running'];
      for (const [wait, action] of steps) {
        for (let tick = 0; tick < wait && state === 'running'; tick++) {
          index++;
          if (!minutes[index]) state = 'over';
          else if (minutes[index].opens && !plan.runsOn) state = 'waiting';
        }
        now += wait;
        expect(readClock(clock, at(now)).state).toBe(state);
        if (state === 'over') return;
        const msLeft = minutes[index].left * MINUTE - (state === 'running' ? 1234 : 0);
        expect(readClock(clock, at(now) + 1234)).toMatchObject({ key: minutes[index].key, msLeft });
        if (action === 'read') continue;
        clock = clockOf((action === 'start' ? startClock : pauseClock)(clock, at(now)));
        if (action === 'start') state = 'running';
        else if (state === 'running') state = 'paused';
      }
    }),
    { numRuns: 300 },
  );
});

test.each([
  [addTime, { minutes: 30 }, 'Spring 1901: negotiation 44:00 running'],
  [addTime, { minutes: -2.5 }, 'Spring 1901: negotiation 11:30 running'],
  [skipPeriod, { from: '1901-spring-negotiation' }, 'Spring 1901: order writing 1:00 running'],
  [skipPeriod, { from: '1901-fall-writing' }, 'Spring 1901: negotiation 14:00 running'],
  [goToSeason, { year: 1904, season: 'fall' }, 'Fall 1904: negotiation 13:00 waiting'],
  [changeEnd, { type: 'instant', at: at(6) }, 'Time is up 0:00 over'],
  [changePlan, { ...USUAL_PLAN, springMinutes: 1 }, 'Spring 1901: negotiation 14:00 running'],
])('%o with %j after five minutes reads, a minute later: %s', (operation, input, expected) => {
  expect(shown(clockOf(operation(running(), input, at(5))), 6)).toBe(expected);
});

test('starting goes on from a pause', () => {
  const paused = clockOf(pauseClock(running(), at(5)));
  expect(shown(clockOf(startClock(paused, at(100))), 101)).toBe('Spring 1901: negotiation 14:00 running');
});

test('a clock that was over can be given a later end, and waits where it stopped', () => {
  const later = { type: 'last-year', year: 1905 };
  expect(shown(clockOf(changeEnd(running({}, UNTIL_1901), later, at(99))), 100)).toBe(
    'Spring 1902: negotiation 15:00 paused',
  );
  const timed = running({}, { type: 'instant', at: at(10) });
  expect(shown(clockOf(changeEnd(timed, later, at(99))), 100)).toBe('Spring 1901: negotiation 10:00 paused');
});

test.each([
  [create({ springMinutes: 0 }), 'out-of-range at springMinutes'],
  [create({ writingMinutes: Number.NaN }), 'out-of-range at writingMinutes'],
  [create({ breakAfter: [1903] }), 'no-break-length at breakMinutes'],
  [create({}, { type: 'last-year', year: 1900 }), 'out-of-range at end.year'],
  [create({}, { type: 'instant', at: START }), 'end-passed at end.at'],
  [create({}, { ...secret(0), until: at(60) }), 'window at end.until'],
  [addTime(running(), { minutes: -20 }, START), 'too-little-left at minutes'],
  [addTime(running(), { minutes: Number.NaN }, START), 'out-of-range at minutes'],
  [startClock(running({}, UNTIL_1901), at(37)), 'clock-over at '],
  [goToSeason(running({}, UNTIL_1901), { year: 1902, season: 'fall' }, START), 'past-last-year at year'],
  [changeEnd(running(), UNTIL_1901, at(40)), 'end-passed at end.year'],
])('refusal %#', (outcome, expected) => {
  expect(refusalOf(outcome)).toBe(expected);
});

test('every preset is a sound plan', () => {
  expect(CLOCK_PRESETS.map(({ plan }) => checkClockPlan(plan).ok)).toEqual([true, true, true, true]);
});

test('until a secret end passes, nothing public depends on it', () => {
  const lots = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
  fc.assert(
    fc.property(lots, lots, fc.nat(120 * MINUTE), (lot, otherLot, elapsed) => {
      const [one, other] = [running({}, secret(lot)), running({}, secret(otherLot))];
      const now = START + elapsed;
      expect(one.end.at).toBe(at(60) + Math.floor(lot * 60 * MINUTE));
      expect(isTimeUp(one, now)).toBe(now >= one.end.at);
      expect(readClock(publicClock(one, now), now)).toEqual(readClock(one, now));
      expect(accepted(create({}, secret(lot))).summary).toBe(
        'Set up the clock. It ends at a secret time, in 60 to 120 minutes',
      );
      if (!isTimeUp(one, now) && !isTimeUp(other, now))
        expect(publicClock(one, now)).toEqual(publicClock(other, now));
    }),
  );
});

test.each([
  [1079, 1080, 'two-minutes'],
  [1080, 1081, null],
  [1139, 1141, 'one-minute'],
  [1189, 1190, 'ten-seconds'],
  [1199, 1200, 'period-end'],
  [1200, 1201, null],
  [600, 1195, null],
  [2219, 2220, 'period-end'],
  [2220, 2221, null],
])('between second %i and %i the sound is %s', (from, to, sound) => {
  const read = (second) => readClock(running({}, UNTIL_1901), START + second * 1000);
  expect(warningsBetween(read(from), read(to))).toBe(sound);
});

test('a board follows its own clock, else its round’s', () => {
  const clocks = [running(), { ...running(), scope: { board: 'b' } }];
  const found = (number, id) => clockFor(clocks, { round: { number }, board: { id } });
  expect([found(1, 'a'), found(1, 'b'), found(2, 'c')]).toEqual([...clocks, undefined]);
});

test('time is called once, on boards in play that have no clock of their own', () => {
  const ended = aBoard({
    name: 'c',
    centres: { 1905: counts(4, 5, 5, 5, 5, 5, 5) },
    ending: { type: 'time' },
  });
  const event = aTournament({ rounds: [{ boards: [aBoard({ name: 'a' }), aBoard({ name: 'b' }), ended] }] });
  const call = (current) => callTime(current, { round: 1, except: ['b'] });
  const called = apply(event, call);
  expect(called.rounds[0].boards.map((board) => board.timeCalled)).toEqual([true, false, false]);
  expect(apply(called, call)).toBe(called);
  expect(accepted(uncallTime(called, { board: 'a' })).tournament).toEqual(event);
});
