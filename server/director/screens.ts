import { accept, type Checked } from '../../diplomacy/problem.ts';
import { programmeOf } from '../../tournament/room/announcements.ts';
import { roundBeingCalled, shownOn } from '../../tournament/room/calling.ts';
import { finishCeremony } from '../../tournament/room/ceremony.ts';
import { reveal, revealBack, stepsVersion } from '../../tournament/room/reveal.ts';
import {
  FIRST_SCREEN,
  removeScreen,
  type Screen,
  type ScreensChange,
  SHOW_NAMES,
  SHOWS,
  type Show,
  screenNamed,
  setScreen,
  showing,
} from '../../tournament/room/screens.ts';
import { stillToPlay } from '../../tournament/standings/champions.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { allOf, type Message, sentences } from '../../words/message.ts';
import { languageField, languageOptions } from '../forms/language.ts';
import { type Action, action, command, done } from '../http/actions.ts';
import { field, type Schema, type ValuesOf } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { type ShownAnnouncement, shownAnnouncement } from '../presenters/announcement.ts';
import { labelled } from '../presenters/choices.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { screensOf, writeJournal } from '../room/journals.ts';
import { roomPage, roomTabs } from './room-tabs.ts';

interface ScreenFields
  extends Pick<Required<Screen>, 'name' | 'announcement' | 'rotation' | 'ranking' | 'language'> {
  readonly switches: boolean;
  /** Where a release has switched it: the round, and what it showed before. */
  readonly called: { readonly round: number; readonly show: Show; readonly label: Message } | null;
  readonly href: string;
  readonly address: string;
  readonly removable: boolean;
  readonly shows: readonly (Choice & { readonly current: boolean })[];
  readonly languages: readonly Choice[];
}

export interface ScreensData extends Tabs {
  readonly screens: readonly ScreenFields[];
  readonly rotating: readonly Choice[];
  /** Empty unless there are several to choose from. */
  readonly rankings: readonly Choice[];
}

export interface CeremonyDeskData extends Tabs {
  readonly revealed: number;
  readonly steps: number;
  readonly last: string;
  readonly undecided: Message | null;
  readonly next: (ShownAnnouncement & Choice) | null;
  readonly later: readonly Choice[];
  readonly announced: readonly ShownAnnouncement[];
  readonly isSecret: boolean;
  readonly projected: boolean;
  readonly isLive: boolean;
  readonly unplayed: Message | null;
  readonly isEarly: boolean;
}

const SCREENS = template<ScreensData>('director/screens');
const CEREMONY = template<CeremonyDeskData>('director/ceremony');

const SCREEN = {
  name: field.raw,
  show: field.ifSent(field.choice(SHOWS)),
  switches: field.tickedIfShown,
  announcement: field.raw,
  rotation: field.choices(SHOWS),
  ranking: field.raw,
};

export const SCREEN_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/screens',
    access: 'director',
    page: screensPage,
    actions: {
      show: editScreens(SCREEN, (screens, { show, switches, ...settings }, { form, tournament }) => {
        const known = screenNamed(screens, settings.name);
        const typed = form.read({ language: languageField(known.language) });
        if (!typed.ok) return typed;
        const staysOnRelease = switches === undefined ? known.staysOnRelease === true : !switches;
        const screen = { ...known, ...settings, ...typed.value, staysOnRelease };
        const keepsCall = !show && roundBeingCalled(tournament, known) !== null;
        return setScreen(screens, keepsCall ? screen : showing(screen, show ?? known.show));
      }),
      add: editScreens({ name: field.text }, (screens, { name }) =>
        setScreen(screens, screenNamed(screens, name)),
      ),
      remove: editScreens({ name: field.raw }, (screens, { name }) => removeScreen(screens, name)),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/ceremony',
    access: 'director',
    page: ceremonyPage,
    actions: {
      reveal: command({ steps: field.raw, early: field.ticked }, (tournament, { steps, early }) =>
        reveal(tournament, { steps, isEarly: early }),
      ),
      back: command({ step: field.raw }, revealBack),
      finish: command({}, finishCeremony),
      project: editScreens({}, (screens) =>
        setScreen(screens, showing(screenNamed(screens, FIRST_SCREEN), 'ceremony')),
      ),
    },
  }),
];

