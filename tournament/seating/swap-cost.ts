import { accept, type Checked } from '../../diplomacy/problem.ts';
import { type Flaw, totalFlaws } from '../../seeding/flaws.ts';
import { allOf, type Message, say, sentences, type Values } from '../../words/message.ts';
import type { Tournament } from '../tournament.ts';
import { keepsGrouping } from './draft-bound.ts';
import {
  BROKEN_RULES,
  type DraftFlaw,
  flawInWords,
  REPEAT_MEETINGS,
  REPEATED_POWERS,
  roundFlaws,
} from './round-flaws.ts';
import { describeSeat } from './seat-address.ts';
import { planSwap, type SeatPair } from './swap.ts';

interface SwapCost {
  /** "Swapping Ada (France on board 2-1) with Bo (Italy on board 2-2) adds 2 repeat meetings." */
  readonly sentence: Message;
  /** By the strict priorities of the seating. */
  readonly effect: 'better' | 'same' | 'worse';
  readonly gained: readonly DraftFlaw[];
  readonly lost: readonly DraftFlaw[];
}

/** Worst first. */
const MEASURES = [BROKEN_RULES, REPEATED_POWERS, REPEAT_MEETINGS];

/** What `swapSeats` would change. It refuses what that would refuse. */
export function swapCost(tournament: Tournament, pair: SeatPair): Checked<SwapCost> {
  const swap = planSwap(tournament, pair);
  if (!swap.ok) return swap;
  const { first, second, round } = swap.value;
  const before = roundFlaws(tournament, first.round);
  const after = roundFlaws(tournament, round);
  const rises = MEASURES.map(({ counted, of }) => ({
    counted,
    rise: of(totalFlaws(after)) - of(totalFlaws(before)),
  }));
  const moved = (sign: number): Message | null => {
    const counts = rises
      .filter(({ rise }) => rise * sign > 0)
      .map(({ counted, rise }) => counted(rise * sign));
    return counts.length > 0 ? allOf(counts) : null;
  };
  const ungroups = keepsGrouping(tournament, first.round) && !keepsGrouping(tournament, round);
  const gained = missingFrom(before, after).map((flaw) => flawInWords(tournament, round, flaw));
  const seats = { first: describeSeat(tournament, first), second: describeSeat(tournament, second) };
  const deciding = rises.find(({ rise }) => rise !== 0);
  return accept({
    sentence: costInWords(seats, {
      ungroups,
      added: moved(1),
      removed: moved(-1),
      hasNewFlaw: gained.length > 0,
    }),
    effect: ungroups || (deciding?.rise ?? 0) > 0 ? 'worse' : deciding ? 'better' : 'same',
    gained,
    lost: missingFrom(after, before).map((flaw) => flawInWords(tournament, first.round, flaw)),
  });
}

interface Cost {
  readonly ungroups: boolean;
  readonly added: Message | null;
  readonly removed: Message | null;
  readonly hasNewFlaw: boolean;
}

function costInWords(seats: Values, { ungroups, added, removed, hasNewFlaw }: Cost): Message {
  if (ungroups)
    return sentences(
      say('Swapping {first} with {second} breaks the grouping.', seats),
      added && say('It adds {added}.', { added }),
      removed && say('It removes {removed}.', { removed }),
    );
  if (added && removed)
    return say('Swapping {first} with {second} adds {added}, and removes {removed}.', {
      ...seats,
      added,
      removed,
    });
  if (added) return say('Swapping {first} with {second} adds {added}.', { ...seats, added });
  if (removed) return say('Swapping {first} with {second} removes {removed}.', { ...seats, removed });
  return hasNewFlaw
    ? say('Swapping {first} with {second} replaces one flaw with another.', seats)
    : say('Swapping {first} with {second} costs nothing.', seats);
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
