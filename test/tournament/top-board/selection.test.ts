import { expect, test } from 'vitest';
import { findTopBoard } from '../../../tournament/lookup.ts';
import { recordYear } from '../../../tournament/results/record.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { confirmSeeds, dissolveTopBoard } from '../../../tournament/top-board/seeds.ts';
import { joinLine, pickPower, takeBackStep } from '../../../tournament/top-board/selection.ts';
import { selectionState } from '../../../tournament/top-board/selection-state.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { apply, counts, ids, refusalOf } from '../../builders.ts';
import { afterQualifying } from './qualifiers.ts';

const stateOf = (event) => selectionState(event, findTopBoard(event).board);
const step =
  (command, parts = {}) =>
  (event) =>
    command(event, { board: findTopBoard(event).board.id, version: stateOf(event).version, ...parts });
const playersOf = (finalists) => finalists.map(({ player }) => player);

const opening = apply(afterQualifying({ final: { state: 'released' }, rules: { lastYear: 1907 } }), (event) =>
  confirmSeeds(event, { round: 2, seeds: ids(1, 7) }),
);
const joins = [0, 2, 1, 0, 2, 2].map((position) => step(joinLine, { position }));
const picks = ['france', 'germany', 'turkey', 'england', 'russia', 'italy', 'austria'].map((power) =>
  step(pickPower, { power }),
);
const steps = [...joins, ...picks];
const after = (count) => apply(opening, ...steps.slice(0, count));
const played = apply(
  after(13),
  step(recordYear, { year: 1907, counts: counts(0, 12, 5, 0, 2, 3, 12), version: undefined }),
);

test.each([
  [0, 'line', 'p6', ['p7'], 7],
  [2, 'line', 'p4', ['p6', 'p7', 'p5'], 7],
  [6, 'picking', 'p3', ['p3', 'p6', 'p1', 'p2', 'p4', 'p7', 'p5'], 7],
  [12, 'picking', 'p5', ['p3', 'p6', 'p1', 'p2', 'p4', 'p7', 'p5'], 1],
  [13, 'done', undefined, ['p3', 'p6', 'p1', 'p2', 'p4', 'p7', 'p5'], 0],
])('after %i steps the stage is %s, and the turn is %s’s (fault 10)', (count, stage, turn, line, free) => {
  const state = stateOf(after(count));
  expect([state.stage, state.turn?.finalist.player, playersOf(state.line), state.freePowers.length]).toEqual([
    stage,
    turn,
    line,
    free,
  ]);
  expect(checkTournament(after(count)).ok).toBe(true);
});

test('each place in the line shows what it costs', () => {
  expect(
    stateOf(after(1)).places.map((place) => [playersOf(place.winsTiesAgainst), playersOf(place.losesTiesTo)]),
  ).toEqual([
    [[], ['p6', 'p7']],
    [['p6'], ['p7']],
    [['p6', 'p7'], []],
  ]);
});

test.each(steps.map((_, index) => index + 1))('step %i can be taken back', (count) => {
  expect(apply(after(count), step(takeBackStep))).toEqual(after(count - 1));
});

test('a tie for the title goes to the later picker', () => {
  expect(
    standingsOf(played)
      .rows.slice(0, 2)
      .map(({ player, rank }) => [player.id, rank]),
  ).toEqual([
    ['p2', 1],
    ['p1', 2],
  ]);
});

test.each([
  ['position at position', opening, step(joinLine, { position: 2 })],
  ['position at position', opening, step(joinLine, { position: Number.NaN })],
  ['stale at version', after(1), step(joinLine, { position: 0, version: stateOf(opening).version })],
  ['out-of-turn at ', opening, picks[0]],
  ['out-of-turn at ', after(6), joins[0]],
  ['out-of-turn at ', after(13), picks[0]],
  ['power-not-free at power', after(7), picks[0]],
  ['nothing-to-take-back at ', opening, step(takeBackStep)],
  ['not-top-board at board', opening, step(takeBackStep, { board: '1-1' })],
  ['board-has-counts at board', played, step(takeBackStep)],
  ['board-has-counts at board', played, step(dissolveTopBoard)],
])('refuses %s', (expected, event, command) => {
  expect(refusalOf(command(event))).toBe(expected);
});
