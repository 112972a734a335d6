// What the laptop's director may decide. Each is stored first, and the home is told when it can be reached.

import type { LaptopPairing } from '../../../db/pairings.ts';
import type { Store } from '../../../db/store.ts';
import { accept, type Checked } from '../../../diplomacy/problem.ts';
import { NOT_NOW } from '../refusals.ts';

type State = LaptopPairing['state'];

/** Refused unless the link is in one of the states `from`. Null forgets it. */
export function changeLink(
  { queue, pairings }: Store,
  slug: string,
  from: readonly State[],
  change: Partial<LaptopPairing> | null,
): Promise<Checked<null>> {
  return queue.transact(async (transaction) => {
    const pairing = await pairings.readIn(transaction, slug);
    if (pairing?.side !== 'laptop' || !from.includes(pairing.state)) return NOT_NOW;
    await pairings.writeIn(transaction, slug, change && { ...pairing, ...change });
    return accept(null);
  });
}
