import type { SelectionMethodId } from '../rules.ts';
import { FRENCH } from './french.ts';
import type { SelectionMethod } from './method.ts';

export const SELECTION_METHODS: readonly SelectionMethod[] = [FRENCH];

export function selectionMethod(id: SelectionMethodId): SelectionMethod {
  const method = SELECTION_METHODS.find((known) => known.id === id);
  if (!method) throw new Error(`Unknown selection method ${id}`);
  return method;
}
