import { expect, it } from 'vitest';
import { ownSystemVersion, removeOwnSystem, saveOwnSystem } from '../../../tournament/setup/own-systems.ts';
import { findScoringSystem, scoringSystemsOf } from '../../../tournament/standings/board-scores.ts';
import { accepted, aTournament, refusalOf } from '../../builders.ts';
import { played, rowOf } from '../standings/boards.ts';

const id = 'own-club-night';
const system = { name: 'Club night', formula: '2 * centres' };
const event = aTournament({ rounds: [{ boards: [played([10, 12, 12])] }] });
const saved = accepted(saveOwnSystem(event, system)).tournament;
const inUse = { ...saved, rules: { ...saved.rules, scoring: id } };

it('adds a system once, and offers it first', () => {
  expect(scoringSystemsOf(saved)[0].id).toBe(id);
  expect(findScoringSystem(saved, id)).toBe(scoringSystemsOf(inUse)[0]);
  expect(accepted(saveOwnSystem(saved, system)).tournament).toBe(saved);
});

it('rescores the boards when it is edited', () => {
  const edit = {
    id,
    name: 'Renamed',
    formula: '3 * centres',
    version: ownSystemVersion(saved.ownSystems[0]),
  };
  expect(rowOf(inUse, 'p1').total).toBe(20);
  expect(rowOf(accepted(saveOwnSystem(inUse, edit)).tournament, 'p1').total).toBe(30);
});

it.each([
  [{ formula: '2 *' }, 'formula at formula'],
  [{ name: '' }, 'blank at name'],
  [{ name: 'carnage' }, 'name-taken at name'],
  [{ id, formula: '1', version: 'old' }, 'stale at version'],
  [{ id: 'own-gone' }, 'unknown-system at id'],
])('refuses %j', (parts, refusal) => {
  expect(refusalOf(saveOwnSystem(saved, { ...system, ...parts }))).toBe(refusal);
});

it('removes only a system that nothing uses', () => {
  const onOneBoard = {
    ...saved,
    rounds: [{ ...saved.rounds[0], boards: [played([10, 12, 12], { scoring: id })] }],
  };
  expect(refusalOf(removeOwnSystem(inUse, { id }))).toBe('system-in-use at id');
  expect(refusalOf(removeOwnSystem(onOneBoard, { id }))).toBe('system-in-use at id');
  expect(accepted(removeOwnSystem(saved, { id })).tournament).toEqual(event);
});
