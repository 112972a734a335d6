import { type Message, say } from '../../words/message.ts';
import type { Clock, Period, Stage } from './clock.ts';
import { lengthOf, progressAt, stageAfter } from './timetable.ts';

export interface ClockReading extends Stage {
  /** The instant of the reading. */
  readonly at: number;
  /** Differs from one period to the next: "1901-spring-writing". */
  readonly key: string;
  /** "Spring 1901" */
  readonly seasonLabel: Message;
  /** "Negotiation", or "Time is up". */
  readonly periodLabel: Message;
  /** "Spring 1901: negotiation", "Break after 1903", "Time is up" */
  readonly label: Message;
  /** Null when nothing follows. */
  readonly nextLabel: Message | null;
  readonly msLeft: number;
  /** The whole period, never less than `msLeft`. */
  readonly msTotal: number;
  readonly state: 'waiting' | 'running' | 'paused' | 'over';
  /** Until an announced end. Null for any other kind. */
  readonly msToEnd: number | null;
  /** The secret end may come at any moment. */
  readonly inWindow: boolean;
}

export type ClockWarning = 'two-minutes' | 'one-minute' | 'ten-seconds' | 'period-end';

const TIME_IS_UP = say('Time is up');
const PERIOD_NAMES: Readonly<Record<Period, Message>> = {
  negotiation: say('Negotiation'),
  writing: say('Order writing'),
  adjudication: say('Adjudication'),
  break: say('Break'),
};
/** The most urgent first. */
const THRESHOLDS: readonly { readonly warning: ClockWarning; readonly msLeft: number }[] = [
  { warning: 'ten-seconds', msLeft: 10_000 },
  { warning: 'one-minute', msLeft: 60_000 },
  { warning: 'two-minutes', msLeft: 120_000 },
];
/** A phone that wakes from sleep must not sound a warning that is no longer true. */
const LATEST_WARNING_MS = 10_000;

export function readClock(clock: Clock, now: number): ClockReading {
  const { position, over } = progressAt(clock, now);
  const { year, season, period } = position;
  const { end } = clock;
  const next = over ? null : stageAfter(clock, position);
  return {
    year,
    season,
    period,
    at: now,
    key: `${year}-${season}-${period}`,
    seasonLabel: seasonLabel(position),
    periodLabel: over ? TIME_IS_UP : PERIOD_NAMES[period],
    label: over ? TIME_IS_UP : stageLabel(position),
    nextLabel: next && stageLabel(next),
    msLeft: over ? 0 : position.msLeft,
    msTotal: Math.max(lengthOf(clock.plan, position), position.msLeft),
    state: over ? 'over' : position.state,
    msToEnd: end.type === 'instant' ? Math.max(0, end.at - now) : null,
    inWindow: !over && end.type === 'secret' && now >= end.from,
  };
}

export function isTimeUp(clock: Clock, now: number): boolean {
  return progressAt(clock, now).over;
}

/** The one sound that is due between two readings, if any. */
export function warningsBetween(previous: ClockReading, next: ClockReading): ClockWarning | null {
  if (previous.state === 'over' || next.at - previous.at > LATEST_WARNING_MS) return null;
  if (next.state === 'over') return 'period-end';
  if (previous.state !== 'running') return null;
  if (next.key !== previous.key) return 'period-end';
  return THRESHOLDS.find(({ msLeft }) => previous.msLeft > msLeft && next.msLeft <= msLeft)?.warning ?? null;
}

export function stageLabel(stage: Stage): Message {
  const season = seasonLabel(stage);
  switch (stage.period) {
    case 'negotiation':
      return say('{season}: negotiation', { season });
    case 'writing':
      return say('{season}: order writing', { season });
    case 'adjudication':
      return say('{season}: adjudication', { season });
    case 'break':
      return say('Break after {year}', { year: stage.year });
  }
}

function seasonLabel({ season, year }: Stage): Message {
  return season === 'spring' ? say('Spring {year}', { year }) : say('Fall {year}', { year });
}

/** "14:05", "1:02:00". Rounded up, so that it shows 0:00 only when the time has gone. */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}
