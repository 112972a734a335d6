import { accept, type Checked } from '../../diplomacy/problem.ts';
import { formatList } from '../../diplomacy/wording.ts';
import { type Announcement, announcementsOf } from '../../tournament/room/announcements.ts';
import { finishCeremony, revealBack, revealNext } from '../../tournament/room/ceremony.ts';
import {
  removeScreen,
  type Screen,
  type ScreensChange,
  SHOW_NAMES,
  SHOWS,
  screenNamed,
  setScreen,
} from '../../tournament/room/screens.ts';
import type { Form } from '../http/form.ts';
import type { Route } from '../http/route.ts';
import { type Action, command, done, screen } from '../http/screen.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { FIRST_SCREEN, screensOf, writeJournal } from '../journals.ts';
import { publicPath } from '../paths.ts';
import { labelled } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import { roomPage } from './room.ts';

export const SCREEN_ROUTES: readonly Route[] = [
  ...screen({
    path: '/director/t/:slug/screens',
    access: 'director',
    page: screensPage,
    actions: {
      show: editScreens((screens, form) => setScreen(screens, screenFrom(form))),
      add: editScreens((screens, form) => setScreen(screens, screenNamed(screens, form.text('name')))),
      remove: editScreens((screens, form) => removeScreen(screens, form.raw('name'))),
    },
  }),
  ...screen({
    path: '/director/t/:slug/ceremony',
    access: 'director',
    page: ceremonyPage,
    actions: {
      reveal: command((tournament, form, visit) =>
        revealNext(tournament, {
          from: form.number('from'),
          steps: stepsOf(visit).length,
          to: form.optionalNumber('to') ?? undefined,
        }),
      ),
      back: command((tournament, form) => revealBack(tournament, { from: form.number('from') })),
      finish: command(finishCeremony),
      project: editScreens((screens) =>
        setScreen(screens, { ...screenNamed(screens, FIRST_SCREEN), show: 'ceremony' }),
      ),
    },
  }),
];

function editScreens(edit: (screens: readonly Screen[], form: Form) => Checked<ScreensChange>): Action {
  return async (visit) =>
    done(
      await writeJournal(visit, visit.services.store.screens, 'screens', (screens) => {
        const edited = edit(screens, visit.form);
        return edited.ok
          ? accept({ command: 'set-screens', summary: edited.value.summary, value: edited.value.screens })
          : edited;
      }),
    );
}

function screenFrom(form: Form): Screen {
  return {
    name: form.raw('name'),
    show: form.choice('show', SHOWS),
    announcement: form.raw('announcement'),
    rotation: SHOWS.filter((show) => form.all('rotation').includes(show)),
  };
}

async function screensPage(visit: DirectorVisit): Promise<Page> {
  const { tournament, services } = visit;
  const shows = labelled(SHOW_NAMES);
  const screens = (await screensOf(visit)).map((one) => ({
    ...one,
    href: publicPath(tournament, 'screens', one.name),
    address: services.address.current() + publicPath(tournament, 'screens', one.name),
    removable: one.name !== FIRST_SCREEN,
    shows: shows.map((show) => ({ ...show, current: show.value === one.show })),
  }));
  return roomPage(visit, 'screens', 'director/screens', {
    screens,
    rotating: shows.filter(({ value }) => value !== 'rotation'),
  });
}

function stepsOf({ tournament, view: { standings } }: DirectorVisit): readonly Announcement[] {
  return standings ? announcementsOf(tournament, standings) : [];
}

async function ceremonyPage(visit: DirectorVisit): Promise<Page> {
  const { revealed, rules, awards } = visit.tournament;
  const steps = stepsOf(visit);
  return roomPage(visit, 'ceremony', 'director/ceremony', {
    revealed,
    steps: steps.length,
    undecided: formatList(awards.filter(({ winners }) => winners.length === 0).map(({ name }) => name)),
    next: steps[revealed],
    later: steps.map(({ title }, index) => ({ value: index + 1, label: title })).slice(revealed + 1),
    announced: visit.view.announced.toReversed(),
    isSecret: rules.secrecy !== 'live' || !rules.handicapsRevealed,
    projected: (await screensOf(visit)).some(({ show }) => show === 'ceremony'),
    isLive: rules.secrecy === 'live',
    provisional: visit.view.standings?.provisional,
  });
}
