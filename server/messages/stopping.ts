// The page to which each mail links. It needs no holder, so it works at a web home while the laptop is away.

import { hasStopped, readMailStops, setMailStop } from '../../db/mail-stops.ts';
import { heldElsewhere } from '../../db/pairings.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { findPlayer } from '../../tournament/lookup.ts';
import { ENGLISH } from '../../words/languages.ts';
import { say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { linkPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PlayerVisit } from '../http/visit.ts';
import type { LanguageChoice } from '../presenters/languages.ts';
import { languageChoices } from '../presenters/languages.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { tellLaptopOfMail } from '../web-home/home/mail.ts';

export interface OwnMailData {
  readonly back: string;
  readonly name: string;
  readonly hasEmail: boolean;
  readonly isStopped: boolean;
  readonly languages: readonly LanguageChoice[];
  readonly language: string;
}

const OWN_MAIL = template<OwnMailData>('messages/own');

export const STOPPING_ROUTES: readonly Route[] = pageRoutes({
  path: '/p/:token/mail',
  access: 'player',
  whenLent: 'allowed',
  page,
  actions: { mail: action({ stop: field.ticked }, choose) },
});

/** The address itself is never shown here. */
async function addressOf({ services, tournament, caller }: PlayerVisit): Promise<string> {
  const whole = found(await services.store.tournaments.read(tournament.slug), 'tournament');
  return findPlayer(whole, caller.link?.holder ?? null)?.email ?? '';
}

async function choose(visit: PlayerVisit, { stop }: { stop: boolean }): Promise<Checked<Done>> {
  const { services, pairing } = visit;
  const { store, broadcast } = services;
  const { slug } = visit.tournament;
  // A laptop that has handed the tournament back tells nobody.
  const gone = pairing?.side === 'laptop' ? heldElsewhere(pairing) : null;
  if (gone) return refuse('held-elsewhere', '', gone);
  const email = await addressOf(visit);
  if (email !== '')
    await store.queue.transact(async ({ database }) =>
      accept(await setMailStop(database, slug, email, stop)),
    );
  broadcast.announce(slug, []);
  await tellLaptopOfMail(services, slug);
  return accept({
    summary: stop ? say('This event will send you no more mail') : say('This event may send you mail again'),
  });
}

async function page(visit: PlayerVisit): Promise<Page> {
  const { services, tournament, view, caller } = visit;
  const body = OWN_MAIL({
    back: linkPath(found(caller.link, 'link')),
    name: view.entry.name,
    hasEmail: view.entry.hasEmail,
    isStopped: hasStopped(
      await readMailStops(services.store.database, tournament.slug),
      await addressOf(visit),
    ),
    languages: languageChoices(),
    language: view.entry.language ?? tournament.language ?? ENGLISH.code,
  });
  return { title: say('Your e-mail'), section: 'player', live: false, body };
}
