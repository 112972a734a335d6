import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import type { Outcome } from '../../tournament/change.ts';
import { LOCKED } from '../../tournament/locking.ts';
import { setLocked } from '../../tournament/room/lock.ts';
import { detailsVersion, editDetails } from '../../tournament/setup/details.ts';
import { editRules, rulesVersion } from '../../tournament/setup/rules.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import { workedTotal } from '../../tournament/standings/worked-total.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Message, say, sentences } from '../../words/message.ts';
import { languageField, languageOptions } from '../forms/language.ts';
import type { WithMoves } from '../forms/rank-moves.ts';
import { onceMovesAreSeen, shownMoves } from '../forms/rank-moves.ts';
import { type RulesFields, readRules, rulesFields } from '../forms/rules.ts';
import { action, command, type Done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { STILL_LINKED } from '../web-home/refusals.ts';
import { settingsPage, settingsTabs } from './settings-tabs.ts';

export interface RulesData extends Tabs, RulesFields, WithMoves {
  readonly version: string;
  /** What the rules in the form would mean, or why they are refused. */
  readonly sentence: Message;
  readonly example: Message;
  readonly system: ScoringSystem | null;
}

export interface EventData extends Tabs, Pick<Tournament, 'name' | 'venue' | 'slug' | 'locked' | 'language'> {
  readonly version: string;
  readonly languages: readonly Choice[];
}

const RULES = template<RulesData>('director/settings');
const EVENT = template<EventData>('director/event');

export const SETTINGS_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/settings',
    access: 'director',
    page: rulesPage,
    actions: {
      rules: command({ version: field.raw }, (tournament, { version }, { form }) =>
        onceMovesAreSeen(tournament, withTypedRules(tournament, form, version), form),
      ),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/event',
    access: 'director',
    page: eventPage,
    actions: {
      details: command(
        ({ tournament }: DirectorVisit) => ({
          version: field.raw,
          name: field.text,
          venue: field.text,
          language: languageField(tournament.language),
        }),
        editDetails,
      ),
      lock: command({ locked: field.ticked }, setLocked),
      erase: action({ slug: field.text }, erase),
    },
  }),
];

function withTypedRules(tournament: Tournament, form: Form, version: string): Outcome {
  const rules = readRules(form, tournament.rules);
  return rules.ok ? editRules(tournament, { version, rules: rules.value }) : rules;
}

function rulesPage({ tournament, form }: DirectorVisit): Page {
  const version = rulesVersion(tournament);
  const isStale = !form.has('_preview') && form.raw('version') !== version;
  const typed = form.has('scoring') && !isStale ? withTypedRules(tournament, form, version) : null;
  const shown = typed?.ok ? typed.value.tournament : tournament;
  const system = findScoringSystem(shown, shown.rules.scoring) ?? null;
  return settingsPage(
    RULES({
      tabs: settingsTabs(tournament, 'settings'),
      version: form.has('_preview') ? form.raw('version') : version,
      sentence:
        typed && !typed.ok
          ? typed.problem.message
          : sentences(
              system && say('Scoring system: {system}.', { system: system.name }),
              describeRules(shown),
            ),
      example: workedTotal(shown.rules.total, shown.rounds),
      moved: shownMoves(tournament, typed),
      system,
      ...rulesFields(tournament),
    }),
  );
}

function eventPage({ tournament }: DirectorVisit): Page {
  const { name, venue, slug, locked, language } = tournament;
  return settingsPage(
    EVENT({
      tabs: settingsTabs(tournament, 'event'),
      name,
      venue,
      slug,
      locked,
      language,
      languages: languageOptions(language),
      version: detailsVersion(tournament),
    }),
  );
}

async function erase(
  { services: { store }, tournament, pairing }: DirectorVisit,
  { slug }: { slug: string },
): Promise<Checked<Done>> {
  if (pairing?.side === 'laptop') return STILL_LINKED;
  if (tournament.locked) return LOCKED;
  if (slug !== tournament.slug) {
    return refuse(
      'not-confirmed',
      'slug',
      say('Nothing was deleted. To confirm, type “{slug}” in the box.', { slug: tournament.slug }),
    );
  }
  await store.backups.make('before-delete');
  await store.tournaments.erase(tournament.slug);
  if (await store.credentials.webhookOf(slug)) await store.credentials.setWebhook(slug, null);
  return accept({
    summary: say('Deleted {tournament}. A backup was made first', { tournament: tournament.name }),
    next: '/director',
  });
}
