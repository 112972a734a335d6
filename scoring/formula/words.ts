import { FUNCTIONS, PLACE_RULES } from './functions.ts';
import { VARIABLES } from './variables.ts';

interface FormulaWord {
  readonly name: string;
  readonly meaning: string;
}

/** The whole language, for the reference beside the formula's field. */
export const FORMULA_WORDS: readonly FormulaWord[] = [
  ...VARIABLES.map(({ name, meaning }) => ({ name, meaning })),
  ...FUNCTIONS.map(({ usage, meaning }) => ({ name: usage, meaning })),
  ...PLACE_RULES,
  { name: '+ - * / ^', meaning: 'Arithmetic; ^ raises to a power' },
  { name: '= != < <= > >=', meaning: 'Comparisons, which give 1 if they hold and else 0' },
  { name: 'and, or, not', meaning: 'Join or reverse tests' },
];

const NAMES = [...VARIABLES, ...FUNCTIONS, ...PLACE_RULES].map(({ name }) => name);

// Fair guesses that no change of a letter or two would reach.
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ['c', 'centres'],
  ['sc', 'centres'],
  ['scs', 'centres'],
  ['dots', 'centres'],
  ['n', 'draw_size'],
  ['rank', 'place'],
  ['solo', 'won'],
  ['win', 'won'],
  ['winner', 'won'],
  ['years', 'played'],
  ['total', 'sum'],
]);

/** The word that was probably meant, if any is near. */
export function nearestWord(typed: string): string | undefined {
  const allowed = typed.length > 4 ? 2 : 1;
  const near = NAMES.filter((name) => edits(typed, name) <= allowed);
  const [nearest] = near.toSorted((a, b) => edits(typed, a) - edits(typed, b));
  const begun = typed.length > 2 ? NAMES.find((name) => name.startsWith(typed)) : undefined;
  return OTHER_NAMES.get(typed) ?? nearest ?? begun;
}

/** Letters added, dropped, changed, or swapped with the next. */
function edits(from: string, to: string): number {
  const rows: number[][] = [];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Number.POSITIVE_INFINITY;
  for (let row = 0; row <= from.length; row++) {
    const costs = [row];
    rows.push(costs);
    for (let column = 1; column <= to.length; column++) {
      const swapped = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const changed = at(row - 1, column - 1) + Number(from[row - 1] !== to[column - 1]);
      const other = Math.min(
        at(row - 1, column),
        at(row, column - 1),
        swapped ? at(row - 2, column - 2) : changed,
      );
      costs.push(Math.min(changed, other + 1));
    }
  }
  return at(from.length, to.length);
}
