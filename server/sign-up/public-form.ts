import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { isSameAddress } from '../../tournament/roster/contact.ts';
import { money } from '../../tournament/sign-up/fees.ts';
import { plannedRounds } from '../../tournament/sign-up/phase.ts';
import { earlierEntry, SIGN_UP, SIGN_UP_AGAIN, signUp } from '../../tournament/sign-up/signing-up.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import type { ValuesOf } from '../http/fields.ts';
import { field } from '../http/fields.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { linkPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { sendsMail } from '../messages/state.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { mailLinksAgain, tooBusy } from './bounds.ts';
import type { EntryFields } from './entry-form.ts';
import { answersIn, ENTRY_FIELDS, entryFields, NOTHING_GIVEN } from './entry-form.ts';
import type { ShownPhase } from './phase.ts';
import { passedFor, shownPhase } from './phase.ts';

export interface SignUpData extends ShownPhase {
  readonly isOffered: boolean;
  readonly fields: EntryFields;
  readonly onlyFee: Message | null;
}

const SIGN_UP_PAGE = template<SignUpData>('sign-up/form');
const APPLICATION = { ...ENTRY_FIELDS, name: field.text, email: field.text, club: field.text };

export const PUBLIC_SIGN_UP_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug/sign-up',
  access: 'public',
  whenLent: 'passed-on',
  page,
  actions: { 'sign-up': action(APPLICATION, apply), lost: action({ address: field.text }, sendAgain) },
});

function page(visit: PublicVisit): Page {
  const { tournament } = visit;
  const [fee, other] = tournament.fees.amounts;
  return {
    title: say('Sign up'),
    section: 'home',
    body: SIGN_UP_PAGE({
      ...shownPhase(visit),
      isOffered: tournament.signUp.offered,
      fields: entryFields(tournament, NOTHING_GIVEN, plannedRounds(tournament)),
      onlyFee: fee && !other ? money(tournament.fees, fee.amount) : null,
    }),
  };
}

async function apply(visit: PublicVisit, typed: ValuesOf<typeof APPLICATION>): Promise<Checked<Done>> {
  const { services, tournament, form, language } = visit;
  const { store } = services;
  const busy = await tooBusy(visit, [SIGN_UP, SIGN_UP_AGAIN]);
  if (busy) return busy;
  const byMail = await sendsMail(store, tournament.slug);
  const application = { ...typed, answers: answersIn(form, tournament), language: language.code };
  const receipt = await visit.run((current) =>
    signUp(current, application, { byMail, hasPassed: passedFor(visit) }),
  );
  if (!receipt.ok) return receipt;

  // The very same form, sent twice, has the same receipt. Anyone else's is for signing up again.
  const isFirst = receipt.value.command === SIGN_UP;
  const entry = earlierEntry(found(await store.tournaments.read(tournament.slug), 'tournament'), application);
  if (byMail) {
    if (entry && !isFirst) await mailLinksAgain(visit, [entry.id]);
    return accept({
      summary: say(
        'Thank you. Your private link is on its way to {email}. It shows whether you have a place. If it does not come, look in your spam folder',
        { email: typed.email },
      ),
    });
  }
  const link =
    isFirst &&
    entry &&
    (await store.links.find({ tournament: tournament.slug, kind: 'player', holder: entry.id }));
  return accept(
    link
      ? {
          summary: say('Thank you. This page is your private link, and no mail is sent, so bookmark it now'),
          next: linkPath(link),
        }
      : {
          summary: say(
            'That name and address have already signed up. The director has been told, and will write to that address',
          ),
        },
  );
}

async function sendAgain(visit: PublicVisit, { address }: { address: string }): Promise<Checked<Done>> {
  const { services, tournament } = visit;
  const { store } = services;
  if (!tournament.signUp.offered || !(await sendsMail(store, tournament.slug)))
    return refuse('no-mail', '', say('This event sends no mail. Ask the director for your link.'));
  const { players } = found(await store.tournaments.read(tournament.slug), 'tournament');
  await mailLinksAgain(
    visit,
    players.filter(({ email }) => isSameAddress(email, address)).map(({ id }) => id),
  );
  return accept({
    summary: say('If {email} has signed up, its link is on its way there', { email: address }),
  });
}
