// What a terminal would otherwise be needed for.

import { journalSubject } from '../../db/journal.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { Clock } from '../../tournament/clock/clock.ts';
import { readClock } from '../../tournament/clock/reading.ts';
import { allBoards } from '../../tournament/lookup.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import { type Message, say } from '../../words/message.ts';
import { howToReset } from '../entrance/forgotten.ts';
import { action, type Done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { VERSION } from '../installation.ts';
import { runningClocks } from '../presenters/clock.ts';
import { WAKEFULNESS } from '../presenters/wakefulness.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import type { Services } from '../services.ts';

export interface LaptopData {
  readonly version: string;
  readonly runtime: string;
  readonly folder: string;
  readonly address: string;
  readonly wakefulness: Message;
  readonly howToReset: Message;
}

export interface QuitData {
  readonly hasBegun: boolean;
  readonly isLaunched: boolean;
  /** The launcher of another version sent the director here. */
  readonly isReplaced: boolean;
  readonly warnings: readonly Message[];
  readonly version: string;
}

const LAPTOP = template<LaptopData>('director/laptop');
const QUIT = template<QuitData>('director/quit');

/** Time for the browser to ask for the last page, and then for its styles. */
const QUIT_AFTER_MS = { form: 5000, page: 500 };

export const LAPTOP_ROUTES: readonly Route[] = [
  ...pageRoutes({ path: '/director/laptop', access: 'director', page: laptopPage }),
  ...pageRoutes({
    path: '/director/quit',
    access: 'director',
    page: quitPage,
    actions: { quit: action({ warned: field.raw }, quit) },
  }),
];

function laptopPage({ services }: DirectorVisit): Page {
  return {
    title: say('This laptop'),
    body: LAPTOP({
      version: VERSION,
      runtime: process.versions.node,
      folder: services.store.folder,
      address: services.address.current(),
      wakefulness: WAKEFULNESS[services.awake.state],
      howToReset: howToReset(services),
    }),
  };
}

function quitPage({ services, query }: DirectorVisit): Page {
  const { quitting, isLaunched } = services;
  const warnings = interrupted(services);
  if (quitting.hasBegun) quitting.begin(QUIT_AFTER_MS.page);
  return {
    title: quitting.hasBegun ? say('Topboard has stopped') : say('Quit Topboard'),
    body: QUIT({
      hasBegun: quitting.hasBegun,
      isLaunched,
      isReplaced: query.has('replaced'),
      warnings,
      version: versionOf(warnings),
    }),
  };
}

function quit({ services }: DirectorVisit, { warned }: { warned: string }): Checked<Done> {
  const warnings = interrupted(services);
  if (warnings.length > 0 && warned !== versionOf(warnings))
    return refuse('stale', '', say('Something has changed since you opened this page. Read it again first.'));
  services.quitting.begin(QUIT_AFTER_MS.form);
  return accept({ summary: null });
}

function isTicking(tournament: Tournament, clock: Clock, now: number): boolean {
  return readClock(clock, now).state === 'running' && runningClocks(tournament, [clock], now).length > 0;
}

/** What quitting now would cut short. */
function interrupted({ store, votes, now }: Services): Message[] {
  const warnings: Message[] = [];
  // The timers have read every tournament that has a clock.
  for (const [slug, tournament] of store.tournaments.ledger.loaded) {
    const { name } = tournament;
    const clocks = store.clocks.loaded.get(journalSubject(slug, 'clocks')) ?? [];
    if (clocks.some((clock) => isTicking(tournament, clock, now())))
      warnings.push(
        say(
          'A clock is running in {name}. It goes on counting while Topboard is stopped, so you may want to <a>pause it</a> first.',
          { name, a: directorPath(tournament, 'clock') },
        ),
      );
    if (allBoards(tournament).some(({ board }) => votes.on(tournament, board.id)))
      warnings.push(say('A vote is open in {name}. Its ballots will be lost.', { name }));
  }
  return warnings;
}
