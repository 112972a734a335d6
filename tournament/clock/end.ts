import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';
import { firstRefusal } from '../validity/faults.ts';
import { type ClockEnd, type ClockPlan, MINUTE } from './clock.ts';
import { clockYearFaults } from './plan.ts';

/** An end as the director asks for it. `lot` is a random number in [0, 1), and is not kept. */
export type EndChoice =
  | Exclude<ClockEnd, { type: 'secret' }>
  | { readonly type: 'secret'; readonly from: number; readonly until: number; readonly lot: number };

export function settleEnd(choice: EndChoice, plan: ClockPlan, now: number): Checked<ClockEnd> {
  switch (choice.type) {
    case 'none':
      return accept(choice);
    case 'last-year':
      return (
        firstRefusal(clockYearFaults(choice.year, 'end.year', say('The last year'), plan)) ?? accept(choice)
      );
    case 'instant':
      if (Number.isNaN(choice.at))
        return refuse('blank', 'end.at', say('The time for the end is missing. Enter it.'));
      if (Number.isFinite(choice.at) && choice.at > now) return accept(choice);
      return refuse('end-passed', 'end.at', say('The end is not a time in the future. Give a later one.'));
    case 'secret':
      return chooseSecretEnd(choice, now);
  }
}

function chooseSecretEnd(choice: Extract<EndChoice, { type: 'secret' }>, now: number): Checked<ClockEnd> {
  const { from, until, lot } = choice;
  if (!(lot >= 0 && lot < 1)) throw new Error('A lot must be in [0, 1)');
  if (!Number.isFinite(from)) {
    return refuse('window', 'end.from', say('The earliest time for the end is missing. Enter it.'));
  }
  if (!Number.isFinite(until) || until <= from) {
    return refuse(
      'window',
      'end.until',
      say('The latest time for the end must be after the earliest. Enter a later one.'),
    );
  }
  if (until <= now) {
    return refuse(
      'end-passed',
      'end.until',
      say('The latest time for the end has already passed. Enter a later one.'),
    );
  }
  // Only what is left of an open window is chosen from, or the game could be over at once.
  const earliest = Math.max(from, now + 1);
  return accept({ type: 'secret', from, until, at: earliest + Math.floor(lot * (until - earliest)) });
}

/** Counted from now, since only a page knows the venue's time zone. It never tells a secret end. */
export function describeEnd(end: ClockEnd, now: number): Message {
  const minutesTo = (instant: number): number => Math.max(0, Math.round((instant - now) / MINUTE));
  switch (end.type) {
    case 'none':
      return say('It has no fixed end');
    case 'last-year':
      return say('It ends after {year}', { year: end.year });
    case 'instant':
      return say('It ends in {minutes, plural, one {# minute} other {# minutes}}', {
        minutes: minutesTo(end.at),
      });
    case 'secret':
      return say('It ends at a secret time, in {least} to {most} minutes', {
        least: minutesTo(end.from),
        most: minutesTo(end.until),
      });
  }
}
