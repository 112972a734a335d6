import { say } from '../../words/message.ts';
import type { SelectionMethod } from './method.ts';
import { lastPick, nextPick } from './picking.ts';

export const SEED_ORDER: SelectionMethod = {
  id: 'seed-order',
  name: say('Seed order, ties to the higher seed'),
  description: say('Seed 1 picks a power first, then seed 2, and so on.'),
  openingLine: (seeds) => [...seeds],
  nextTurn: nextPick,
  lastStep: lastPick,
};

export const SEED_ORDER_LATER_PICK: SelectionMethod = {
  ...SEED_ORDER,
  id: 'seed-order-later-pick',
  name: say('Seed order, ties to the later pick'),
};
