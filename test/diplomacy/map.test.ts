import { expect, test } from 'vitest';
import { armyNeighbours, fleetNeighbours } from '../../diplomacy/map/borders.ts';
import { CENTRES, fleetLocations, HOME_CENTRES, PROVINCES } from '../../diplomacy/map/provinces.ts';
import { canStand, parseUnit, UNITS_AT_OPENING } from '../../diplomacy/map/unit.ts';
import { BORDERS } from './borders.ts';

test('the board has its 75 provinces, 34 centres and 206 borders', () => {
  const count = (kind) => PROVINCES.filter((province) => province.kind === kind).length;
  expect([count('land'), count('coast'), count('sea')]).toEqual([14, 42, 19]);
  expect([CENTRES.length, BORDERS.length]).toEqual([34, 206]);
});

test('a border leads only where that unit can stand', () => {
  expect(PROVINCES.flatMap(({ id }) => armyNeighbours(id)).filter((to) => !canStand('A', to))).toEqual([]);
  expect(
    PROVINCES.flatMap(fleetLocations)
      .flatMap(fleetNeighbours)
      .filter((to) => !canStand('F', to)),
  ).toEqual([]);
});

test('fleets follow the coast', () => {
  expect(fleetNeighbours('spa/nc')).toEqual(['gas', 'mao', 'por']);
  expect(fleetNeighbours('rom')).toEqual(['nap', 'tus', 'tys']);
  expect(armyNeighbours('rom')).toEqual(['apu', 'nap', 'tus', 'ven']);
});

test('each home centre starts with one of its power’s units', () => {
  const homes = Object.entries(HOME_CENTRES).flatMap(([power, centres]) =>
    centres.map((id) => `${power} ${id}`),
  );
  expect(UNITS_AT_OPENING.map(({ power, province }) => `${power} ${province}`).sort()).toEqual(homes.sort());
});

test.each(['F par', 'A nth', 'F spa', 'A spa/nc', 'F bul/nc', 'X par', ''])('%j is not a unit', (text) => {
  expect(parseUnit('france', text)).toBeNull();
});
