// A clock's plan and end as form fields.

import { randomInt } from 'node:crypto';
import { instantAt, wallClockAt } from '../../formats/zoned-time.ts';
import type { ClockEnd, ClockPlan } from '../../tournament/clock/clock.ts';
import type { EndChoice } from '../../tournament/clock/end.ts';
import { say } from '../../words/message.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import { parseNumber } from '../http/numbers.ts';
import { labelled } from '../presenters/choices.ts';
import type { Choice } from '../rendering/tags.ts';

export type PlanFields = Omit<ClockPlan, 'breakAfter'> & { readonly breakAfter: string };

export interface EndFields {
  readonly ends: readonly Choice[];
  readonly type: ClockEnd['type'];
  readonly year: number | null;
  readonly at: string;
  readonly from: string;
  readonly until: string;
}

const extraMinutes = field.optional(field.number).transform((minutes) => minutes ?? 0);

export const PLAN = {
  springMinutes: field.number,
  fallMinutes: field.number,
  writingMinutes: extraMinutes,
  firstSpringExtraMinutes: extraMinutes,
  adjudicationMinutes: extraMinutes,
  breakMinutes: extraMinutes,
  breakAfter: field.text.transform((typed): ClockPlan['breakAfter'] => {
    const years = typed
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(parseNumber);
    return years.length > 0 ? years : 'every-year';
  }),
  runsOn: field.ticked,
};

/** Only the chosen kind's fields count, so the year is not yet read as a number. */
export const END = {
  end: field.choice(['none', 'last-year', 'instant', 'secret']),
  year: field.text,
  at: field.text,
  from: field.text,
  until: field.text,
};

const LOT_STEPS = 2 ** 32;
const DAY_MS = 24 * 60 * 60_000;

/** A time this recent is a mistake, to be refused as past, and not a plan for tomorrow. */
const JUST_PAST_MS = DAY_MS / 6;

export function endFrom(typed: ValuesOf<typeof END>, now: number, zone: string | null): EndChoice {
  const type = typed.end;
  if (type === 'none') return { type };
  if (type === 'last-year') return { type, year: parseNumber(typed.year) };
  if (type === 'instant') return { type, at: nextTimeOfDay(typed.at, now - JUST_PAST_MS, zone) };
  const until = nextTimeOfDay(typed.until, now - JUST_PAST_MS, zone);
  // The start that comes before that end, even if the window is open already.
  const from = Math.max(nextTimeOfDay(typed.from, until - DAY_MS, zone), Math.min(now, until));
  return { type, from, until, lot: randomInt(LOT_STEPS) / LOT_STEPS };
}

/** By the venue's calendar, so that a night when the clocks change still ends at the time on the wall. */
export function nextTimeOfDay(text: string, after: number, zone: string | null): number {
  const [, hours, minutes] = /^([01]?\d|2[0-3])[:.]([0-5]\d)$/.exec(text) ?? [];
  if (!hours || Number.isNaN(after)) return Number.NaN;
  const today = Date.parse(wallClockAt(after, zone).slice(0, 10));
  const onDay = (day: number): number =>
    instantAt(`${wallClockAt(day, 'UTC').slice(0, 11)}${hours.padStart(2, '0')}:${minutes}`, zone);
  return onDay(today) > after ? onDay(today) : onDay(today + DAY_MS);
}

export function formatTimeOfDay(instant: number, zone: string | null = null): string {
  return wallClockAt(instant, zone).slice(11);
}

export function planFields(plan: ClockPlan): PlanFields {
  return { ...plan, breakAfter: plan.breakAfter === 'every-year' ? '' : plan.breakAfter.join(' ') };
}

export function endFields(end: ClockEnd, zone: string | null): EndFields {
  return {
    ends: labelled({
      none: say('When you call time'),
      'last-year': say('After a game year'),
      instant: say('At a set time'),
      secret: say('At a secret time'),
    }),
    type: end.type,
    year: end.type === 'last-year' ? end.year : null,
    at: end.type === 'instant' ? formatTimeOfDay(end.at, zone) : '',
    from: end.type === 'secret' ? formatTimeOfDay(end.from, zone) : '',
    until: end.type === 'secret' ? formatTimeOfDay(end.until, zone) : '',
  };
}
