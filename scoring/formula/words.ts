import { spellingDistance } from '../../diplomacy/spelling-distance.ts';
import { type Message, say } from '../../words/message.ts';
import { FUNCTIONS, PLACE_RULES } from './functions.ts';
import { VARIABLES } from './variables.ts';

interface FormulaWord {
  readonly name: string;
  readonly meaning: Message;
}

/** The whole language, for the reference beside the formula's field. */
export const FORMULA_WORDS: readonly FormulaWord[] = [
  ...VARIABLES.map(({ name, meaning }) => ({ name, meaning })),
  ...FUNCTIONS.map(({ usage, meaning }) => ({ name: usage, meaning })),
  ...PLACE_RULES,
  { name: '+ - * / ^', meaning: say('Arithmetic; ^ raises to a power') },
  { name: '= != < <= > >=', meaning: say('Comparisons, which give 1 if true and 0 if false') },
  { name: 'and, or, not', meaning: say('Join or reverse tests') },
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
  const near = NAMES.filter((name) => spellingDistance(typed, name) <= allowed);
  const [nearest] = near.toSorted((a, b) => spellingDistance(typed, a) - spellingDistance(typed, b));
  const begun = typed.length > 2 ? NAMES.find((name) => name.startsWith(typed)) : undefined;
  return OTHER_NAMES.get(typed) ?? nearest ?? begun;
}
