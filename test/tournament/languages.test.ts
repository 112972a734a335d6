import { describe, expect, test } from 'vitest';
import { ordersLanguage } from '../../tournament/lookup.ts';
import { checkScreens, newScreen, setScreen } from '../../tournament/room/screens.ts';
import { boardSettingsVersion, editBoard } from '../../tournament/setup/boards.ts';
import { createTournament } from '../../tournament/setup/create.ts';
import { detailsVersion, editDetails } from '../../tournament/setup/details.ts';
import { startFrom } from '../../tournament/setup/start-from.ts';
import { checkTournament } from '../../tournament/validity.ts';
import { aBoard, accepted, aTournament, refusalOf } from '../builders.ts';
import { english } from '../english.ts';

const board = aBoard();
const event = aTournament({ rounds: [{ boards: [board] }] });
const details = (tournament, parts) =>
  editDetails(tournament, { ...event, version: detailsVersion(event), ...parts });
const settings = (tournament, parts) =>
  editBoard(tournament, { ...board, board: 'b1', version: boardSettingsVersion(board), ...parts });
const create = (parts) =>
  createTournament({ name: 'Open', preset: 'club-night', takenSlugs: [], render: english, ...parts });
const next = (previous, language) =>
  startFrom(previous, { name: 'Two', takenSlugs: [], withPlayers: false, language });

describe('a tournament’s language', () => {
  test('may be given when it is created', () => {
    expect(accepted(create({})).tournament.language).toBeNull();
    expect(accepted(create({ language: 'fr' })).tournament.language).toBe('fr');
  });

  test.each([
    ['de', 'fr', 'de'],
    [null, 'fr', 'fr'],
    [null, undefined, null],
  ])('after an event in %s, and given %s, is %s', (language, given, expected) => {
    expect(accepted(next(aTournament({ language }), given)).tournament.language).toBe(expected);
  });

  test('is edited with its details, and makes an older form stale', () => {
    const { tournament, summary } = accepted(details(event, { language: 'fr' }));
    expect([tournament.language, summary]).toEqual(['fr', 'Changed the language from none to French']);
    expect(accepted(details(tournament, { language: 'fr' })).tournament).toBe(tournament);
    expect(refusalOf(details(tournament, { venue: 'Hall' }))).toBe('stale at version');
  });
});

test('a board’s language is edited with its settings, and makes an older form stale', () => {
  const { tournament, summary } = accepted(settings(event, { language: 'fr' }));
  expect(summary).toBe('Changed board 1-1: the language from the tournament’s to French');
  expect(ordersLanguage(tournament, tournament.rounds[0].boards[0])).toBe('fr');
  expect(refusalOf(settings(tournament, { table: '3' }))).toBe('stale at version');
});

test('a screen’s language is set and cleared, and the history says so', () => {
  const shown = 'Set the screen “hall” to show: How to connect';
  const { screens, summary } = accepted(setScreen([], { ...newScreen('hall'), language: 'fr' }));
  expect([screens[0].language, summary]).toEqual(['fr', `${shown}. Its language is now French`]);
  expect(accepted(setScreen(screens, newScreen('hall'))).summary).toBe(
    `${shown}. Its language is now the tournament’s`,
  );
  expect(accepted(setScreen([], newScreen('hall'))).summary).toBe(shown);
});

test.each([undefined, 7])('a stored screen with the language %s is incomplete', (language) => {
  expect(refusalOf(checkScreens([{ ...newScreen('hall'), language }]))).toBe('bad-screen at screens');
});

const everyUse = (language) => [
  create({ language }),
  next(event, language),
  details(event, { language }),
  settings(event, { language }),
  setScreen([], { ...newScreen('hall'), language }),
  checkScreens([{ ...newScreen('hall'), language }]),
  checkTournament({ ...event, language }),
  checkTournament(aTournament({ rounds: [{ boards: [aBoard({ language })] }] })),
];

test.each(['fr', 'pt-BR', 'zh-Hant-TW', 'gsw'])(
  '%s is accepted, whether or not it is installed',
  (language) => {
    expect(everyUse(language).filter(({ ok }) => !ok)).toEqual([]);
  },
);

test.each(['', 'French', 'fr_FR', 'fr-', ' fr', '../fr', `fr${'-abcdefgh'.repeat(4)}`])(
  '“%s” is refused',
  (language) => {
    expect(everyUse(language).map(refusalOf)).toEqual([
      ...Array(7).fill('language at language'),
      'language at rounds.0.boards.0.language',
    ]);
  },
);
