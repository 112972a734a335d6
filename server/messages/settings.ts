// The page on which the director gives a mail account and a webhook, and chooses what is sent.

import type { MailAccount } from '../../db/credentials.ts';
import { formatCode } from '../../db/links.ts';
import { hasStopped, readMailStops } from '../../db/mail-stops.ts';
import type { Mailing } from '../../db/mailings.ts';
import { readMailing, writeMailing } from '../../db/mailings.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { formatCsv } from '../../formats/tables/csv.ts';
import { mailMergeTable } from '../../formats/tables/sign-up.ts';
import type { Occasion, Outgoing } from '../../tournament/messages/outgoing.ts';
import { MAIL_OCCASIONS, OCCASION_NAMES, POST_OCCASIONS } from '../../tournament/messages/outgoing.ts';
import type { Player } from '../../tournament/player.ts';
import { isMailAddress } from '../../tournament/roster/contact.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import { separatorFor } from '../director/files.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import type { ValuesOf } from '../http/fields.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath, linkPath } from '../http/paths.ts';
import type { Reply } from '../http/reply.ts';
import { download } from '../http/reply.ts';
import type { Route } from '../http/route.ts';
import { get } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { addressesOf } from '../presenters/addresses.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { organisingPage, organisingTabs } from '../sign-up/tabs.ts';
import { tellLaptopOfMail } from '../web-home/home/mail.ts';
import { ACCOUNT, accountFrom, USUAL_ACCOUNT } from './account-form.ts';
import { linkCaution } from './state.ts';
import { parseWebhook } from './webhook.ts';

export interface MailingData extends Tabs {
  readonly mailing: Mailing;
  readonly account: Omit<MailAccount, 'password'>;
  readonly hasAccount: boolean;
  readonly mailOccasions: readonly Choice[];
  readonly postOccasions: readonly Choice[];
  readonly caution: Message | null;
  readonly addresses: string;
  readonly stopped: number;
}

const MAILING = template<MailingData>('messages/settings');

export const MAILING_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/messages',
    access: 'director',
    // These belong to the installation, which may be made ready before the tournament is handed to it.
    whenLent: 'allowed',
    page,
    actions: {
      account: action(ACCOUNT, saveAccount),
      async 'forget-account'(visit) {
        await visit.services.store.credentials.setAccount(null);
        return change(visit, () => ({ usesMail: false }), say('The mail account has been forgotten'));
      },
      mail: action(
        { usesMail: field.ticked, occasions: field.choices(MAIL_OCCASIONS) },
        (visit, { usesMail, occasions }) =>
          change(
            visit,
            (mailing) => ({ usesMail, occasions: withOccasions(mailing, MAIL_OCCASIONS, occasions) }),
            say('Saved what is sent'),
          ),
      ),
      'test-mail': action({ to: field.text }, (visit, { to }) =>
        isMailAddress(to)
          ? test(visit, { kind: 'test-mail', to })
          : refuse('odd-email', 'to', say('That is not an e-mail address. Type one like ada@example.org.')),
      ),
      discord: action({ webhook: field.text, occasions: field.choices(POST_OCCASIONS) }, saveDiscord),
      async 'forget-webhook'(visit) {
        await visit.services.store.credentials.setWebhook(visit.tournament.slug, null);
        return change(visit, () => ({ usesDiscord: false }), say('The webhook has been forgotten'));
      },
      'test-post': (visit) => test(visit, { kind: 'test-post' }),
    },
  }),
  get('director', '/director/t/:slug/messages/mail-merge', mailMerge),
];

function withOccasions(
  { occasions }: Mailing,
  offered: readonly Occasion[],
  chosen: readonly Occasion[],
): Occasion[] {
  return [...occasions.filter((occasion) => !offered.includes(occasion)), ...chosen];
}

