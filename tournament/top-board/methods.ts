import type { Message } from '../../words/message.ts';
import { say, sentences } from '../../words/message.ts';
import type { TopBoard } from '../board.ts';
import type { SelectionMethodId, TopBoardTies } from '../rules.ts';
import { tiesOf } from '../standings/top-board-order.ts';
import { AUCTION } from './auction.ts';
import { PREFERENCES, RANDOM } from './dealt.ts';
import { FRENCH } from './french.ts';
import type { SelectionMethod } from './method.ts';
import { SEED_ORDER, SEED_ORDER_LATER_PICK } from './seed-order.ts';

export const SELECTION_METHODS: readonly SelectionMethod[] = [
  FRENCH,
  SEED_ORDER,
  SEED_ORDER_LATER_PICK,
  PREFERENCES,
  RANDOM,
  AUCTION,
];

export function selectionMethod(id: SelectionMethodId): SelectionMethod {
  const method = SELECTION_METHODS.find((known) => known.id === id);
  if (!method) throw new Error(`Unknown selection method ${id}`);
  return method;
}

const TIES_IN_WORDS: Readonly<Record<TopBoardTies, Message>> = {
  'later-picker': say('If two finish equal, whoever picked later ranks higher.'),
  'higher-seed': say('If two finish equal, the higher seed ranks higher.'),
  'higher-total': say(
    'If two finish equal, the higher total in the tournament ranks higher, the final included; then whoever picked later.',
  ),
};

/** How the powers are chosen, and how ties are settled. */
export function describeMethod(top: Pick<TopBoard, 'method' | 'ties'>): Message {
  return sentences(selectionMethod(top.method).description, TIES_IN_WORDS[tiesOf(top)]);
}

/** Two methods differ only in their ties, and are named for them. That name would mislead under another rule for ties. */
export function methodName({ method, ties }: Pick<TopBoard, 'method' | 'ties'>): Message {
  return ties !== null && method.startsWith('seed-order') ? say('Seed order') : selectionMethod(method).name;
}
