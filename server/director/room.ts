import { formatCode } from '../../db/links.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { listOf, type Message, say, type Words } from '../../words/message.ts';
import { INVITATION_MINUTES } from '../entrance/invitations.ts';
import { NAME } from '../forms/name.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Reach } from '../presenters/link.ts';
import { type Qr, qrOf } from '../presenters/qr.ts';
import type { Tabs } from '../presenters/tabs.ts';
import { addressChanged } from '../readiness/verdicts.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { roomPage, roomTabs } from './room-tabs.ts';

export interface RoomData extends Tabs, Warnings, Reach {
  readonly address: string;
  readonly qr: Qr;
  readonly ip: string;
  /** Empty unless there is a choice. */
  readonly adapters: readonly Choice[];
  readonly invitations: readonly { readonly name: Words; readonly code: string }[];
  readonly minutes: number;
  readonly assistants: Message | null;
}

const ROOM = template<RoomData>('director/room');

export const ROOM_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/room',
  access: 'director',
  page,
  actions: {
    address: action({ ip: field.raw }, chooseAddress),
    invite: action({ name: NAME }, ({ services, tournament }, { name }) => {
      services.invitations.issue(tournament.slug, name, services.now());
      return accept({ summary: say('The code is below') });
    }),
    async dismiss({ services, tournament }) {
      await services.store.signIns.dismissAssistants(tournament.slug);
      return accept({ summary: say('Every assistant is signed out') });
    },
  },
});

/** Empty unless paper has gone out with another address on it. */
export async function addressWarnings({ services: { store, address } }: DirectorVisit): Promise<Message[]> {
  const printed = await store.settings.get('address-printed');
  if (printed === null || printed === address.current()) return [];
  return [addressChanged(printed, address.current())];
}

async function chooseAddress(
  { services: { address, store } }: DirectorVisit,
  sent: { ip: string },
): Promise<Checked<Done>> {
  const chosen = address.adapters().find(({ ip }) => ip === sent.ip);
  if (!chosen)
    return refuse(
      'no-such-address',
      'ip',
      say('This laptop no longer has that address. Choose one from the list.'),
    );
  await store.settings.set('address-chosen', chosen.ip);
  address.chosenIp = chosen.ip;
  return accept({ summary: say('Phones are now sent to {address}', { address: address.current() }) });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, services } = visit;
  const { address, invitations, store, publicUrl, now } = services;
  const adapters = publicUrl ? [] : address.adapters();
  const assistants = await store.signIns.assistantsOf(tournament.slug, now());
  return roomPage(
    'room',
    ROOM({
      tabs: roomTabs(tournament, 'room'),
      address: address.current(),
      qr: qrOf(address.current() + publicPath(tournament)),
      unreachable: !address.reachesPhones(),
      warnings: await addressWarnings(visit),
      ip: new URL(address.current()).hostname,
      adapters: (adapters.length > 1 ? adapters : []).map(({ name, ip, virtual }) => ({
        value: ip,
        label: `${ip} (${name})`,
        hint: virtual ? say('A virtual network. Phones probably cannot reach it.') : '',
      })),
      invitations: invitations
        .of(tournament.slug, now())
        .map(({ name, code }) => ({ name: name || say('Assistant'), code: formatCode(code) })),
      minutes: INVITATION_MINUTES,
      assistants: assistants.length > 0 ? listOf(assistants.map((name) => name || say('Assistant'))) : null,
    }),
  );
}
