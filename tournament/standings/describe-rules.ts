import { VARIANTS } from '../../diplomacy/variants.ts';
import { allOf, ordinal, say } from '../../words/message.ts';
import type { PublicRules, TotalRule } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import { tieBreaksOf } from './tie-breaks.ts';

/** "A player’s total is their best 2 rounds plus 50% of their 3rd best; ties go to best game." */
export function describeRules({ rules, variant }: Pick<PublicTournament, 'rules' | 'variant'>): string {
  if (VARIANTS.find(({ id }) => id === variant)?.rotation)
    return say(
      'Each board’s points decide that board, and make no total. Players are ranked by boards won, then by board points.',
    );
  const clauses = [
    say('A player’s total is {sumInWords}{divisionInWords}', {
      sumInWords: sumInWords(rules.total),
      divisionInWords: divisionInWords(rules.total),
    }),
    ...(rules.total.over === 'rounds' && rules.twoBoards === 'sum'
      ? [say('two boards in a round are added together')]
      : []),
    ...sitOutsInWords(rules),
    tiesInWords(rules),
  ];
  return `${clauses.join('; ')}.`;
}

function sumInWords({ over, weights, rest, restAs }: TotalRule): string {
  const unit = over === 'rounds' ? 'round' : 'game';
  const averaged = restAs === 'average';
  if (weights.length === 0 || (!averaged && weights.every((weight) => weight === rest))) {
    return rest === 0
      ? 'nothing'
      : partOf(rest, say('the {value} of all their {unit}s', { value: averaged ? 'average' : 'sum', unit }));
  }
  const inFull = [...weights, 0].findIndex((weight) => weight !== 1);
  const parts = weights.flatMap((weight, index) => {
    if (index < inFull || weight === 0) return [];
    const result =
      index === 0
        ? say('their best {unit}', { unit })
        : say('their {index} best', { index: ordinal(index + 1) });
    return [partOf(weight, result)];
  });
  if (inFull > 0)
    parts.unshift(say('their best {value}', { value: inFull === 1 ? unit : formatCount(inFull, unit) }));
  if (rest !== 0) parts.push(partOf(rest, averaged ? say('the average of the rest') : say('all the rest')));
  const [first = 'nothing', ...further] = parts;
  return further.length === 0 ? first : say('{first} plus {further}', { first, further: allOf(further) });
}

function partOf(weight: number, results: string): string {
  return weight === 1 ? results : say('{weight}% of {results}', { weight: weight * 100, results });
}

function divisionInWords({ divideByGamesPlus: plus }: TotalRule): string {
  if (plus === null) return '';
  return say(', divided by {value}the number of games played', {
    value: plus === 0 ? '' : say('{plus} more than ', { plus }),
  });
}

function sitOutsInWords({ sitOutPoints, sitOutOnce }: PublicRules): string[] {
  if (sitOutPoints === 0) return [];
  return [
    say('sitting out scores {sitOutPoints}{value}', {
      sitOutPoints,
      value: sitOutOnce ? say(', once only') : '',
    }),
  ];
}

function tiesInWords({ tieBreaks }: PublicRules): string {
  const names = tieBreaksOf(tieBreaks).map(({ name }) => name.toLowerCase());
  return names.length === 0
    ? say('equal totals share a rank')
    : say('ties are broken by {names}', { names: names.join(', then ') });
}
