import { findRecovery } from '../../db/recovery.ts';
import { accept, type Checked } from '../../diplomacy/problem.ts';
import { buildDemo } from '../../tournament/demo/demo.ts';
import { createTournament } from '../../tournament/setup/create.ts';
import { PRESETS } from '../../tournament/setup/presets.ts';
import { startFrom } from '../../tournament/setup/start-from.ts';
import { say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { describeRecovery } from '../presenters/recovery.ts';
import { tournamentLines } from '../presenters/tournaments.ts';
import type { Page } from '../rendering/page.ts';

export const TOURNAMENTS_ROUTES: readonly Route[] = pageRoutes({
  path: '/director',
  access: 'director',
  page,
  actions: { create, demo },
});

async function page({ services }: DirectorVisit): Promise<Page> {
  const tournaments = await tournamentLines(services);
  const recovery = await findRecovery(services.store);
  const presets = PRESETS.map(({ id, name, description }) => ({ value: id, label: name, hint: description }));
  return {
    template: 'director/tournaments',
    title: say('Tournaments'),
    data: {
      tournaments,
      recovery: recovery && { name: recovery.name, sentence: describeRecovery(recovery) },
      earlier: tournaments.map(({ slug, name }) => ({ value: slug, label: name })),
      presets,
      usualPreset: PRESETS[0]?.id,
    },
  };
}

async function create(visit: DirectorVisit): Promise<Checked<Done>> {
  const { tournaments } = visit.services.store;
  const { form } = visit;
  const fresh = { name: form.text('name'), takenSlugs: await tournaments.slugs() };
  const previous = form.text('from') ? await tournaments.read(form.text('from')) : null;
  const outcome = previous
    ? startFrom(previous, { ...fresh, withPlayers: form.has('withPlayers') })
    : createTournament({ ...fresh, preset: form.text('preset') });
  if (!outcome.ok) return outcome;
  const created = await tournaments.create(visit.nextAuthor(), outcome.value);
  if (!created.ok) return created;
  return accept({
    summary: created.value.summary,
    next: directorPath({ slug: created.value.subject }, 'players'),
  });
}

async function demo(visit: DirectorVisit): Promise<Checked<Done>> {
  const { tournaments } = visit.services.store;
  let slug = '';
  for (const change of buildDemo(await tournaments.slugs())) {
    const author = { ...visit.nextAuthor(), actor: say('Demo') };
    const stored = await (slug
      ? tournaments.run(slug, author, () => accept(change))
      : tournaments.create(author, change));
    if (!stored.ok) return stored;
    slug = stored.value.subject;
  }
  return accept({
    summary: say('This demo is invented, so try anything. Settings can delete it'),
    next: directorPath({ slug }),
  });
}
