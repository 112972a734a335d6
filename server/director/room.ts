import { formatCode } from '../../db/links.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { inboxOf } from '../../tournament/reports/inbox.ts';
import { say } from '../../words/message.ts';
import { INVITATION_MINUTES } from '../entrance/invitations.ts';
import { nameFrom } from '../entrance/sign-in.ts';
import type { Done } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { qrOf } from '../presenters/qr.ts';
import type { Page } from '../rendering/page.ts';

export const ROOM_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/room',
  access: 'director',
  page,
  actions: {
    address: chooseAddress,
    async invite(visit) {
      const { invitations, now } = visit.services;
      invitations.issue(visit.tournament.slug, nameFrom(visit, say('Assistant')), now());
      return accept({ summary: say('The code is below') });
    },
    async dismiss({ services, tournament }) {
      await services.store.signIns.dismissAssistants(tournament.slug);
      return accept({ summary: say('Every assistant is signed out') });
    },
  },
});

const TABS = {
  room: say('Connect'),
  inbox: say('Inbox'),
  clock: say('Clock'),
  screens: say('Projector'),
  rulings: say('Rulings'),
  ceremony: say('Ceremony'),
};

/** What the pages under Room share. */
export function roomPage(
  { tournament }: DirectorVisit,
  tab: keyof typeof TABS,
  template: string,
  data: object,
): Page {
  const waiting = inboxOf(tournament).size;
  const tabs = Object.entries(TABS).map(([step, label]) => ({
    step,
    label: step === 'inbox' && waiting > 0 ? `${label} (${waiting})` : label,
    current: step === tab,
  }));
  return { template, title: TABS[tab], section: 'room', live: true, data: { tabs, ...data } };
}

/** Empty unless paper has gone out with another address on it. */
export async function addressWarnings({ services: { store, address } }: DirectorVisit): Promise<string[]> {
  const printed = await store.settings.get('address-printed');
  if (printed === null || printed === address.current()) return [];
  return [
    say(
      'The QR codes last printed lead to {printed}, but the address is now {current}. Print them again, or have players type their codes at {current}/go.',
      { printed, current: address.current() },
    ),
  ];
}

async function chooseAddress({ services: { address, store }, form }: DirectorVisit): Promise<Checked<Done>> {
  const chosen = address.adapters().find(({ ip }) => ip === form.raw('ip'));
  if (!chosen)
    return refuse(
      'no-such-address',
      'ip',
      say('This laptop no longer has that address. Choose one from the list.'),
    );
  await store.settings.set('address-chosen', chosen.ip);
  address.chosenIp = chosen.ip;
  return accept({ summary: say('Phones are now sent to {current}', { current: address.current() }) });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, services } = visit;
  const { address, invitations, store, publicUrl, now } = services;
  const adapters = publicUrl ? [] : address.adapters();
  return roomPage(visit, 'room', 'director/room', {
    address: address.current(),
    qr: qrOf(address.current() + publicPath(tournament)),
    unreachable: !address.reachesPhones(),
    warnings: await addressWarnings(visit),
    ip: new URL(address.current()).hostname,
    adapters:
      adapters.length > 1 &&
      adapters.map(({ name, ip, virtual }) => ({
        value: ip,
        label: `${ip} (${name})`,
        hint: virtual ? say('A virtual adapter, which phones are unlikely to reach.') : '',
      })),
    invitations: invitations
      .of(tournament.slug, now())
      .map(({ name, code }) => ({ name, code: formatCode(code) })),
    minutes: INVITATION_MINUTES,
    assistants: (await store.signIns.assistantsOf(tournament.slug, now())).join(', '),
  });
}
