import { positionFromLists } from '../../adjudicator/position-lists.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { english } from '../english.ts';

export function accepted<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new Error(english(checked.problem.message));
  return checked.value;
}

export function refusal(checked: Checked<unknown>) {
  if (checked.ok) throw new Error('It was accepted');
  return english(checked.problem);
}

export function lists(texts: Record<string, string>) {
  return Object.fromEntries(Object.entries(texts).map(([power, text]) => [power, text.split(', ')]));
}

export function board(units: Record<string, string>, centres: Record<string, string> = {}) {
  return accepted(positionFromLists({ units: lists(units), centres: lists(centres) }));
}
