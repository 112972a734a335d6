import { isObject, isOneOf, isText } from '../../diplomacy/json-shape.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { firstRepeated } from '../validity/faults.ts';
import type { Clock } from './clock.ts';
import { CLOCK_STATES, PERIODS, SEASONS, scopeKey } from './clock.ts';
import { checkClockPlan, USUAL_PLAN } from './plan.ts';

/** Accepts clocks from a file or from storage only if every one of them can be read at any time. */
export function checkClocks(entries: readonly unknown[]): Checked<readonly Clock[]> {
  if (!entries.every(isClock))
    return refuse(
      'bad-clock',
      'clocks',
      say('One of the clocks is incomplete. Remove it, and set it up again.'),
    );
  const unsound = entries.map(({ plan }) => checkClockPlan(plan)).find((plan) => !plan.ok);
  if (unsound) return unsound;
  return firstRepeated(entries.map(({ scope }) => scopeKey(scope)))
    ? refuse('named-twice', 'clocks', say('One round or board has two clocks. Remove one.'))
    : accept(entries);
}

function isClock(entry: unknown): entry is Clock {
  if (!isObject(entry)) return false;
  const { scope, plan, end, position, since } = entry;
  const isScope = isObject(scope) && ('round' in scope ? Number.isFinite(scope.round) : isText(scope.board));
  return isScope && isPlan(plan) && isEnd(end) && isPosition(position) && Number.isFinite(since);
}

function isPlan(plan: unknown): boolean {
  if (!isObject(plan)) return false;
  const { breakAfter, runsOn, ...numbers } = USUAL_PLAN;
  return (
    Object.keys(numbers).every((field) => Number.isFinite(plan[field])) &&
    (plan.breakAfter === 'every-year' || Array.isArray(plan.breakAfter)) &&
    typeof plan.runsOn === 'boolean'
  );
}

function isEnd(end: unknown): boolean {
  if (!isObject(end)) return false;
  if (end.type === 'secret') return [end.from, end.until, end.at ?? 0].every(Number.isFinite);
  if (end.type === 'instant') return Number.isFinite(end.at);
  return end.type === 'last-year' ? Number.isInteger(end.year) : end.type === 'none';
}

function isPosition(position: unknown): boolean {
  return (
    isObject(position) &&
    Number.isInteger(position.year) &&
    Number.isFinite(position.msLeft) &&
    isOneOf(position.season, SEASONS) &&
    isOneOf(position.period, PERIODS) &&
    isOneOf(position.state, CLOCK_STATES)
  );
}