function editScreens<S extends Schema>(
  schema: S,
  edit: (screens: readonly Screen[], values: ValuesOf<S>, visit: DirectorVisit) => Checked<ScreensChange>,
): Action {
  return action(schema, async (visit, values) =>
    done(
      await writeJournal(visit, visit.services.store.screens, 'screens', (screens) => {
        const edited = edit(screens, values, visit);
        return edited.ok
          ? accept({ command: 'set-screens', summary: edited.value.summary, value: edited.value.screens })
          : edited;
      }),
    ),
  );
}

async function screensPage(visit: DirectorVisit): Promise<Page> {
  const { tournament, services } = visit;
  const { rankings, cut, topBoard } = tournament.rules;
  const stored = await screensOf(visit);
  const needless = [
    ...(rankings.length > 0 ? [] : ['rankings']),
    ...(cut || topBoard ? [] : ['race']),
  ].filter((show) => !stored.some((one) => [one.show, ...one.rotation].some((used) => used === show)));
  const shows = labelled(SHOW_NAMES).filter(({ value }) => !needless.includes(String(value)));
  const screens = stored.map((one) => ({
    ...one,
    ranking: one.ranking ?? '',
    switches: !one.staysOnRelease,
    called: calledFields(tournament, one),
    href: publicPath(tournament, 'screens', one.name),
    address: services.address.current() + publicPath(tournament, 'screens', one.name),
    removable: one.name !== FIRST_SCREEN,
    shows: shows.map((show) => ({ ...show, current: show.value === shownOn(tournament, one) })),
    languages: languageOptions(one.language),
  }));
  return roomPage(
    'screens',
    SCREENS({
      tabs: roomTabs(tournament, 'screens'),
      screens,
      rankings: rankings.length > 1 ? rankings.map(({ id, name }) => ({ value: id, label: name })) : [],
      rotating: shows.filter(({ value }) => value !== 'rotation'),
    }),
  );
}

function calledFields(tournament: PublicTournament, screen: Screen): ScreenFields['called'] {
  const round = roundBeingCalled(tournament, screen);
  const { show } = screen;
  return round === null || show === 'board-call' ? null : { round, show, label: SHOW_NAMES[show] };
}

async function ceremonyPage(visit: DirectorVisit): Promise<Page> {
  const { rules, awards } = visit.tournament;
  const { past, coming } = programmeOf(visit.tournament);
  const unplayed = stillToPlay(visit.tournament);
  const undecided = awards.filter(({ winners }) => winners.length === 0).map(({ name }) => name);
  const [next = null, ...later] = coming.map((step, index) => ({
    ...shownAnnouncement(step),
    value: stepsVersion(coming.slice(0, index + 1)),
    label: step.title,
  }));
  return roomPage(
    'ceremony',
    CEREMONY({
      tabs: roomTabs(visit.tournament, 'ceremony'),
      revealed: past.length,
      steps: past.length + coming.length,
      last: stepsVersion(past.slice(-1)),
      undecided: undecided.length > 0 ? allOf(undecided) : null,
      next,
      later,
      announced: visit.view.announced.toReversed().map(shownAnnouncement),
      isSecret: rules.secrecy !== 'live' || !rules.handicapsRevealed,
      projected: (await screensOf(visit)).some((screen) => shownOn(visit.tournament, screen) === 'ceremony'),
      isLive: rules.secrecy === 'live',
      unplayed: unplayed.length > 0 ? sentences(...unplayed) : null,
      isEarly: unplayed.length > 0 && past.length === 0,
    }),
  );
}
