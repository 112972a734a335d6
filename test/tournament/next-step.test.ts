import { expect, test } from 'vitest';
import { nextStep } from '../../tournament/next-step.ts';
import { confirmSeeds } from '../../tournament/top-board/seeds.ts';
import { aBoard, apply, aTournament, counts, ids } from '../builders.ts';
import { english } from '../english.ts';

const centres = { 1905: counts(18, 16) };
const finished = { boards: [aBoard({ centres })] };
const inPlay = { boards: [aBoard({ centres }), aBoard({ name: '1-2' })] };
const draft = { state: 'draft', boards: [aBoard({ name: '2-1' })] };
const rules = { topBoard: { decides: 1, method: 'french' } };
const final = {
  boards: [aBoard({ name: 'Top', centres, top: { ...rules.topBoard, seeds: [], pickOrder: [] } })],
};

test.each([
  ['no players (fault 10)', { players: 0 }, { type: 'register-players' }],
  ['six players (fault 10)', { players: 6 }, { type: 'register-players' }],
  ['six at roll call', { players: 6, rounds: [{ state: 'roll-call' }] }, { type: 'roll-call', round: 1 }],
  ['no rounds', { rounds: 0 }, { type: 'add-round', round: 1 }],
  [
    'a board in play',
    { rounds: [inPlay, { state: 'roll-call' }] },
    {
      type: 'enter-results',
      round: 1,
      openBoards: ['1-2'],
      sentence: 'Enter the results of round 1: 1 board is still in play.',
    },
  ],
  ['a draft while a board is in play', { rounds: [inPlay, draft] }, { type: 'review-draft', round: 2 }],
  ['a round to come', { rules, rounds: [finished, {}, {}] }, { type: 'roll-call', round: 2 }],
  ['the last round to come', { rules, rounds: [finished, {}] }, { type: 'confirm-seeds', round: 2 }],
  [
    'a last draft without its top board',
    { rules, rounds: [finished, draft] },
    { type: 'confirm-seeds', round: 2 },
  ],
  [
    'too few for a top board',
    { rules, players: [{ unranked: true }, ...ids(2, 7)], rounds: [finished, {}] },
    { type: 'roll-call', round: 2 },
  ],
  ['no round left for the top board', { rules, rounds: [finished] }, { type: 'add-round', round: 2 }],
  ['every round played', { rounds: [finished] }, { type: 'final-standings' }],
  [
    'every round played in secret',
    { rules: { secrecy: 'hidden' }, rounds: [finished] },
    { type: 'ceremony' },
  ],
  ['the top board played', { rules, rounds: [finished, final] }, { type: 'final-standings' }],
])('with %s', (_name, parts, expected) => {
  expect(english(nextStep(aTournament(parts)))).toMatchObject(expected);
});

test('confirmed seeds lead to the selection', () => {
  const event = apply(aTournament({ rounds: [finished, {}] }), (before) =>
    confirmSeeds(before, { round: 2, seeds: ids(1, 7) }),
  );
  expect(english(nextStep(event))).toEqual({
    type: 'run-selection',
    round: 2,
    board: 'b2',
    sentence: 'Run the top board’s selection. Player 6 chooses a place in the line.',
  });
});
