import { formatCalendar } from '../../formats/calendar.ts';
import { formatStart } from '../../tournament/clock/start-time.ts';
import { describeZone } from '../../tournament/messages/letters.ts';
import { isMailAddress } from '../../tournament/roster/contact.ts';
import { money } from '../../tournament/sign-up/fees.ts';
import type { Message, Words } from '../../words/message.ts';
import { joined, say } from '../../words/message.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { publicPath } from '../http/paths.ts';
import { download } from '../http/reply.ts';
import type { Route } from '../http/route.ts';
import { get } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { addressesOf } from '../presenters/addresses.ts';
import { readMarkdown } from '../rendering/markdown.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import type { ShownPhase } from '../sign-up/phase.ts';
import { shownPhase } from '../sign-up/phase.ts';

export interface AboutData {
  readonly venue: string;
  readonly prose: string;
  readonly signUp: ShownPhase | null;
  readonly schedule: readonly { readonly round: number; readonly starts: Words }[];
  readonly zone: Message | null;
  readonly fees: readonly { readonly name: string; readonly amount: Message }[];
  readonly payAt: string;
  readonly contact: string;
  readonly isContactMail: boolean;
}

const ABOUT = template<AboutData>('public/about');

export const ABOUT_ROUTES: readonly Route[] = [
  // Briefly, since sign-up opens and closes by the clock.
  ...pageRoutes({ path: '/t/:slug/about', access: 'public', cached: 'briefly', page }),
  get('public', '/t/:slug/calendar.ics', async (visit) => {
    const { tournament, services, language } = visit;
    return download(
      `${tournament.slug}.ics`,
      await formatCalendar(
        tournament,
        addressesOf(visit).address + publicPath(tournament, 'about'),
        services.now(),
        language.text,
      ),
    );
  }),
];

async function page(visit: PublicVisit): Promise<Page> {
  const { tournament, services } = visit;
  const { name, venue, timeZone, fees, contact, rounds } = tournament;
  const { html, opening } = await readMarkdown(tournament.about);
  const schedule = rounds
    .filter(({ startsAt }) => startsAt !== '')
    .map(({ number, startsAt }) => ({ round: number, starts: formatStart(startsAt) }));
  return {
    title: name,
    section: 'home',
    description: joined(' · ', [
      venue,
      schedule[0]?.starts,
      opening || say('A tournament of the board game Diplomacy.'),
    ]),
    body: ABOUT({
      venue,
      prose: html,
      signUp: tournament.signUp.offered && !services.isStaticSite ? shownPhase(visit) : null,
      schedule,
      zone: timeZone === null ? null : describeZone(timeZone),
      fees: fees.amounts.map((fee) => ({ name: fee.name, amount: money(fees, fee.amount) })),
      payAt: fees.payAt,
      contact,
      isContactMail: isMailAddress(contact),
    }),
  };
}
