import type { HomePairing, Pairing } from '../../../db/pairings.ts';

/** Who is calling. Only hashes of their secrets are kept. */
export interface Dialler {
  readonly slug: string;
  readonly secretHash: string;
  readonly rivalHash: string | null;
  readonly code: string;
}

export interface Standing {
  readonly pairing: HomePairing;
  /** The secret by which they stand so. */
  readonly hash: string;
  /** Null for the holder. */
  readonly former: HomePairing['former'][number] | null;
}

const MOST_FORMER = 5;

/** Null for a stranger. A rival goes by its own secret once the director has chosen, and until then by the shared one. */
export function standingOf(
  pairing: Pairing | undefined,
  { secretHash, rivalHash }: Dialler,
): Standing | null {
  if (pairing?.side !== 'home') return null;
  for (const hash of rivalHash ? [rivalHash, secretHash] : [secretHash]) {
    const former = pairing.former.find((other) => other.secretHash === hash) ?? null;
    if (former || pairing.secretHash === hash) return { pairing, hash, former };
  }
  return null;
}

export function withFormer(
  { former }: HomePairing,
  secretHash: string | null,
  how: Partial<HomePairing['former'][number]> = {},
): HomePairing['former'] {
  return secretHash ? [...former, { secretHash, handedBack: null, ...how }].slice(-MOST_FORMER) : former;
}

/** The next term, in which the home holds the tournament. */
export function heldByHome(pairing: HomePairing, handedBack: string | null): HomePairing {
  return {
    ...pairing,
    term: pairing.term + 1,
    holder: 'home',
    secretHash: null,
    former: withFormer(pairing, pairing.secretHash, { handedBack }),
    offer: pairing.offer && { ...pairing.offer, secretHash: null },
  };
}

/** No secret opens anything any more. */
export function heldByNobody(pairing: HomePairing): HomePairing {
  return { ...heldByHome(pairing, null), holder: pairing.holder === 'home' ? 'home' : 'nobody', former: [] };
}
