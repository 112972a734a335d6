import { formatCode, type LinkKind } from '../../db/links.ts';
import { found } from '../http/http-error.ts';
import { linkPath } from '../http/paths.ts';
import type { Visit } from '../http/visit.ts';
import { addressesOf } from './addresses.ts';
import { type Qr, qrOf } from './qr.ts';

export interface Reach {
  /** Phones cannot reach the address. */
  readonly unreachable: boolean;
}

export interface ShownLink extends Reach {
  readonly kind: LinkKind;
  readonly href: string;
  readonly qr: Qr;
  readonly code: string;
  /** Where the code is typed. */
  readonly codeAddress: string;
}

export async function shownLink(visit: Visit, kind: LinkKind, holder: string): Promise<ShownLink> {
  const { services, tournament } = visit;
  const link = found(await services.store.links.find({ tournament: tournament.slug, kind, holder }), 'link');
  const { address, unreachable } = addressesOf(visit);
  return {
    kind,
    href: linkPath(link),
    qr: qrOf(address + linkPath(link)),
    code: formatCode(link.code),
    codeAddress: `${address}/go`,
    unreachable,
  };
}
