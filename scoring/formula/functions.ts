import { type Message, say } from '../../words/message.ts';
import { comparePoints } from '../score.ts';

interface Signature {
  readonly name: string;
  /** An example of a call. */
  readonly usage: string;
  readonly meaning: Message;
  /** The least and the most values that it takes. */
  readonly takes: readonly [number, number];
}

/** A `plain` function is applied to its values, and a `board` function to its one value for every power. */
export type FormulaFunction = Signature &
  (
    | { readonly kind: 'plain' | 'board'; readonly of: (...values: number[]) => number }
    | { readonly kind: 'if' | 'pick' | 'places' }
  );

const MANY = Number.POSITIVE_INFINITY;

export function isTrue(value: number): boolean {
  return comparePoints(value, 0) !== 0;
}

// 0.1 × 3 × 10 is not quite 3 in binary, and rounding must not notice.
function settled(value: number): number {
  return Number(value.toFixed(9));
}

function plain(
  usage: string,
  meaning: Message,
  takes: Signature['takes'],
  of: (...values: number[]) => number,
): FormulaFunction {
  return { kind: 'plain', name: usage.slice(0, usage.indexOf('(')), usage, meaning, takes, of };
}

function overTheBoard(name: string, meaning: Message, of: (...values: number[]) => number): FormulaFunction {
  return { kind: 'board', name, usage: `${name}(x)`, meaning, takes: [1, 1], of };
}

export const FUNCTIONS: readonly FormulaFunction[] = [
  {
    kind: 'if',
    name: 'if',
    usage: 'if(test, a, b)',
    meaning: say('a if the test is true, otherwise b. Without b, it gives 0'),
    takes: [2, 3],
  },
  {
    kind: 'places',
    name: 'places',
    usage: 'places(38, 14, 7)',
    meaning: say('Points for 1st, 2nd and so on by centres, a winner first; tied powers share their places'),
    takes: [1, MANY],
  },
  {
    kind: 'pick',
    name: 'pick',
    usage: 'pick(n, a, b, c)',
    meaning: say('a if n is 1, b if n is 2, and so on; 0 outside the list'),
    takes: [2, MANY],
  },
  plain('min(a, b)', say('The smallest of two or more values'), [2, MANY], Math.min),
  plain('max(a, b)', say('The largest of two or more values'), [2, MANY], Math.max),
  plain(
    'round(x, decimals)',
    say('x rounded to that many decimals, or to a whole number if you give none; halves go up'),
    [1, 2],
    (value, decimals = 0) => Math.round(settled(value * 10 ** decimals)) / 10 ** decimals,
  ),
  plain('floor(x)', say('x rounded down'), [1, 1], (value) => Math.floor(settled(value))),
  plain('ceiling(x)', say('x rounded up'), [1, 1], (value) => Math.ceil(settled(value))),
  plain('abs(x)', say('x without its sign'), [1, 1], Math.abs),
  plain('sqrt(x)', say('The square root of x'), [1, 1], Math.sqrt),
  overTheBoard('sum', say('x added up over every power'), (...values) =>
    values.reduce((total, value) => total + value, 0),
  ),
  overTheBoard(
    'count',
    say('The number of powers for which x is true'),
    (...values) => values.filter(isTrue).length,
  ),
  overTheBoard('highest', say('The highest x of any power'), Math.max),
  overTheBoard('lowest', say('The lowest x of any power'), Math.min),
];

/** Words that go among the points of `places`. */
export const PLACE_RULES = [
  { name: 'by_elimination', meaning: say('In places: a power that was eliminated later places higher') },
  { name: 'by_history', meaning: say('In places: a tie goes to the power that was ahead most recently') },
  { name: 'draw_first', meaning: say('In places: the powers in the draw tie for the first places') },
  { name: 'ties_lowest', meaning: say('In places: tied powers each get the lowest of their places') },
] as const;

export type PlaceRule = (typeof PLACE_RULES)[number]['name'];
