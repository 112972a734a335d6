import { issuePairingCode } from '../../../db/pairing-codes.ts';
import type { Pairing } from '../../../db/pairings.ts';
import type { Store } from '../../../db/store.ts';
import { accept, type Checked, type Refusal, refuse } from '../../../diplomacy/problem.ts';
import { say } from '../../../words/message.ts';
import { STILL_LINKED } from '../refusals.ts';

/** Null if a laptop may take it. */
export function lendingRefusal(pairing: Pairing | undefined): Refusal | null {
  if (pairing?.side === 'laptop') return STILL_LINKED;
  if (pairing?.side !== 'home' || pairing.holder !== 'laptop') return null;
  return refuse(
    'already-lent',
    '',
    say(
      'A laptop already holds that tournament. It must hand it back first, or the web home’s director must take over.',
    ),
  );
}

export async function makeCode(
  { pairings, database }: Store,
  slug: string | null,
  now: number,
): Promise<Checked<string>> {
  const refusal = slug === null ? null : lendingRefusal(await pairings.read(slug));
  return refusal ?? accept(await issuePairingCode(database, slug, now));
}
