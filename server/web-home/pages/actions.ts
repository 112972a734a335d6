// The forms of the web home's pages, on either side.

import { hasBallots } from '../../../db/award-ballots.ts';
import { makeVersionTheEvent } from '../../../db/holdings.ts';
import { PAIRING_CODE_MINUTES } from '../../../db/pairing-codes.ts';
import { heldElsewhere } from '../../../db/pairings.ts';
import { accept, type Checked, refuse } from '../../../diplomacy/problem.ts';
import { type Message, say } from '../../../words/message.ts';
import { type Action, action, type Done } from '../../http/actions.ts';
import { field } from '../../http/fields.ts';
import { directorPath } from '../../http/paths.ts';
import type { DirectorVisit } from '../../http/visit.ts';
import { chooseVersion, revokeSecrets, takeOver } from '../home/choices.ts';
import { makeCode } from '../home/codes.ts';
import { changeLink } from '../laptop/choices.ts';
import { linkToHome } from '../laptop/linking.ts';
import { cancelAwardVotes, hasOpenVotes } from '../open-votes.ts';
import { NOT_NOW } from '../refusals.ts';

const TERM = { term: field.number };
const OTHER_CHOSEN = say('That version is the event, and the other is kept as a separate tournament');
const REMOVAL = { copy: field.choice(['keep', 'remove']) };

function saying(outcome: Checked<unknown>, summary: Message | null, next?: string): Checked<Done> {
  return outcome.ok ? accept({ summary, next }) : outcome;
}

/** With or without a tournament. */
export const CODE_ACTIONS: Readonly<Record<string, Action>> = {
  link: action({ address: field.text, code: field.text, slug: field.text }, async (visit, typed) => {
    const slug = visit.caller.slug ?? typed.slug.toLowerCase();
    const linked = await linkToHome(visit.services.store, { ...typed, slug });
    if (!linked.ok) return linked;
    await visit.services.uplinks.followPairings();
    return accept({ summary: linked.value, next: directorPath({ slug }, 'web-home') });
  }),
  async code({ services, caller }) {
    const code = await makeCode(services.store, caller.slug, services.now());
    if (!code.ok) return code;
    const values = { code: code.value, address: services.address.current(), minutes: PAIRING_CODE_MINUTES };
    return accept({
      summary: say(
        'On the laptop, type the address <strong>{address}</strong> and the code <strong>{code}</strong>. It works once, within {minutes} minutes.',
        values,
      ),
    });
  },
};

export const LAPTOP_ACTIONS: Readonly<Record<string, Action>> = {
  async retry({ services, tournament }) {
    services.uplinks.of(tournament.slug)?.tryNow();
    return accept({ summary: null });
  },
  paper: action({ onPaper: field.ticked }, async ({ services, tournament }, change) =>
    saying(
      await changeLink(services.store, tournament.slug, ['holding'], change),
      say('Saved. Print any QR codes again'),
    ),
  ),
  'hand-back': action({ cancels: field.ticked, drops: field.ticked }, handBack),
  'end-link': action(REMOVAL, async ({ services, tournament }, { copy }) =>
    saying(
      await changeLink(services.store, tournament.slug, ['holding'], {
        state: 'ending',
        removesCopy: copy === 'remove',
      }),
      null,
    ),
  ),
  forget: async ({ services, tournament }) =>
    saying(
      await changeLink(
        services.store,
        tournament.slug,
        ['holding', 'handing-back', 'ending', 'elsewhere'],
        null,
      ),
      say('The link has ended, and this tournament is this laptop’s own'),
    ),
};

async function handBack(
  visit: DirectorVisit,
  { cancels, drops }: { cancels: boolean; drops: boolean },
): Promise<Checked<Done>> {
  const { services, pairing } = visit;
  const { store, votes, uplinks } = services;
  const { slug } = visit.tournament;
  if (pairing?.side !== 'laptop') return NOT_NOW;
  if (heldElsewhere(pairing)) return accept({ summary: null });
  // Without a connection it would be held by nobody, for nobody knows how long.
  const uplink = uplinks.of(slug);
  if (!uplink?.hasSent || uplink.trouble)
    return refuse(
      'no-home',
      '',
      say('The web home is not up to date, so nothing was handed back. Try again when it is.'),
    );
  if (!cancels && (await hasOpenVotes(services, slug)))
    return refuse(
      'vote-open',
      'cancels',
      say('A vote is open, and its ballots cannot be handed over. Let it finish, or tick the box.'),
    );
  if (!drops && (await store.outbox.list(slug, 'waiting')).length > 0)
    return refuse(
      'outbox-waiting',
      'drops',
      say('Messages are waiting in the outbox, and cannot be handed over. Let them go out, or tick the box.'),
    );
  if (await hasBallots(store.database, slug)) await cancelAwardVotes(services, slug, visit.nextAuthor());
  await votes.cancelAll(slug);
  const handed = await changeLink(store, slug, ['holding'], { state: 'handing-back' });
  // One may have opened meanwhile.
  await votes.cancelAll(slug);
  return saying(handed, null);
}

export const VERSION_ACTIONS: Readonly<Record<string, Action>> = {
  /** `version` names what was compared, so that the form sent twice does not swap them back. */
  swap: action({ other: field.raw, version: field.raw }, async (visit, { other, version }) => {
    const { services, tournament } = visit;
    if (!visit.versions.includes(other)) return NOT_NOW;
    const swapped = await makeVersionTheEvent(services.store, visit.nextAuthor(), other, version);
    if (swapped.ok) await services.votes.cancelAll(tournament.slug);
    return saying(swapped, OTHER_CHOSEN);
  }),
  async detach({ services: { store }, tournament: { slug } }) {
    const detached = await store.queue.transact(async (transaction) => {
      if ((await store.pairings.readIn(transaction, slug))?.side !== 'version') return NOT_NOW;
      return accept(await store.pairings.writeIn(transaction, slug, null));
    });
    return saying(detached, say('This is now an ordinary tournament, with public pages'));
  },
};

export const HOME_ACTIONS: Readonly<Record<string, Action>> = {
  'take-over': action(TERM, async ({ services, tournament }, { term }) =>
    saying(await takeOver(services, tournament.slug, term), say('This web home now holds the tournament')),
  ),
  revoke: action({ ...TERM, ...REMOVAL }, async ({ services, tournament: { slug } }, { term, copy }) => {
    const revoked = await revokeSecrets(services, slug, term);
    if (!revoked.ok || copy === 'keep') return saying(revoked, say('The link has ended, and the copy stays'));
    await services.store.backups.make('before-delete');
    await services.store.tournaments.erase(slug);
    return saying(
      revoked,
      say('The link has ended, and the copy is removed. A backup was made first'),
      '/director',
    );
  }),
  choose: action(
    { ...TERM, mark: field.raw, keep: field.choice(['ours', 'theirs']) },
    async (visit, choice) =>
      saying(
        await chooseVersion(visit.services, visit.tournament.slug, visit.nextAuthor(), choice),
        choice.keep === 'theirs'
          ? OTHER_CHOSEN
          : say('The event stays as it is, and the other version is kept as a separate tournament'),
      ),
  ),
};
