// Finds room in each province for its unit, its name and its centre.
import { COASTS, WATERWAYS } from './borders.mjs';
import { boxMeans, CELLS_PER_UNIT, COLUMNS, cellsAlong } from './grid.mjs';
import { FULL_SIZE, LINE_HEIGHT, widthOf, wrappingsOf } from './names.mjs';
import { HEIGHT, project, WIDTH } from './projection.mjs';
import { isLand, REGIONS } from './regions.mjs';

const STEP = 3;
const UNIT = [42, 40];
const DISLODGED = [30, 30];
const ASIDE = 33;
const CENTRE = [19, 19];
const SHORT_SIZE = 24;
const TRIALS = 70;

const WATERWAY_CELLS = new Set(WATERWAYS.flatMap((line) => cellsAlong(line.map(project))));

/** The middles to gather round, where a province's own is far from the action. */
const HEARTS = {
  bar: [36, 71.3],
  mao: [-10, 45.5],
  mos: [36, 55.3],
  naf: [1, 34.7],
  nao: [-13, 57],
  nwg: [0, 64],
  nwy: [9, 61],
  sev: [35, 48],
  stp: [35.5, 60.8],
  swe: [15, 59.5],
  syr: [38.5, 35.6],
  ven: [11.6, 45.2],
};

export function placeIn(regions, province) {
  const site = siteOf(regions, province.id);
  const coasts = [...COASTS].filter(([location]) => location.startsWith(province.id));
  const fleets = coasts.map(([location, place]) => ({ location, at: project(place), size: UNIT }));
  const shortSize = [widthOf(province.short, SHORT_SIZE) + 2, SHORT_SIZE * 0.85];
  const layouts = spread(site.ranked(UNIT)).flatMap((unit) => {
    const centres = province.centre ? spread(site.around(CENTRE, [unit], fleets)).slice(0, 6) : [null];
    return centres.map((centre) => {
      const taken = centre ? [unit, centre] : [unit];
      const short = site.around(shortSize, taken, fleets)[0];
      const full = fullName(site, province.name, taken, fleets);
      const cost = 1.5 * unit.cost + 0.6 * (centre?.cost ?? 0) + short.cost + 0.6 * full.cost;
      return { unit, centre, short, full, cost };
    });
  });
  const { unit, centre, short, full } = cheapest(layouts);
  const stands = [{ ...unit, location: province.id }, ...fleets].map(({ location, at }) => ({
    location,
    at,
    aside: asideFrom(site, at, centre ? [short, centre] : [short]),
  }));
  const vacant = fullName(site, province.name, centre ? [centre] : [], fleets);
  return { stands, centre, short, full, vacant };
}

/** Where a dislodged unit goes: beside its stand, at home and off the name if it can be. */
function asideFrom(site, [x, y], lettering) {
  const choices = Array.from({ length: 24 }, (_, step) => {
    const angle = (step * Math.PI) / 12;
    const box = { at: [x + ASIDE * Math.cos(angle), y + ASIDE * Math.sin(angle)], size: DISLODGED };
    const hidden = lettering.filter((other) => overlaps(box, other));
    return {
      ...box,
      cost: hidden.reduce((cost, { size }) => cost + size[0] / 8, site.costOf(box.at, box.size)),
    };
  });
  return cheapest(choices).at;
}

function cheapest(choices) {
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));
}

function fullName(site, name, taken, fleets) {
  const choices = wrappingsOf(name).map((lines) => {
    const width = Math.max(...lines.map((line) => widthOf(line, FULL_SIZE)));
    const [box] = site.around([width + 2, lines.length * LINE_HEIGHT], taken, fleets);
    return { ...box, lines, cost: box.cost + (lines[0].endsWith('-') ? 0.35 : 0.02 * lines.length) };
  });
  return cheapest(choices);
}

/** The best few boxes that are not almost in the same place. */
function spread(boxes) {
  const kept = [];
  for (const box of boxes) {
    if (kept.every((other) => distance(other.at, box.at) > STEP * 1.5)) kept.push(box);
    if (kept.length === TRIALS) break;
  }
  return kept;
}

function distance(from, to) {
  return Math.hypot(from[0] - to[0], from[1] - to[1]);
}

function overlaps(one, other) {
  return [0, 1].every(
    (axis) => Math.abs(one.at[axis] - other.at[axis]) < (one.size[axis] + other.size[axis]) / 2 + 1,
  );
}

function siteOf(regions, id) {
  const own = REGIONS.indexOf(id);
  // A coastal name may hang over the water, but not over a neighbour.
  const trespass = REGIONS.map((_, region) => (isLand(own) && !isLand(region) ? 0.4 : 1)).with(own, 0);
  const meanOver = boxMeans((cell) => (WATERWAY_CELLS.has(cell) ? 8 : trespass[regions[cell]]));
  const points = pointsIn(regions, own);
  const middle = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const heart = HEARTS[id] ? project(HEARTS[id]) : middle;
  const near = points.filter((point) => distance(point, heart) < 85);

  const trespassOf = ([x, y], [width, height], margin) => {
    const edges = [
      x - width / 2 - margin,
      y - height / 2 - margin,
      x + width / 2 + margin,
      y + height / 2 + margin,
    ];
    const isOffMap = edges[0] < 0 || edges[1] < 0 || edges[2] > WIDTH || edges[3] > HEIGHT;
    return isOffMap ? 1 : meanOver(...edges.map((edge) => Math.round(edge * CELLS_PER_UNIT)));
  };
  const costOf = (at, size) =>
    10 * trespassOf(at, size, 0) + 1.5 * trespassOf(at, size, 6) + distance(at, heart) / 400;
  const known = new Map();
  const ranked = (size) => {
    if (!known.has(String(size))) {
      known.set(String(size), near.map((at) => ({ at, size, cost: costOf(at, size) })).sort(byCost));
    }
    return known.get(String(size));
  };
  const around = (size, taken, fleets) => {
    const isFree = (box) => [...taken, ...fleets].every((other) => !overlaps(box, other));
    const anchor = taken[0]?.at ?? heart;
    const strayed = (box) => distance(box.at, anchor) / 300 + (box.at[1] < anchor[1] ? 0.03 : 0);
    const free = ranked(size).filter(isFree).slice(0, 150);
    if (free.length === 0) return [{ at: heart, size, cost: Number.POSITIVE_INFINITY }];
    return free.map((box) => ({ ...box, cost: box.cost + strayed(box) })).sort(byCost);
  };
  return { costOf, ranked, around };
}

function byCost(first, second) {
  return first.cost - second.cost;
}

function pointsIn(regions, region) {
  const points = [];
  for (let y = 0; y < HEIGHT; y += STEP) {
    for (let x = 0; x < WIDTH; x += STEP) {
      if (regions[(y * COLUMNS + x) * CELLS_PER_UNIT] === region) points.push([x, y]);
    }
  }
  return points;
}