async function change(
  { services, tournament: { slug } }: DirectorVisit,
  edit: (mailing: Mailing) => Partial<Mailing>,
  summary: Message,
): Promise<Checked<Done>> {
  await services.store.queue.transact(async ({ database }) => {
    const mailing = await readMailing(database, slug);
    return accept(await writeMailing(database, slug, { ...mailing, ...edit(mailing) }));
  });
  services.lanes.tryNow(slug);
  services.broadcast.announce(slug, []);
  await tellLaptopOfMail(services, slug);
  return accept({ summary });
}

async function saveAccount(visit: DirectorVisit, typed: ValuesOf<typeof ACCOUNT>): Promise<Checked<Done>> {
  const { credentials } = visit.services.store;
  const stored = (await credentials.read()).account;
  const account = accountFrom(typed, stored);
  if (!account.ok) return account;
  await credentials.setAccount(account.value);
  return change(
    visit,
    ({ usesMail }) => ({ usesMail: usesMail || !stored }),
    say('Saved the mail account. Now send yourself a test'),
  );
}

async function saveDiscord(
  visit: DirectorVisit,
  { webhook, occasions }: { webhook: string; occasions: readonly Occasion[] },
): Promise<Checked<Done>> {
  const { database, credentials } = visit.services.store;
  const { slug } = visit.tournament;
  if (webhook !== '' || !(await readMailing(database, slug)).usesDiscord) {
    const address = parseWebhook(webhook);
    if (!address.ok) return address;
    await credentials.setWebhook(slug, address.value);
  }
  return change(
    visit,
    (mailing) => ({ usesDiscord: true, occasions: withOccasions(mailing, POST_OCCASIONS, occasions) }),
    say('Saved what is sent'),
  );
}

async function test({ services, tournament }: DirectorVisit, outgoing: Outgoing): Promise<Checked<Done>> {
  await services.store.outbox.add(tournament.slug, [outgoing]);
  services.lanes.tryNow(tournament.slug);
  return accept({
    summary: say('The test is on its way. This page will show what became of it'),
    next: directorPath(tournament, 'outbox'),
  });
}

/** Those who have an address, have not withdrawn and have not stopped their mail. */
async function addressees({
  services,
  tournament,
}: DirectorVisit): Promise<{ willing: Player[]; stopped: number }> {
  const stops = await readMailStops(services.store.database, tournament.slug);
  const all = tournament.players.filter(
    ({ email, status }) => isMailAddress(email) && status !== 'withdrawn',
  );
  const willing = all.filter(({ email }) => !hasStopped(stops, email));
  return { willing, stopped: all.length - willing.length };
}

async function mailMerge(visit: DirectorVisit): Promise<Reply> {
  const { services, tournament } = visit;
  const { address } = addressesOf(visit);
  const links = await services.store.links.of(tournament.slug);
  const rows = (await addressees(visit)).willing.flatMap((player) => {
    const link = links.find(({ kind, holder }) => kind === 'player' && holder === player.id);
    return link ? [{ player, link: address + linkPath(link), code: formatCode(link.code) }] : [];
  });
  return download(
    `${tournament.slug}-mail-merge.csv`,
    formatCsv(mailMergeTable(tournament, rows), separatorFor(visit)),
  );
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { services, tournament } = visit;
  const { account } = await services.store.credentials.read();
  const { host, port, user, from, perMinute } = account ?? USUAL_ACCOUNT;
  const { willing, stopped } = await addressees(visit);
  const choices = (occasions: readonly Occasion[]): Choice[] =>
    occasions.map((value) => ({ value, label: OCCASION_NAMES[value] }));
  const body = MAILING({
    tabs: organisingTabs(tournament, 'messages'),
    mailing: await readMailing(services.store.database, tournament.slug),
    account: { host, port, user, from, perMinute },
    hasAccount: account !== null,
    mailOccasions: choices(MAIL_OCCASIONS),
    postOccasions: choices(POST_OCCASIONS),
    caution: linkCaution(visit),
    addresses: [
      ...new Set(
        willing.filter(({ status }) => status === 'registered').map(({ email }) => email.toLowerCase()),
      ),
    ].join(', '),
    stopped,
  });
  return organisingPage('messages', body);
}
