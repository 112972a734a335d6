import { type Accepted, accept } from '../../diplomacy/problem.ts';
import { say, type Words } from '../../words/message.ts';
import { scoreOf } from '../score.ts';
import type { ScoringSystem } from '../system.ts';
import { termsOf } from './explain.ts';
import type { FormulaRefusal } from './fault.ts';
import { parseFormula } from './parse.ts';
import { tokensOf } from './tokens.ts';

export interface NamedFormula {
  readonly id: string;
  readonly name: Words;
  readonly formula: string;
}

/** The formula is read into a tree and never run as code. Once accepted, it scores any board. */
export function compileFormula({
  id,
  name,
  formula,
}: NamedFormula): Accepted<ScoringSystem> | FormulaRefusal {
  const parsed = parseFormula(formula);
  if (!parsed.ok) return parsed;
  return accept<ScoringSystem>({
    id,
    name,
    rule: say('Each power scores {formula}', { formula: parsed.value.source }),
    readsHistory: tokensOf(formula).some(({ text }) => text === 'by_history'),
    score(position) {
      const board = { position, boardValues: new Map() };
      return Object.fromEntries(
        position.powers.map((power) => [power.id, scoreOf(termsOf(parsed.value, { ...board, power }))]),
      );
    },
  });
}
