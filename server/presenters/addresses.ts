import type { Pairing } from '../../db/pairings.ts';
import type { Visit } from '../http/visit.ts';

/** Where QR codes send phones. */
export interface Addresses {
  readonly address: string;
  /** The laptop's own, for when the internet fails. Null unless `address` is a web home's. */
  readonly hallAddress: string | null;
  readonly unreachable: boolean;
}

export function homeOnPaper(pairing: Pairing | undefined): string | null {
  return pairing?.side === 'laptop' && pairing.onPaper && pairing.state !== 'ending' ? pairing.home : null;
}

export function addressesOf({
  pairing,
  services: { address },
}: Pick<Visit, 'pairing' | 'services'>): Addresses {
  const own = address.reachesPhones() ? address.current() : null;
  const home = homeOnPaper(pairing);
  if (home) return { address: home, hallAddress: own, unreachable: false };
  const hallAddress = pairing?.side === 'home' && pairing.holder === 'laptop' ? pairing.hallAddress : null;
  return { address: address.current(), hallAddress, unreachable: own === null };
}
