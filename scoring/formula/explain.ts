import { say } from '../../words/message.ts';
import type { Term } from '../score.ts';
import { evaluate, heldWithin, placeTerm, type Scope, type Value } from './evaluate.ts';
import type { Call, Expression } from './expression.ts';
import { FORMULA_LIMITS } from './fault.ts';
import { isTrue } from './functions.ts';

/** What is known of an expression from those around it. */
interface Setting {
  readonly subtracted: boolean;
  /** The label for a bare number, which says nothing of itself. */
  readonly occasion: string;
  readonly mishaps: readonly string[];
}

/** One term for each thing that the formula adds up, following each `if` to the branch that applies. */
export function termsOf(formula: Expression, scope: Scope): Term[] {
  const terms = addends(formula, scope, { subtracted: false, occasion: say('Fixed points'), mishaps: [] });
  return terms.length > 0 ? terms : [{ label: say('Nothing applies'), working: '0', points: 0 }];
}

function addends(expression: Expression, scope: Scope, setting: Setting): Term[] {
  if (expression.kind === 'brackets') return addends(expression.inner, scope, setting);
  if (expression.kind === 'operation' && (expression.sign === '+' || expression.sign === '-')) {
    const subtracted = setting.subtracted !== (expression.sign === '-');
    return [
      ...addends(expression.left, scope, setting),
      ...addends(expression.right, scope, { ...setting, subtracted }),
    ];
  }
  if (expression.kind === 'call' && expression.called.kind === 'if')
    return branch(expression, scope, setting);
  if (expression.kind === 'call' && expression.called.kind === 'places') {
    const place = placeTerm(expression, scope);
    return [termOf(place.label, place, setting)];
  }
  const label = expression.kind === 'number' ? setting.occasion : expression.source;
  return [termOf(label, evaluate(expression, scope), setting)];
}

function branch({ values: [test, ifSo, ifNot] }: Call, scope: Scope, setting: Setting): Term[] {
  if (!test) return [];
  const { number, mishaps } = evaluate(test, scope);
  const holds = isTrue(number);
  const chosen = holds ? ifSo : ifNot;
  const occasion = `${holds ? say('If') : say('Unless')} ${test.source}`;
  const within = { ...setting, occasion, mishaps: [...setting.mishaps, ...mishaps] };
  if (chosen) return addends(chosen, scope, within);
  return mishaps.length > 0 ? [termOf(occasion, { number: 0, working: '0', mishaps }, within)] : [];
}

function termOf(label: string, value: Value, setting: Setting): Term {
  const { number, working, mishaps } = heldWithin(FORMULA_LIMITS.points, value);
  const signed = setting.subtracted ? `−${/^[\d.]+$/.test(working) ? working : `(${working})`}` : working;
  const notes = [...new Set([...setting.mishaps, ...mishaps])].join('; ');
  const points = (setting.subtracted ? -number : number) + 0;
  return { label, working: notes ? `${signed} (${notes})` : signed, points };
}
