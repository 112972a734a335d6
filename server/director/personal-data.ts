// Erasing people's data, and saying what the erasure could not reach.

import { readDirectory } from '../../db/directory.ts';
import { erasePersonalData } from '../../db/erasure.ts';
import { foldName } from '../../diplomacy/names.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept, problem, refuse } from '../../diplomacy/problem.ts';
import type { Command } from '../../tournament/change.ts';
import { findPlayer, playerName } from '../../tournament/lookup.ts';
import { eraseDetails, replaceName, typedMentions } from '../../tournament/roster/erasure.ts';
import type { Message } from '../../words/message.ts';
import { allOf, say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { byName } from '../presenters/choices.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { screensOf } from '../room/journals.ts';
import { organisingPage, organisingTabs } from '../sign-up/tabs.ts';

export interface PersonalData extends Tabs {
  readonly players: readonly Choice[];
  readonly chosen: string;
  readonly slug: string;
}

const PERSONAL_DATA = template<PersonalData>('director/personal-data');
const ONE = { player: field.raw, sure: field.ticked };
const UNSURE = refuse('not-confirmed', 'sure', say('Nothing was erased. To confirm, tick the box.'));

export const PERSONAL_DATA_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/personal-data',
  access: 'director',
  page: ({ tournament, query }) =>
    organisingPage(
      'personal-data',
      PERSONAL_DATA({
        tabs: organisingTabs(tournament, 'personal-data'),
        players: byName(tournament.players).map(({ id }) => ({
          value: id,
          label: playerName(tournament, id),
        })),
        chosen: query.raw('player'),
        slug: tournament.slug,
      }),
    ),
  actions: {
    one: action(ONE, (visit, { player, sure }) =>
      sure
        ? erase(visit, [findPlayer(visit.tournament, player)?.email ?? ''], (tournament) =>
            eraseDetails(tournament, player),
          )
        : UNSURE,
    ),
    name: action({ ...ONE, name: field.text }, (visit, { sure, ...input }) =>
      sure
        ? erase(visit, [findPlayer(visit.tournament, input.player)?.name ?? ''], (tournament) =>
            replaceName(tournament, input),
          )
        : UNSURE,
    ),
    everyone: action({ slug: field.text }, (visit, { slug }) =>
      slug === visit.tournament.slug
        ? erase(
            visit,
            visit.tournament.players.map(({ email }) => email),
            (tournament) => eraseDetails(tournament, null),
          )
        : refuse(
            'not-confirmed',
            'slug',
            say('Nothing was erased. To confirm, type “{slug}” in the box.', { slug: visit.tournament.slug }),
          ),
    ),
  },
});

async function erase(
  visit: DirectorVisit,
  texts: readonly string[],
  command: Command,
): Promise<Checked<Done>> {
  const erased = await erasePersonalData(
    visit.services.store,
    visit.tournament.slug,
    visit.nextAuthor(),
    command,
  );
  if (!erased.ok) return erased;
  await visit.load();
  const beyond = await unreached(visit, texts.filter(Boolean));
  return accept(
    { summary: erased.value.summary },
    beyond.map((message) => problem('not-reached', '', message)),
  );
}

async function unreached(visit: DirectorVisit, texts: readonly string[]): Promise<Message[]> {
  const { services, tournament, pairing } = visit;
  const { store } = services;
  const holds = (text: string): boolean => texts.some((wanted) => foldName(text).includes(foldName(wanted)));
  const others = (await store.tournaments.readAll()).filter(
    ({ slug, players }) =>
      slug !== tournament.slug && players.some(({ name, email }) => holds(name) || holds(email)),
  );
  const outside = (await readDirectory(store)).outsideEvents.filter(({ pasted }) => holds(pasted));
  const typed = [
    ...typedMentions(tournament, holds),
    ...((await screensOf(visit)).some(({ announcement }) => holds(announcement))
      ? [say('a projector’s announcement')]
      : []),
  ];
  const backups = (await store.backups.list()).length;
  const messages = [
    typed.length > 0 && say('It is still in {places}. Change that yourself.', { places: allOf(typed) }),
    others.length + outside.length > 0 &&
      say('Other events here hold it too: {events}. Erase it in each.', {
        events: allOf([...others, ...outside].map(({ name }) => name)),
      }),
    pairing?.side === 'laptop' &&
      say('The web home erases the same as soon as it is up to date, but not from its own backups.'),
    pairing?.side === 'home' &&
      say(
        'A laptop that held this tournament may still have its own copy and history. Delete the tournament there.',
      ),
    pairing?.side === 'home' &&
      pairing.offer !== null &&
      say('A laptop’s version waits under Web home. Choose what to do with it, then erase it there too.'),
    backups > 0 &&
      say(
        'It did not reach {backups, plural, one {# backup} other {# backups}} in {folder}, nor any second backup folder. Restoring one brings the data back. Make a new backup, then delete the older files.',
        { backups, folder: store.backups.folder },
      ),
    say(
      'It cannot reach files that you exported, a site that you published, paper, or mail and posts that were sent.',
    ),
  ];
  return messages.filter((message) => message !== false);
}
