import { accept, type Checked } from '../../diplomacy/problem.ts';
import { programmeOf } from '../../tournament/room/announcements.ts';
import { finishCeremony } from '../../tournament/room/ceremony.ts';
import { reveal, revealBack, stepsVersion } from '../../tournament/room/reveal.ts';
import {
  removeScreen,
  type Screen,
  type ScreensChange,
  SHOW_NAMES,
  SHOWS,
  screenNamed,
  setScreen,
} from '../../tournament/room/screens.ts';
import { stillToPlay } from '../../tournament/standings/champions.ts';
import { allOf } from '../../words/message.ts';
import { type Action, command, done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { labelled } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import { FIRST_SCREEN, screensOf, writeJournal } from '../room/journals.ts';
import { roomPage } from './room.ts';

export const SCREEN_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/screens',
    access: 'director',
    page: screensPage,
    actions: {
      show: editScreens((screens, form) => setScreen(screens, screenFrom(form))),
      add: editScreens((screens, form) => setScreen(screens, screenNamed(screens, form.text('name')))),
      remove: editScreens((screens, form) => removeScreen(screens, form.raw('name'))),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/ceremony',
    access: 'director',
    page: ceremonyPage,
    actions: {
      reveal: command((tournament, form) =>
        reveal(tournament, { steps: form.raw('steps'), isEarly: form.has('early') }),
      ),
      back: command((tournament, form) => revealBack(tournament, { step: form.raw('step') })),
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

async function ceremonyPage(visit: DirectorVisit): Promise<Page> {
  const { rules, awards } = visit.tournament;
  const { past, coming } = programmeOf(visit.tournament);
  const unplayed = stillToPlay(visit.tournament).join(' ');
  const [next, ...later] = coming.map((step, index) => ({
    ...step,
    value: stepsVersion(coming.slice(0, index + 1)),
    label: step.title,
  }));
  return roomPage(visit, 'ceremony', 'director/ceremony', {
    revealed: past.length,
    steps: past.length + coming.length,
    last: stepsVersion(past.slice(-1)),
    undecided: allOf(awards.filter(({ winners }) => winners.length === 0).map(({ name }) => name)),
    next,
    later,
    announced: visit.view.announced.toReversed(),
    isSecret: rules.secrecy !== 'live' || !rules.handicapsRevealed,
    projected: (await screensOf(visit)).some(({ show }) => show === 'ceremony'),
    isLive: rules.secrecy === 'live',
    unplayed,
    isEarly: unplayed !== '' && past.length === 0,
  });
}
