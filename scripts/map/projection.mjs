import { geoConicEqualArea } from 'd3-geo';

export const WIDTH = 1200;
export const HEIGHT = 1040;

const conic = geoConicEqualArea()
  .parallels([40, 62])
  .rotate([-14, 0])
  .center([0, 52])
  .scale(1000)
  .translate([0, 0]);

// Each lens swells its surroundings, so that crowded provinces can hold a unit and a name.
// A negative gain shrinks them. A reach is in thousandths of the Earth's radius.
const LENSES = [
  { at: [9, 49], reach: [230, 190], gain: [0.42, 0.36] },
  { at: [6, 51.6], reach: [55, 55], gain: [0.3, 0.3] },
  { at: [-2.8, 55], reach: [48, 100], gain: [1.05, 0.4] },
  { at: [0, 50.3], reach: [60, 22], gain: [0, 0.3] },
  { at: [9.5, 56.5], reach: [45, 40], gain: [0.3, 0.35] },
  { at: [14, 41.8], reach: [50, 60], gain: [0.6, 0.5] },
  { at: [21, 42], reach: [60, 65], gain: [0.25, 0.15] },
  { at: [28.5, 41], reach: [60, 50], gain: [0.1, 0.15] },
  { at: [20, 68], reach: [900, 110], gain: [0, -0.4] },
  { at: [42, 48], reach: [130, 900], gain: [-0.28, 0] },
  { at: [-7, 40], reach: [90, 300], gain: [-0.15, 0] },
];

/** How far a lens pushes a point. The push levels off, so the land beyond keeps its shape. */
function push(point, { at, reach, gain }) {
  const offset = conic(at).map((centre, axis) => (point[axis] - centre) / reach[axis]);
  const falloff = 1 + offset[0] ** 2 + offset[1] ** 2;
  return offset.map((distance, axis) => (distance * reach[axis] * gain[axis]) / falloff ** 0.8);
}

function swollen(place) {
  const point = conic(place);
  const pushes = LENSES.map((lens) => push(point, lens));
  return point.map((value, axis) => pushes.reduce((total, moved) => total + moved[axis], value));
}

const [LEFT] = swollen([-12.2, 38.5]);
const [RIGHT] = swollen([44, 38.3]);
const [, TOP] = swollen([25, 73.9]);
const [, BOTTOM] = swollen([12, 34.2]);

/** From longitude and latitude to the picture's coordinates. */
export function project(place) {
  const [x, y] = swollen(place);
  return [((x - LEFT) / (RIGHT - LEFT)) * WIDTH, ((y - TOP) / (BOTTOM - TOP)) * HEIGHT];
}
