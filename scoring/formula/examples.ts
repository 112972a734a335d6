import type { BoardResult, Counts } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { type Message, say } from '../../words/message.ts';
import type { NamedFormula } from './compile.ts';

/** Starting points. Each scores exactly as the built-in system of its id. */
export const EXAMPLE_FORMULAS: readonly NamedFormula[] = [
  {
    id: 'sum-of-squares',
    name: say('Sum of Squares'),
    formula: 'if(has_winner, 100 * won, centres^2 / sum(centres^2) * 100)',
  },
  {
    id: 'c-diplo-100',
    name: 'C-Diplo 100',
    formula: 'if(has_winner, 100 * won, 1 + centres + places(38, 14, 7))',
  },
  {
    id: 'dixie',
    name: 'DixieCon',
    formula: 'places(270, 70, 50, 34, 20, 10, draw_first, by_elimination) + 4 * centres',
  },
];

interface SampleBoard {
  readonly name: Message;
  readonly result: BoardResult;
}

function counts(...centres: number[]): Counts {
  return Object.fromEntries(STANDARD.sides.map(({ id }, index) => [id, centres[index] ?? 0]));
}

/** Invented results of the standard game, one of each kind that systems treat differently. */
export const SAMPLE_BOARDS: readonly SampleBoard[] = [
  {
    name: say('A clear leader when time is called'),
    result: {
      centres: { 1908: counts(0, 7, 12, 3, 5, 1, 6) },
      eliminated: { austria: 1905 },
      ending: { type: 'time' },
    },
  },
  {
    name: say('A shared top'),
    result: {
      centres: { 1908: counts(4, 11, 6, 0, 2, 0, 11), 1907: counts(5, 9, 7, 0, 3, 0, 10) },
      eliminated: { germany: 1906, russia: 1904 },
      ending: { type: 'time' },
    },
  },
  {
    name: say('A three-way draw that leaves out a survivor'),
    result: {
      centres: { 1911: counts(9, 0, 0, 13, 10, 2, 0) },
      eliminated: { england: 1905, france: 1909, turkey: 1907 },
      ending: { type: 'draw', powers: ['austria', 'germany', 'italy'] },
    },
  },
  {
    name: say('A solo'),
    result: {
      centres: { 1910: counts(0, 3, 8, 0, 5, 18, 0) },
      eliminated: { austria: 1904, germany: 1908, turkey: 1906 },
      ending: { type: 'solo' },
    },
  },
  {
    name: say('All seven powers alive, and some centres still neutral'),
    result: { centres: { 1901: counts(5, 4, 5, 5, 4, 6, 4) }, eliminated: {}, ending: null },
  },
];
