import { findRecovery } from '../../db/recovery.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { buildDemo } from '../../tournament/demo/demo.ts';
import { createTournament } from '../../tournament/setup/create.ts';
import { eventPresets } from '../../tournament/setup/event-presets.ts';
import type { Preset } from '../../tournament/setup/preset.ts';
import { PRESETS } from '../../tournament/setup/presets.ts';
import { startFrom } from '../../tournament/setup/start-from.ts';
import { ENGLISH } from '../../words/languages.ts';
import { type Message, say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { describeRecovery } from '../presenters/recovery.ts';
import { type TournamentLine, tournamentLines } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';

export interface TournamentsData {
  readonly tournaments: readonly TournamentLine[];
  readonly recovery: { readonly name: string; readonly sentence: Message } | null;
  readonly earlier: readonly Choice[];
  readonly presets: readonly Choice[];
  readonly eventPresets: readonly Choice[];
  readonly usualPreset: string | null;
}

const TOURNAMENTS = template<TournamentsData>('director/tournaments');

const NEW_TOURNAMENT = {
  name: field.text,
  preset: field.text,
  from: field.optional(field.text),
  withPlayers: field.ticked,
};

export const TOURNAMENTS_ROUTES: readonly Route[] = pageRoutes({
  path: '/director',
  access: 'director',
  page,
  actions: { create: action(NEW_TOURNAMENT, create), demo },
});

async function page({ services, language }: DirectorVisit): Promise<Page> {
  const tournaments = tournamentLines(await services.store.tournaments.readAll());
  const recovery = await findRecovery(services.store);
  return {
    title: say('Tournaments'),
    body: TOURNAMENTS({
      tournaments,
      recovery: recovery && { name: recovery.name, sentence: describeRecovery(recovery) },
      earlier: tournaments.map(({ slug, name }) => ({ value: slug, label: name })),
      presets: PRESETS.map(presetChoice),
      eventPresets: eventPresets(language.text).map(presetChoice),
      usualPreset: PRESETS[0]?.id ?? null,
    }),
  };
}

function presetChoice({ id, name, description }: Preset): Choice {
  return { value: id, label: name, hint: description };
}

async function create(
  visit: DirectorVisit,
  { name, preset, from, withPlayers }: ValuesOf<typeof NEW_TOURNAMENT>,
): Promise<Checked<Done>> {
  const { tournaments } = visit.services.store;

  const fresh = { name, takenSlugs: await tournaments.slugs() };
  const previous = from ? await tournaments.read(from) : null;
  if (from && !previous)
    return refuse('unknown-choice', 'from', say('That tournament is no longer here. Choose another.'));
  const outcome = previous
    ? startFrom(previous, { ...fresh, withPlayers, language: newLanguage(visit) })
    : createTournament({ ...fresh, preset, language: newLanguage(visit), render: visit.language.text });
  if (!outcome.ok) return outcome;
  const created = await tournaments.create(visit.nextAuthor(), outcome.value);
  if (!created.ok) return created;
  return accept(
    { summary: created.value.summary, next: directorPath({ slug: created.value.subject }, 'players') },
    outcome.warnings,
  );
}

/** English stays unset, so that paper and screens follow whoever opens them. */
function newLanguage({ language }: DirectorVisit): string | null {
  return language === ENGLISH ? null : language.code;
}

async function demo(visit: DirectorVisit): Promise<Checked<Done>> {
  const { tournaments } = visit.services.store;
  let slug = '';
  for (const change of buildDemo(await tournaments.slugs(), visit.language)) {
    const author = { ...visit.nextAuthor(), actor: say('Demo') };
    const stored = await (slug
      ? tournaments.run(slug, author, () => accept(change))
      : tournaments.create(author, change));
    if (!stored.ok) return stored;
    slug = stored.value.subject;
  }
  return accept({
    summary: say('This demo is invented, so you can try anything. You can delete it under Settings'),
    next: directorPath({ slug }),
  });
}
