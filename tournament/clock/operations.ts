import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { type Message, say, type Values } from '../../words/message.ts';
import { choiceFaults, firstRefusal } from '../validity/faults.ts';
import {
  type Clock,
  type ClockPlan,
  type ClockPosition,
  type ClockScope,
  MINUTE,
  SEASONS,
  type Season,
  type Stage,
} from './clock.ts';
import { describeEnd, type EndChoice, settleEnd } from './end.ts';
import { checkClockPlan, clockYearFaults, MOST_MINUTES } from './plan.ts';
import { formatTimeLeft, readClock, stageLabel } from './reading.ts';
import { lengthOf, progressAt } from './timetable.ts';

/** A repeated operation gives back the very same clock, so there is nothing to save. */
interface ClockChange {
  readonly clock: Clock;
  readonly summary: Message;
}

export type ClockOutcome = Checked<ClockChange>;

interface NewClock {
  readonly scope: ClockScope;
  readonly plan: ClockPlan;
  readonly end: EndChoice;
}

/** It waits at the first spring. */
export function createClock({ scope, plan, end: choice }: NewClock, now: number): ClockOutcome {
  const checked = checkClockPlan(plan);
  if (!checked.ok) return checked;
  const end = settleEnd(choice, plan, now);
  if (!end.ok) return end;
  const position = beforeSeason(plan, plan.firstYear, 'spring');
  const clock = { scope, plan, end: end.value, position, since: now };
  return accept({ clock, summary: say('Set up the clock. {end}', { end: describeEnd(clock.end, now) }) });
}

/** Starts a season that is waiting, or goes on from a pause. */
export function startClock(clock: Clock, now: number): ClockOutcome {
  const { position, over } = progressAt(clock, now);
  if (over) return overRefusal();
  if (position.state === 'running') return untouched(clock);
  const summary =
    position.state === 'paused'
      ? say('Resumed the clock at {stage}, with {timeLeft} left', inWords(position))
      : say('Started the clock at {stage}, with {timeLeft} left', inWords(position));
  return moved(clock, { ...position, state: 'running' }, now, summary);
}

/** An end at a time of day does not wait for a pause. */
export function pauseClock(clock: Clock, now: number): ClockOutcome {
  const { position, over } = progressAt(clock, now);
  if (over) return overRefusal();
  if (position.state !== 'running') return untouched(clock);
  return moved(
    clock,
    { ...position, state: 'paused' },
    now,
    say('Paused the clock at {stage}, with {timeLeft} left', inWords(position)),
  );
}

/** To this period alone. Negative minutes take time off. */
export function addTime(clock: Clock, { minutes }: { readonly minutes: number }, now: number): ClockOutcome {
  const { position, over } = progressAt(clock, now);
  if (over) return overRefusal();
  const ms = Math.round(minutes * MINUTE);
  const msLeft = position.msLeft + ms;
  if (!(Math.abs(ms) <= MOST_MINUTES * MINUTE)) {
    return refuse(
      'out-of-range',
      'minutes',
      say('Give a number of minutes, at most {most}.', { most: MOST_MINUTES }),
    );
  }
  if (ms === 0) return untouched(clock);
  if (msLeft <= 0) {
    const message = say('Only {timeLeft} is left. Take off less, or skip to the next period.', {
      timeLeft: formatTimeLeft(position.msLeft),
    });
    return refuse('too-little-left', 'minutes', message);
  }
  const [time, stage] = [formatTimeLeft(Math.abs(ms)), stageLabel(position)];
  const summary =
    ms > 0
      ? say('Added {time} to {stage}', { time, stage })
      : say('Took {time} off {stage}', { time, stage });
  return moved(clock, { ...position, msLeft }, now, summary);
}

/** `from` is the key of the reading that the director saw, so that a double or late tap skips no more. */
export function skipPeriod(clock: Clock, { from }: { readonly from: string }, now: number): ClockOutcome {
  if (from !== readClock(clock, now).key) return untouched(clock);
  const { position, over } = progressAt(clock, now);
  if (over) return overRefusal();
  const state = position.state === 'waiting' ? 'paused' : position.state;
  return moved(
    clock,
    { ...position, msLeft: 0, state },
    now,
    say('Skipped the rest of {stage}, with {timeLeft} left', inWords(position)),
  );
}

/** It waits there to be started. */
export function goToSeason(
  clock: Clock,
  { year, season }: { readonly year: number; readonly season: Season },
  now: number,
): ClockOutcome {
  const { plan, end } = clock;
  const refusal =
    firstRefusal(clockYearFaults(year, 'year', say('The year'), plan)) ??
    firstRefusal(choiceFaults(season, 'season', say('The season'), SEASONS));
  if (refusal) return refusal;
  if (end.type === 'last-year' && year > end.year) {
    return refuse(
      'past-last-year',
      'year',
      say('The clock ends after {year}. Change its end first.', { year: end.year }),
    );
  }
  if (end.type !== 'last-year' && progressAt(clock, now).over) return overRefusal();
  return moved(
    clock,
    beforeSeason(plan, year, season),
    now,
    say('{season, select, spring {Set the clock to spring {year}} other {Set the clock to fall {year}}}', {
      season,
      year,
    }),
  );
}

/** A clock that was over is left paused where it stopped. */
export function changeEnd(clock: Clock, choice: EndChoice, now: number): ClockOutcome {
  const end = settleEnd(choice, clock.plan, now);
  if (!end.ok) return end;
  const { position, over } = progressAt(clock, now);
  if (choice.type === 'last-year' && choice.year < position.year) {
    const message = say('The clock is already in {year}. Choose that year or a later one, or call time.', {
      year: position.year,
    });
    return refuse('end-passed', 'end.year', message);
  }
  const state = over && position.state === 'running' ? 'paused' : position.state;
  const summary = say('Changed the clock’s end. {end}', { end: describeEnd(end.value, now) });
  return moved({ ...clock, end: end.value }, { ...position, state }, now, summary);
}

/** The period under way keeps its time. The first year stays, as the seasons are counted from it. */
export function changePlan(clock: Clock, changed: ClockPlan, now: number): ClockOutcome {
  const plan = { ...changed, firstYear: clock.plan.firstYear };
  const checked = checkClockPlan(plan);
  if (!checked.ok) return checked;
  const { position, over } = progressAt(clock, now);
  if (over) return overRefusal();
  const kept = position.state === 'waiting' ? beforeSeason(plan, position.year, position.season) : position;
  return moved({ ...clock, plan }, kept, now, say('Changed the clock’s timings'));
}

function beforeSeason(plan: ClockPlan, year: number, season: Season): ClockPosition {
  const stage: Stage = { year, season, period: 'negotiation' };
  return { ...stage, msLeft: lengthOf(plan, stage), state: 'waiting' };
}

function moved(clock: Clock, position: ClockPosition, now: number, summary: Message): ClockOutcome {
  return accept({ clock: { ...clock, position, since: now }, summary });
}

function untouched(clock: Clock): ClockOutcome {
  return accept({ clock, summary: say('Changed nothing') });
}

function inWords(position: ClockPosition): Values {
  return { stage: stageLabel(position), timeLeft: formatTimeLeft(position.msLeft) };
}

function overRefusal(): Refusal {
  return refuse(
    'clock-over',
    '',
    say('Time is up on this clock. To continue playing, change its end first.'),
  );
}
