import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withBoard } from '../../../tournament/editing.ts';
import { findTopBoard } from '../../../tournament/lookup.ts';
import { SELECTION_METHOD_IDS } from '../../../tournament/rules.ts';
import { SELECTION_METHODS } from '../../../tournament/top-board/methods.ts';
import { confirmSeeds } from '../../../tournament/top-board/seeds.ts';
import { joinLine, pickPower, takeBackStep } from '../../../tournament/top-board/selection.ts';
import { selectionState } from '../../../tournament/top-board/selection-state.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { apply, ids, refusalOf } from '../../builders.ts';
import { afterQualifying } from './qualifiers.ts';

const stateOf = (event) => selectionState(event, findTopBoard(event).board);
const step = (command, parts) => (event) =>
  command(event, { board: findTopBoard(event).board.id, version: stateOf(event).version, ...parts });
const confirmed = (method, lot, players = {}) =>
  apply(afterQualifying({ players, rules: { topBoard: { decides: 1, method } } }), (event) =>
    confirmSeeds(event, { round: 2, seeds: ids(1, 7), lot }),
  );
const powersIn = (event) => stateOf(event).finalists.map(({ power }) => power);

test('every method id has its plug-in', () => {
  expect(SELECTION_METHODS.map(({ id }) => id)).toEqual([...SELECTION_METHOD_IDS]);
});

test.each([
  ['french', ['p6', 'p5', 'p4', 'p3', 'p2', 'p1', ...ids(1, 7)]],
  ['seed-order', ids(1, 7)],
  ['seed-order-later-pick', ids(1, 7)],
  ['preferences', []],
  ['random', []],
  ['auction', [...Array(6).fill(null), ...ids(1, 7)]],
])('under %s, those who act are %j', (method, expected) => {
  let event = confirmed(method);
  const actors = [];
  for (let state = stateOf(event); state.turn; state = stateOf(event)) {
    actors.push(state.actor);
    const command = state.stage === 'line' ? joinLine : pickPower;
    const choice = { position: 0, power: state.freePowers[0] };
    const intruder = state.actor ? 'p9' : state.turn.finalist.player;
    expect(refusalOf(step(command, { ...choice, by: intruder })(event))).toBe('not-your-turn at ');
    event = apply(event, step(command, { ...choice, by: state.actor ?? undefined }));
  }
  expect(actors).toEqual(expected);
  expect(stateOf(event)).toMatchObject({ freePowers: [], canTakeBack: expected.length > 0 });
  expect(checkTournament(event).ok).toBe(true);
});

test('a replacement acts for the seat, and a pick can be taken back', () => {
  const opening = confirmed('seed-order');
  const { board } = findTopBoard(opening);
  const seats = board.seats.with(0, {
    ...board.seats[0],
    replacements: [{ player: 'p8', year: 1901, credit: 'finisher' }],
  });
  const event = withBoard(opening, { ...board, seats });
  expect(refusalOf(step(pickPower, { power: 'italy', by: 'p1' })(event))).toBe('not-your-turn at ');
  expect(apply(event, step(pickPower, { power: 'italy', by: 'p8' }), step(takeBackStep))).toEqual(event);
});

test('lists are served in seed order, and no lot takes a power that was asked for', () => {
  const players = {
    p2: { preferences: ['france'] },
    p3: { preferences: ['france'] },
    p7: { preferences: ['france', 'italy'] },
  };
  fc.assert(
    fc.property(fc.integer(), (lot) => {
      const powers = powersIn(confirmed('preferences', lot, players));
      expect([powers[1], powers[6], new Set(powers).size]).toEqual(['france', 'italy', 7]);
    }),
    { numRuns: 25 },
  );
});

test('random powers follow the random seed', () => {
  expect(powersIn(confirmed('random', 1))).toEqual(powersIn(confirmed('random', 1)));
  expect(powersIn(confirmed('random', 1))).not.toEqual(powersIn(confirmed('random', 2)));
});
