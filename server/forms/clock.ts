// A clock's plan and end as form fields.

import { randomInt } from 'node:crypto';
import type { ClockEnd, ClockPlan } from '../../tournament/clock/clock.ts';
import { MINUTE } from '../../tournament/clock/clock.ts';
import type { EndChoice } from '../../tournament/clock/end.ts';
import { say } from '../../words/message.ts';
import type { Form } from '../http/form.ts';
import { parseNumber } from '../http/numbers.ts';
import { labelled } from '../presenters/choices.ts';

const LOT_STEPS = 2 ** 32;
const DAY_MS = 24 * 60 * 60_000;

/** A time this recent is a slip, to be refused as past, and not a plan for tomorrow. */
const JUST_PAST_MS = DAY_MS / 6;

export function readPlan(form: Form, firstYear: number): ClockPlan {
  const minutes = (name: string): number => form.optionalNumber(name) ?? 0;
  const breakAfter = form
    .text('breakAfter')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(parseNumber);
  return {
    firstYear,
    springMinutes: form.number('springMinutes'),
    fallMinutes: form.number('fallMinutes'),
    writingMinutes: minutes('writingMinutes'),
    firstSpringExtraMinutes: minutes('firstSpringExtraMinutes'),
    adjudicationMinutes: minutes('adjudicationMinutes'),
    breakMinutes: minutes('breakMinutes'),
    breakAfter: breakAfter.length > 0 ? breakAfter : 'every-year',
    runsOn: form.has('runsOn'),
  };
}

export function readEnd(form: Form, now: number): EndChoice {
  const type = form.choice('end', ['none', 'last-year', 'instant', 'secret']);
  if (type === 'none') return { type };
  if (type === 'last-year') return { type, year: form.number('year') };
  if (type === 'instant') return { type, at: nextTimeOfDay(form.text('at'), now - JUST_PAST_MS) };
  const until = nextTimeOfDay(form.text('until'), now - JUST_PAST_MS);
  // The start that comes before that end, even if the window is open already.
  const from = Math.max(nextTimeOfDay(form.text('from'), until - DAY_MS), Math.min(now, until));
  return { type, from, until, lot: randomInt(LOT_STEPS) / LOT_STEPS };
}

/** By the laptop's own calendar, so that a night when the clocks change still ends at the time on the wall. */
export function nextTimeOfDay(text: string, after: number): number {
  const [, hours, minutes] = /^([01]?\d|2[0-3])[:.]([0-5]\d)$/.exec(text) ?? [];
  const date = new Date(after);
  const onDay = (day: number): number =>
    new Date(date.getFullYear(), date.getMonth(), day, Number(hours), Number(minutes)).getTime();
  return onDay(date.getDate()) > after ? onDay(date.getDate()) : onDay(date.getDate() + 1);
}

export function formatTimeOfDay(instant: number): string {
  return new Date(instant).toTimeString().slice(0, 5);
}

export function planFields(plan: ClockPlan): object {
  return { ...plan, breakAfter: plan.breakAfter === 'every-year' ? '' : plan.breakAfter.join(' ') };
}

export function endFields(end: ClockEnd): object {
  return {
    ends: labelled({
      none: say('No set end'),
      'last-year': say('After a year'),
      instant: say('At a time'),
      secret: say('At a secret time'),
    }),
    type: end.type,
    year: end.type === 'last-year' ? end.year : '',
    at: end.type === 'instant' ? formatTimeOfDay(end.at) : '',
    from: end.type === 'secret' ? formatTimeOfDay(end.from) : '',
    until: end.type === 'secret' ? formatTimeOfDay(end.until) : '',
  };
}

/** By this laptop, as `2027-03-06T09:30`. */
export function wallClockTime(instant: number): string {
  return new Date(instant - new Date(instant).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}
