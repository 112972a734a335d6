import { formatCode } from '../../db/links.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { Wifi } from '../../print/wifi.ts';
import { listOf, type Message, say, type Words } from '../../words/message.ts';
import { INVITATION_MINUTES } from '../entrance/invitations.ts';
import { NAME } from '../forms/name.ts';
import { action, type Done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { readWifi } from '../laptop/room-wifi.ts';
import { type Addresses, addressesOf } from '../presenters/addresses.ts';
import { type Qr, qrOf } from '../presenters/qr.ts';
import type { Tabs } from '../presenters/tabs.ts';
import { addressChanged } from '../readiness/verdicts.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { roomPage, roomTabs } from './room-tabs.ts';

export interface RoomData extends Tabs, Warnings, Addresses {
  readonly wifi: Wifi;
  readonly qr: Qr;
  readonly ip: string;
  /** Empty unless there is a choice. */
  readonly adapters: readonly Choice[];
  readonly invitations: readonly { readonly name: Words; readonly code: string }[];
  readonly minutes: number;
  readonly assistants: Message | null;
}

/** As the Wi-Fi standard has them. */
const LONGEST = { name: 32, password: 64 };

const ROOM = template<RoomData>('director/room');

export const ROOM_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/room',
  access: 'director',
  page,
  actions: {
    address: action({ ip: field.raw }, chooseAddress),
    wifi: action({ network: field.raw, password: field.raw }, setWifi),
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
export async function addressWarnings(visit: DirectorVisit): Promise<Message[]> {
  const printed = await visit.services.store.settings.get('address-printed');
  const { address, hallAddress } = addressesOf(visit);
  return [null, address, hallAddress].includes(printed) ? [] : [addressChanged(printed ?? '', address)];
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

async function setWifi(
  { services: { store, pages, broadcast }, tournament }: DirectorVisit,
  { network: name, password }: { network: string; password: string },
): Promise<Checked<Done>> {
  if (Buffer.byteLength(name) > LONGEST.name || (!name.trim() && password))
    return refuse(
      'bad-network',
      'network',
      say('Type the Wi-Fi’s name exactly as phones list it. It has {most} characters at most.', {
        most: LONGEST.name,
      }),
    );
  if (password.length > LONGEST.password)
    return refuse(
      'bad-password',
      'password',
      say('A Wi-Fi password has {most} characters at most. Check it.', { most: LONGEST.password }),
    );
  await store.settings.set('wifi', JSON.stringify(name.trim() ? { name, password } : null));
  pages.clear();
  broadcast.announce(tournament.slug, ['screens']);
  return accept({
    summary: name.trim()
      ? say('The poster and the projector now show the Wi-Fi')
      : say('The Wi-Fi is no longer shown'),
  });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, services } = visit;
  const { address, invitations, store, publicUrl, now } = services;
  const addresses = addressesOf(visit);
  const adapters = publicUrl ? [] : address.adapters();
  const assistants = await store.signIns.assistantsOf(tournament.slug, now());
  return roomPage(
    'room',
    ROOM({
      tabs: roomTabs(tournament, 'room'),
      ...addresses,
      qr: qrOf(addresses.address + publicPath(tournament)),
      wifi: (await readWifi(store)) ?? { name: '', password: '' },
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
