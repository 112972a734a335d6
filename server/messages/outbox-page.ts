// What is waiting, what failed and why, and the mail that the director sends by hand.

import { appendToLog, findSubmission } from '../../db/log.ts';
import type { OutboxState } from '../../db/outbox.ts';
import { Outbox } from '../../db/outbox.ts';
import { heldElsewhere } from '../../db/pairings.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { findPlayer } from '../../tournament/lookup.ts';
import { finalsFor, linksFor, remindersFor } from '../../tournament/messages/due.ts';
import type { Letter } from '../../tournament/messages/outgoing.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { firstRefusal, LIMITS, textFaults, tidyText } from '../../tournament/validity/faults.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { organisingPage, organisingTabs } from '../sign-up/tabs.ts';
import type { OutboxLine } from './outbox-line.ts';
import { outboxLine } from './outbox-line.ts';
import { linkCaution, NO_ACCOUNT, sendsMail, troublesOf } from './state.ts';

export interface OutboxGroup {
  readonly state: OutboxState;
  readonly heading: Message;
  readonly lines: readonly OutboxLine[];
  readonly more: number;
}

export interface OutboxData extends Tabs {
  readonly troubles: readonly Message[];
  readonly groups: readonly OutboxGroup[];
  readonly sendsMail: boolean;
  readonly caution: Message | null;
  readonly counts: Readonly<Record<'links' | 'reminders' | 'finals', number>>;
}

const OUTBOX = template<OutboxData>('messages/outbox');
const MOST_LINES = 50;

const HEADINGS: readonly (readonly [OutboxState, (count: number) => Message])[] = [
  ['failed', (count) => say('Failed ({count})', { count })],
  ['waiting', (count) => say('Waiting ({count})', { count })],
  ['dropped', (count) => say('Dropped ({count})', { count })],
  ['sent', (count) => say('Sent ({count})', { count })],
];

export const OUTBOX_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/outbox',
  access: 'director',
  whenLent: 'allowed',
  page,
  actions: {
    links: (visit) =>
      send(visit, linksFor(visit.tournament), (count) =>
        say('Mailed {count, plural, one {# player their link} other {# players their links}}', { count }),
      ),
    reminder: action(
      { note: field.text },
      (visit, { note }) =>
        firstRefusal(textFaults(tidyText(note), 'note', say('The note'), LIMITS.reasonLength)) ??
        send(visit, remindersFor(visit.tournament, tidyText(note)), (count) =>
          say('Mailed a reminder to {count, plural, one {# player} other {# players}}', { count }),
        ),
    ),
    finals: (visit) =>
      send(visit, finalsFor(visit.tournament), (count) =>
        say('Mailed the final results to {count, plural, one {# player} other {# players}}', { count }),
      ),
    retry: action(
      { state: field.choice(['waiting', 'failed']) },
      async ({ services, tournament: { slug }, pairing }, { state }) => {
        const elsewhere = heldElsewhere(pairing);
        if (elsewhere) return refuse('held-elsewhere', '', elsewhere);
        await services.store.outbox.retry(slug, state);
        services.lanes.tryNow(slug);
        return accept({ summary: say('They are being tried again') });
      },
    ),
    drop: action(
      { state: field.choice(['waiting', 'failed']) },
      async ({ services: { store, lanes }, tournament: { slug } }, { state }) => {
        await (state === 'failed'
          ? store.outbox.dropFailed(slug)
          : store.outbox.dropWaiting(slug, say('The director dropped it.')));
        lanes.tryNow(slug);
        return accept({ summary: say('They will not be sent') });
      },
    ),
  },
});

function addressed(tournament: Tournament, letters: readonly Letter[]): Letter[] {
  return letters.filter(({ player }) => findPlayer(tournament, player)?.email);
}

/** It is logged, and so a form that is sent twice mails nobody twice. */
async function send(
  visit: DirectorVisit,
  all: readonly Letter[],
  summarise: (count: number) => Message,
): Promise<Checked<Done>> {
  const { services, tournament } = visit;
  const { store } = services;
  const { slug } = tournament;
  if (!(await sendsMail(store, slug))) return refuse('no-mail', '', NO_ACCOUNT);
  const letters = addressed(tournament, all);
  if (letters.length === 0) return refuse('nobody', '', say('There is nobody to send that to now.'));
  const summary = summarise(letters.length);
  const author = visit.nextAuthor();
  return store.queue.transact<Done>(async (transaction) => {
    const { database } = transaction;
    const allowed = await store.pairings.mayWrite(transaction, slug);
    if (!allowed.ok) return allowed;
    if (!(await findSubmission(database, author.submission))) {
      await appendToLog(database, { ...author, subject: slug, command: 'send-mail', summary, edits: [] });
      await new Outbox(database).add(slug, letters);
    }
    return accept({
      summary: say('{count, plural, one {# mail is} other {# mails are}} in the outbox', {
        count: letters.length,
      }),
    });
  });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { services, tournament } = visit;
  const { store } = services;
  const groups: OutboxGroup[] = [];
  for (const [state, heading] of HEADINGS) {
    const entries = await store.outbox.list(tournament.slug, state);
    const lines = entries.slice(0, MOST_LINES).map((entry) => outboxLine(tournament, entry));
    if (lines.length > 0)
      groups.push({ state, heading: heading(entries.length), lines, more: entries.length - lines.length });
  }
  const count = (letters: readonly Letter[]): number => addressed(tournament, letters).length;
  const body = OUTBOX({
    tabs: organisingTabs(tournament, 'outbox'),
    troubles: groups.some(({ state }) => state === 'waiting') ? troublesOf(visit) : [],
    groups,
    sendsMail: await sendsMail(store, tournament.slug),
    caution: linkCaution(visit),
    counts: {
      links: count(linksFor(tournament)),
      reminders: count(remindersFor(tournament, '')),
      finals: count(finalsFor(tournament)),
    },
  });
  return { ...organisingPage('outbox', body), live: true };
}
