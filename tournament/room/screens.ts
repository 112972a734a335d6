import { isObject, isText } from '../../diplomacy/json-shape.ts';
import { accept, type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import { joined, languageName, type Message, say } from '../../words/message.ts';
import {
  choiceFaults,
  type Faults,
  firstRefusal,
  LIMITS,
  languageFaults,
  segmentFaults,
  textFaults,
  tidyText,
} from '../validity/faults.ts';
import { versionOf } from '../version.ts';

export const SHOWS = [
  'board-call',
  'clock',
  'standings',
  'rankings',
  'race',
  'boards',
  'announcement',
  'top-board',
  'ceremony',
  'map',
  'connect',
  'rotation',
] as const;
export type Show = (typeof SHOWS)[number];

export const SHOW_NAMES: Readonly<Record<Show, Message>> = {
  'board-call': say('Board call'),
  clock: say('Clock'),
  standings: say('Standings'),
  rankings: say('Further rankings'),
  race: say('The race'),
  boards: say('Boards in play'),
  announcement: say('Announcement'),
  'top-board': say('Top board'),
  ceremony: say('Awards ceremony'),
  map: say('Map'),
  connect: say('How to connect'),
  rotation: say('Rotation'),
};

/** There is always one of this name. */
export const FIRST_SCREEN = 'main';

const MOST_SCREENS = 20;

/** A projector. Plain JSON, kept outside the tournament. */
export interface Screen {
  /** Part of its address. */
  readonly name: string;
  readonly show: Show;
  /** It may have line breaks. Like `rotation`, it is kept while something else is shown. */
  readonly announcement: string;
  readonly rotation: readonly Show[];
  /** The id of the one further ranking that it shows. Left out, it shows each in turn. */
  readonly ranking?: string;
  /** Null follows the tournament's. */
  readonly language: string | null;
  /** Left out, it switches to the board call when a round is released. */
  readonly staysOnRelease?: boolean;
  /** The round whose release switched it. `show` is kept, and comes back if that release is taken back. */
  readonly calling?: number;
}

/** A repeat gives back the very same list. */
export interface ScreensChange {
  readonly screens: readonly Screen[];
  readonly summary: Message;
}

export function newScreen(name: string): Screen {
  return {
    name,
    show: 'connect',
    announcement: '',
    rotation: ['clock', 'boards', 'standings'],
    language: null,
  };
}

/** So that a projector can be set up before anything else. */
export function withFirstScreen(screens: readonly Screen[]): readonly Screen[] {
  return screens.some(({ name }) => name === FIRST_SCREEN) ? screens : [newScreen(FIRST_SCREEN), ...screens];
}

/** The one of that name, or else a new one. */
export function screenNamed(screens: readonly Screen[], name: string): Screen {
  return screens.find((screen) => screen.name === name) ?? newScreen(name);
}

/** Adds the screen, or replaces the one of that name. */
export function setScreen(screens: readonly Screen[], input: Screen): Checked<ScreensChange> {
  const screen: Screen = {
    name: tidyText(input.name),
    show: input.show,
    announcement: input.announcement.split('\n').map(tidyText).filter(Boolean).join('\n'),
    rotation: [...new Set(input.rotation)],
    ...(input.ranking ? { ranking: input.ranking } : {}),
    language: input.language,
    ...(input.staysOnRelease ? { staysOnRelease: true } : {}),
    ...(input.calling === undefined ? {} : { calling: input.calling }),
  };
  const refusal = firstRefusal(screenFaults(screen));
  if (refusal) return refusal;
  const known = screens.find(({ name }) => name === screen.name);
  if (known && versionOf(known) === versionOf(screen))
    return accept({ screens, summary: say('Changed nothing') });
  if (!known && screens.length >= MOST_SCREENS) {
    return refuse(
      'too-many',
      'name',
      say('There are already {most} screens. Remove one first.', { most: MOST_SCREENS }),
    );
  }
  return accept({
    screens: known ? screens.map((other) => (other === known ? screen : other)) : [...screens, screen],
    summary: screenSummary(known ?? newScreen(screen.name), screen),
  });
}

/** In the middle of a sentence. */
export function screenTitle(name: string): Message {
  return name === FIRST_SCREEN ? say('the main screen') : say('the screen “{name}”', { name });
}

/** The director's choice ends a board call that a release began. */
export function showing({ calling: _calling, ...screen }: Screen, show: Show): Screen {
  return { ...screen, show };
}

function screenSummary(before: Screen, { name, show, language, staysOnRelease, calling }: Screen): Message {
  const shown =
    name === FIRST_SCREEN
      ? say('Set the main screen to show: {show}', { show: SHOW_NAMES[show] })
      : say('Set the screen “{screen}” to show: {show}', { screen: name, show: SHOW_NAMES[show] });
  return joined('. ', [
    calling === undefined ? shown : say('Saved the settings of {screen}', { screen: screenTitle(name) }),
    language !== before.language &&
      (language === null
        ? say('Its language is now the tournament’s')
        : say('Its language is now {language}', { language: languageName(language) })),
    staysOnRelease !== before.staysOnRelease &&
      (staysOnRelease
        ? say('It will not switch when a round is released')
        : say('It will switch to the board call when a round is released')),
  ]);
}

export function removeScreen(screens: readonly Screen[], name: string): Checked<ScreensChange> {
  const rest = screens.filter((screen) => screen.name !== name);
  if (rest.length === screens.length) return accept({ screens, summary: say('Changed nothing') });
  return accept({ screens: rest, summary: say('Removed the screen “{name}”', { name }) });
}

/** For what was read from storage. */
export function checkScreens(entries: readonly unknown[]): Checked<readonly Screen[]> {
  if (!entries.every(isScreen))
    return refuse(
      'bad-screen',
      'screens',
      say('One of the screens is incomplete. Remove it, and add it again.'),
    );
  return firstRefusal(entries.flatMap((screen) => [...screenFaults(screen)])) ?? accept(entries);
}

function isScreen(entry: unknown): entry is Screen {
  return (
    isObject(entry) &&
    isText(entry.name) &&
    isText(entry.announcement) &&
    Array.isArray(entry.rotation) &&
    (entry.ranking === undefined || isText(entry.ranking)) &&
    (entry.staysOnRelease === undefined || typeof entry.staysOnRelease === 'boolean') &&
    (entry.calling === undefined || Number.isInteger(entry.calling)) &&
    (entry.language === null || isText(entry.language))
  );
}

function* screenFaults({ name, show, announcement, rotation, language }: Screen): Faults {
  yield* segmentFaults(name, 'name', say('The screen’s name'));
  yield* choiceFaults(show, 'show', say('What a screen shows'), SHOWS);
  yield* textFaults(tidyText(announcement), 'announcement', say('The announcement'), LIMITS.reasonLength);
  yield* languageFaults(language);
  const rotating = SHOWS.filter((other) => other !== 'rotation');
  for (const part of rotation) yield* choiceFaults(part, 'rotation', say('A part of a rotation'), rotating);
  const shown = show === 'rotation' ? rotation : [show];
  if (shown.length === 0)
    yield problem('blank', 'rotation', say('The rotation is empty. Choose what it shows.'));
  if (shown.includes('announcement') && announcement === '') {
    yield problem(
      'blank',
      'announcement',
      say('The announcement is blank. Type it, or show something else.'),
    );
  }
}
