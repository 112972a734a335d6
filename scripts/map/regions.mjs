import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import { ADDED_LAND, ADDED_SEA, LAND_BORDERS, LAND_SEEDS, SEA_BORDERS, SEA_SEEDS } from './borders.mjs';
import { curved, wandering } from './curves.mjs';
import {
  boxMeans,
  COLUMNS,
  cellAt,
  cellsAlong,
  emptyGrid,
  fillRings,
  neighboursOf,
  patchesOf,
} from './grid.mjs';
import { project } from './projection.mjs';

const [SEA, LAND, CUT] = [0, 1, 2];

// In cells.
const SMALLEST_ISLAND = 900;
const SMALLEST_LAKE = 6000;
const SMALLEST_REGION = 500;
const BLUR = 3;

/** The names of the regions. A cell of the cut grid holds an index into this; 0 is undecided. */
export const REGIONS = ['', 'lakes', ...SEA_SEEDS.keys(), 'impassable', ...LAND_SEEDS.keys()];

export function isLand(region) {
  return region >= REGIONS.indexOf('impassable');
}

export function cutRegions() {
  const land = generalised(naturalLand());
  const regions = emptyGrid();
  const landBorders = LAND_BORDERS.map((line) => wandering(curved(line.map(project))));
  const seaBorders = SEA_BORDERS.map((line) => curved(line.map(project)));
  nameRegions(regions, land, { medium: LAND, borders: landBorders, seeds: LAND_SEEDS, rest: 'impassable' });
  nameRegions(regions, land, { medium: SEA, borders: seaBorders, seeds: SEA_SEEDS, rest: 'lakes' });
  closeCuts(regions, land);
  return regions;
}

function naturalLand() {
  const atlas = createRequire(import.meta.url)('world-atlas/land-50m.json');
  const rings = feature(atlas, atlas.objects.land).features[0].geometry.coordinates.flat();
  const isNear = ([longitude, latitude]) =>
    longitude > -25 && longitude < 70 && latitude > 28 && latitude < 72;
  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
  const held = ([longitude, latitude]) => [clamp(longitude, -40, 100), clamp(latitude, 10, 80)];
  const isGreenland = (ring) => ring.some(([longitude, latitude]) => longitude < -30 && latitude > 80);
  const near = rings.filter((ring) => ring.some(isNear) && !isGreenland(ring));
  // Siberia crosses the date line, which would draw a line back across Europe.
  const projected = near.map((ring) =>
    ring
      .filter(([longitude]) => longitude > -100)
      .map(held)
      .map(project),
  );
  const grid = emptyGrid();
  fillRings(grid, projected, LAND);
  for (const ring of ADDED_LAND) fillRings(grid, [wandering(curved([...ring, ring[0]].map(project)))], LAND);
  for (const ring of ADDED_SEA) fillRings(grid, [ring.map(project)], SEA);
  return grid;
}

/** Without the fjords, islets and ponds that would be noise on a phone. */
function generalised(natural) {
  const meanOver = boxMeans((cell) => natural[cell]);
  const land = natural.map((_, cell) => {
    const [column, row] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
    return meanOver(column - BLUR, row - BLUR, column + BLUR + 1, row + BLUR + 1) > 0.42 ? LAND : SEA;
  });
  for (const [medium, least, other] of [
    [LAND, SMALLEST_ISLAND, SEA],
    [SEA, SMALLEST_LAKE, LAND],
  ]) {
    const specks = patchesOf(land).filter(({ value, cells }) => value === medium && cells.length < least);
    for (const cell of specks.flatMap(({ cells }) => cells)) land[cell] = other;
  }
  return land;
}

function nameRegions(regions, land, { medium, borders, seeds, rest }) {
  const cut = land.slice();
  for (const cell of borders.flatMap(cellsAlong)) cut[cell] = CUT;
  const seedAt = new Map([...seeds].map(([name, place]) => [cellAt(project(place)), name]));
  for (const { value, cells } of patchesOf(cut)) {
    if (value !== medium) continue;
    const names = cells.filter((cell) => seedAt.has(cell)).map((cell) => seedAt.get(cell));
    if (names.length > 1)
      throw new Error(`No border parts ${names.join(' and ')}. Lengthen it in borders.mjs.`);
    if (names.length === 0 && cells.length < SMALLEST_REGION) continue;
    const region = REGIONS.indexOf(names[0] ?? rest);
    for (const cell of cells) regions[cell] = region;
  }
}

/** Gives the cut lines, and the slivers that they left, to their neighbours. */
function closeCuts(regions, land) {
  const queue = [];
  regions.forEach((region, cell) => {
    if (region === 0) queue.push(...neighboursOf(cell).filter((next) => regions[next] !== 0));
  });
  for (const cell of queue) {
    for (const next of neighboursOf(cell)) {
      if (regions[next] !== 0 || land[next] !== land[cell]) continue;
      regions[next] = regions[cell];
      queue.push(next);
    }
  }
  regions.forEach((region, cell) => {
    if (region === 0) regions[cell] = REGIONS.indexOf(land[cell] === LAND ? 'impassable' : 'lakes');
  });
}
