import { accept, type Checked } from '../../diplomacy/problem.ts';
import { type Flaw, type FlawTotals, totalFlaws } from '../../seeding/flaws.ts';
import { allOf, say } from '../../words/message.ts';
import type { Tournament } from '../tournament.ts';
import { keepsGrouping } from './draft-bound.ts';
import { brokenRules, type DraftFlaw, flawInWords, roundFlaws } from './round-flaws.ts';
import { describeSeat } from './seat-address.ts';
import { planSwap, type SeatPair } from './swap.ts';

interface SwapCost {
  /** "Swapping Ada (France on board 2-1) with Bo (Italy on board 2-2) adds 2 repeat meetings." */
  readonly sentence: string;
  /** By the strict priorities of the draw. */
  readonly effect: 'better' | 'same' | 'worse';
  readonly gained: readonly DraftFlaw[];
  readonly lost: readonly DraftFlaw[];
}

/** Worst first. */
const MEASURES: readonly { noun: string; of: (totals: FlawTotals) => number }[] = [
  { noun: say('broken seating rule'), of: brokenRules },
  { noun: say('repeated power'), of: (totals) => totals['repeated-power'] },
  { noun: say('repeat meeting'), of: (totals) => totals['repeat-meeting'] },
];

/** What `swapSeats` would change. It refuses what that would refuse. */
export function swapCost(tournament: Tournament, pair: SeatPair): Checked<SwapCost> {
  const swap = planSwap(tournament, pair);
  if (!swap.ok) return swap;
  const { first, second, round } = swap.value;
  const before = roundFlaws(tournament, first.round);
  const after = roundFlaws(tournament, round);
  const rises = MEASURES.map(({ noun, of }) => ({
    noun,
    rise: of(totalFlaws(after)) - of(totalFlaws(before)),
  }));
  const clause = (verb: string, sign: number): string[] => {
    const counts = rises
      .filter(({ rise }) => rise * sign > 0)
      .map(({ noun, rise }) => formatCount(rise * sign, noun));
    return counts.length > 0 ? [`${verb} ${allOf(counts)}`] : [];
  };
  const ungroups = keepsGrouping(tournament, first.round) && !keepsGrouping(tournament, round);
  const gained = missingFrom(before, after).map((flaw) => flawInWords(tournament, round, flaw));
  const clauses = [
    ...(ungroups ? [say('breaks the grouping')] : []),
    ...clause('adds', 1),
    ...clause('removes', -1),
  ];
  const outcome =
    clauses.join(', and ') || (gained.length > 0 ? say('trades one flaw for another') : say('costs nothing'));
  const deciding = rises.find(({ rise }) => rise !== 0);
  return accept({
    sentence: say('Swapping {seat} with {seat2} {outcome}.', {
      seat: describeSeat(tournament, first),
      seat2: describeSeat(tournament, second),
      outcome,
    }),
    effect: ungroups || (deciding?.rise ?? 0) > 0 ? 'worse' : deciding ? 'better' : 'same',
    gained,
    lost: missingFrom(after, before).map((flaw) => flawInWords(tournament, first.round, flaw)),
  });
}

/** A flaw that only moves to another board is neither gained nor lost. */
function missingFrom(others: readonly Flaw[], flaws: readonly Flaw[]): Flaw[] {
  const keyOf = ({ kind, players, power, cost }: Flaw): string =>
    JSON.stringify([kind, players.toSorted(), power, cost]);
  const unmatched = others.map(keyOf);
  return flaws.filter((flaw) => {
    const index = unmatched.indexOf(keyOf(flaw));
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}
