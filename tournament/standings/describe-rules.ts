import { formatCount, formatList, formatNumber, formatOrdinal } from '../../diplomacy/names.ts';
import { VARIANTS } from '../../diplomacy/variants.ts';
import type { PublicRules, TotalRule } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import { tieBreaksOf } from './tie-breaks.ts';

/** "A player’s total is their best 2 rounds plus 50% of their 3rd best; ties go to best game." */
export function describeRules({ rules, variant }: Pick<PublicTournament, 'rules' | 'variant'>): string {
  if (VARIANTS.find(({ id }) => id === variant)?.rotation)
    return 'Each board’s points decide that board, and make no total. Players are ranked by boards won, then by board points.';
  const clauses = [
    `A player’s total is ${sumInWords(rules.total)}${divisionInWords(rules.total)}`,
    ...(rules.total.over === 'rounds' && rules.twoBoards === 'sum'
      ? ['two boards in a round are added together']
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
    return rest === 0 ? 'nothing' : partOf(rest, `the ${averaged ? 'average' : 'sum'} of all their ${unit}s`);
  }
  const inFull = [...weights, 0].findIndex((weight) => weight !== 1);
  const parts = weights.flatMap((weight, index) => {
    if (index < inFull || weight === 0) return [];
    const result = index === 0 ? `their best ${unit}` : `their ${formatOrdinal(index + 1)} best`;
    return [partOf(weight, result)];
  });
  if (inFull > 0) parts.unshift(`their best ${inFull === 1 ? unit : formatCount(inFull, unit)}`);
  if (rest !== 0) parts.push(partOf(rest, averaged ? 'the average of the rest' : 'all the rest'));
  const [first = 'nothing', ...further] = parts;
  return further.length === 0 ? first : `${first} plus ${formatList(further)}`;
}

function partOf(weight: number, results: string): string {
  return weight === 1 ? results : `${formatNumber(weight * 100)}% of ${results}`;
}

function divisionInWords({ divideByGamesPlus: plus }: TotalRule): string {
  if (plus === null) return '';
  return `, divided by ${plus === 0 ? '' : `${formatNumber(plus)} more than `}the number of games played`;
}

function sitOutsInWords({ sitOutPoints, sitOutOnce }: PublicRules): string[] {
  if (sitOutPoints === 0) return [];
  return [`sitting out scores ${formatNumber(sitOutPoints)}${sitOutOnce ? ', once only' : ''}`];
}

function tiesInWords({ tieBreaks }: PublicRules): string {
  const names = tieBreaksOf(tieBreaks).map(({ name }) => name.toLowerCase());
  return names.length === 0 ? 'equal totals share a rank' : `ties are broken by ${names.join(', then ')}`;
}
