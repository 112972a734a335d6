import { describe, expect, test } from 'vitest';
import { USUAL_TOP_BOARD } from '../../../tournament/rules.ts';
import { boardSettingsVersion, editBoard } from '../../../tournament/setup/boards.ts';
import { createTournament } from '../../../tournament/setup/create.ts';
import { detailsVersion, editDetails } from '../../../tournament/setup/details.ts';
import { eventPresets } from '../../../tournament/setup/event-presets.ts';
import { PRESETS } from '../../../tournament/setup/presets.ts';
import { addRound, editRound, removeRound, roundSettingsVersion } from '../../../tournament/setup/rounds.ts';
import { editRules, rulesVersion } from '../../../tournament/setup/rules.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

const top = { decides: 1, method: 'french', seeds: [], pickOrder: [] };
const played = aBoard({ centres: { 1907: counts(17, 17) }, ending: { type: 'time' } });
const event = aTournament({ rounds: [{ boards: [played] }, { boards: [aBoard({ name: 'Top', top })] }, {}] });

const details = (parts) =>
  editDetails(event, {
    version: detailsVersion(event),
    name: event.name,
    venue: '',
    language: null,
    ...parts,
  });
const rules = ({ version = rulesVersion(event), ...parts }) =>
  editRules(event, { version, rules: { ...event.rules, ...parts } });
const round = (parts) =>
  editRound(event, {
    ...event.rounds[0],
    round: 1,
    version: roundSettingsVersion(event.rounds[0]),
    ...parts,
  });
const board = (parts) =>
  editBoard(event, { ...played, board: 'b1', version: boardSettingsVersion(played), ...parts });

describe('creating', () => {
  test.each([...PRESETS, ...eventPresets(english)])('$id makes a valid tournament', (preset) => {
    const { tournament } = accepted(
      createTournament({ render: english, name: 'Open', preset: preset.id, takenSlugs: [] }),
    );
    expect(checkTournament(tournament).ok).toBe(true);
    expect(tournament.rounds).toHaveLength(preset.rounds);
    expect(tournament.rules).toEqual(preset.rules);
  });

  test.each([
    [' Coupe  d’Été ', [], 'coupe-dete'],
    ['Open', ['open', 'open-2'], 'open-3'],
    ['東京大会', ['tournament'], 'tournament-2'],
    ['Кубок 2027', [], 'tournament-2027'],
    [`${'a'.repeat(39)} b`, [], 'a'.repeat(39)],
  ])('%s, with %j taken, is at %s', (name, takenSlugs, slug) => {
    expect(
      accepted(createTournament({ render: english, name, preset: 'club-night', takenSlugs })).tournament.slug,
    ).toBe(slug);
  });
});

test.each([
  ['Changed the venue from none to “Quay Hotel”', details({ venue: ' Quay Hotel ' })],
  [
    'Changed the scoring system from Sum of Squares to Carnage and the last year from none to 1908',
    rules({ scoring: 'carnage', lastYear: 1908 }),
  ],
  ['Added round 4', addRound(event)],
  ['Removed round 3', removeRound(event, { round: 3 })],
  ['Changed round 1: the multiplier from 1 to 1.5', round({ multiplier: 1.5 })],
  ['Changed board 1-1: the name from “1-1” to “Rome”', board({ name: 'Rome' })],
])('%s', (summary, outcome) => {
  expect(accepted(outcome).summary).toBe(summary);
  expect(checkTournament(accepted(outcome).tournament).ok).toBe(true);
});

test.each([
  ['blank at name', createTournament({ render: english, name: ' ', preset: 'club-night', takenSlugs: [] })],
  [
    'unknown-preset at preset',
    createTournament({ render: english, name: 'Open', preset: '', takenSlugs: [] }),
  ],
  ['too-long at name', details({ name: 'x'.repeat(121) })],
  ['unknown-system at scoring', rules({ scoring: 'dice' })],
  ['out-of-range at lastYear', rules({ lastYear: Number.NaN })],
  ['out-of-range at total.weights', rules({ total: { over: 'rounds', weights: [1, -1], rest: 0 } })],
  ['named-twice at tieBreaks', rules({ tieBreaks: ['best-game', 'best-game'] })],
  ['out-of-range at topBoard.decides', rules({ topBoard: { decides: 0, method: 'french' } })],
  ['start-time at startsAt', round({ startsAt: 'Saturday' })],
  ['out-of-range at lastYear', round({ lastYear: 1900 })],
  ['unknown-round at round', round({ round: 9 })],
  ['too-many at rounds', addRound(aTournament({ rounds: 500 }))],
  ['not-last-round at round', removeRound(event, { round: 1 })],
  ['round-has-boards at round', removeRound({ ...event, rounds: event.rounds.slice(0, 2) }, { round: 2 })],
  ['name-taken at name', board({ name: 'Top' })],
  ['not-an-address at name', board({ name: '.' })],
  ['out-of-range at multiplier', board({ multiplier: Number.NaN })],
])('refuses %s', (expected, outcome) => {
  expect(refusalOf(outcome)).toBe(expected);
});

test.each([
  ['details', details, { venue: 'Hall' }],
  ['rules', rules, { sitOutPoints: 5 }],
  ['round', round, { teamRound: true }],
  ['board', board, { table: '3' }],
])('an old form for the %s is stale, unless it changes nothing (fault 3)', (_name, edit, parts) => {
  expect(refusalOf(edit({ version: 'old', ...parts }))).toBe('stale at version');
  expect(accepted(edit({ version: 'old' })).tournament).toBe(event);
});

test('a new scoring system changes the totals at once (fault 1)', () => {
  expect(standingsOf(event).rows[0].total).toBe(50);
  expect(standingsOf(accepted(rules({ scoring: 'carnage' })).tournament).rows[0].total).toBe(6517);
});

test('the top board decides as many places as the rules say', () => {
  const { tournament } = accepted(rules({ topBoard: { ...USUAL_TOP_BOARD, decides: 3 } }));
  expect(tournament.rounds[1].boards[0].top.decides).toBe(3);
});

test('adding the same round twice adds it once', () => {
  const { tournament } = accepted(addRound(event, { round: 4 }));
  expect(accepted(addRound(tournament, { round: 4 })).tournament.rounds).toHaveLength(4);
});

test.each([
  [[1, 1], ['nothing-dropped']],
  [[1], []],
])('removing the last of three rounds under the weights %j warns of %j', (weights, codes) => {
  const rules = { total: { ...event.rules.total, weights, rest: 0 } };
  const { warnings } = accepted(removeRound(aTournament({ rounds: 3, rules }), { round: 3 }));
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});
