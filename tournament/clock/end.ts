import { formatCount } from '../../diplomacy/names.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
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
      return firstRefusal(clockYearFaults(choice.year, 'end.year', 'The last year', plan)) ?? accept(choice);
    case 'instant':
      if (Number.isFinite(choice.at) && choice.at > now) return accept(choice);
      return refuse('end-passed', 'end.at', 'The end is not a time in the future. Give a later one.');
    case 'secret':
      return drawSecretEnd(choice, now);
  }
}

function drawSecretEnd(choice: Extract<EndChoice, { type: 'secret' }>, now: number): Checked<ClockEnd> {
  const { from, until, lot } = choice;
  if (!(lot >= 0 && lot < 1)) throw new Error('A lot must be in [0, 1)');
  if (!Number.isFinite(from)) {
    return refuse('window', 'end.from', 'The window has no start. Give the earliest time for the end.');
  }
  if (!Number.isFinite(until) || until <= from) {
    return refuse('window', 'end.until', 'The window must close after it opens. Give a later closing time.');
  }
  if (until <= now) {
    return refuse('end-passed', 'end.until', 'That window has already closed. Give a later one.');
  }
  // Only what is left of an open window is drawn from, or the game could be over at once.
  const earliest = Math.max(from, now + 1);
  return accept({ type: 'secret', from, until, at: earliest + Math.floor(lot * (until - earliest)) });
}

/** Counted from now, since only a page knows the venue's time zone. It never tells a secret end. */
export function describeEnd(end: ClockEnd, now: number): string {
  const minutesTo = (instant: number): number => Math.max(0, Math.round((instant - now) / MINUTE));
  switch (end.type) {
    case 'none':
      return 'with no fixed end';
    case 'last-year':
      return `to end after ${end.year}`;
    case 'instant':
      return `to end in ${formatCount(minutesTo(end.at), 'minute')}`;
    case 'secret':
      return `to end at a secret time, in ${minutesTo(end.from)} to ${minutesTo(end.until)} minutes`;
  }
}
