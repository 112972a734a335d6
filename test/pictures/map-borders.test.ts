import { describe, expect, it } from 'vitest';
import { fleetNeighbours } from '../../diplomacy/map/borders.ts';
import { fleetLocations, PROVINCES, provinceAt, provinceOf } from '../../diplomacy/map/provinces.ts';
import { distance, type Point } from '../../pictures/map/geometry.ts';
import { drawMap } from '../../pictures/map/map.ts';
import { OUTLINES } from '../../pictures/map/outlines.generated.ts';
import { standAt } from '../../pictures/map/stands.ts';
import { BORDERS } from '../diplomacy/borders.ts';

type Edge = readonly [Point, Point];

function edgesOf(path: string): Edge[] {
  return [...path.matchAll(/M[^z]+/g)].flatMap(([ring]) => {
    const [x = 0, y = 0, ...steps] = (ring.match(/-?\d+/g) ?? []).map(Number);
    let from: Point = [x, y];
    const edges: Edge[] = [];
    for (let index = 0; index < steps.length; index += 2) {
      const to: Point = [from[0] + steps[index], from[1] + steps[index + 1]];
      edges.push([from, to]);
      from = to;
    }
    return edges;
  });
}

const drawn = drawMap({}, () => '', { tappable: true }).matchAll(/<path data-province="(\w+)" d="([^"]+)"/g);
const SHAPES = new Map([...drawn].map(([, id, path]) => [id, edgesOf(path)]));

const shapeOf = (id: string) => SHAPES.get(id) ?? [];
const isSea = (id: string) => provinceAt(id).kind === 'sea';
const pair = (one: string, other: string) => [one, other].sort().join('-');
const meet = (one: Edge[], other: Edge[]) => {
  const corners = new Set(one.flat().map(String));
  return other.flat().some((corner) => corners.has(String(corner)));
};

const SHARED = new Map<string, Edge[]>();
const firstOwner = new Map<string, string>();
for (const [id, edges] of SHAPES) {
  for (const edge of edges) {
    const key = edge.map(String).sort().join(' ');
    const other = firstOwner.get(key) ?? id;
    firstOwner.set(key, other);
    if (other !== id) SHARED.set(pair(id, other), [...(SHARED.get(pair(id, other)) ?? []), edge]);
  }
}

const border = (one: string, other: string) => SHARED.get(pair(one, other)) ?? [];

function contains(id: string, [x, y]: Point) {
  const crossed = shapeOf(id).filter(
    ([[fromX, fromY], [toX, toY]]) =>
      fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX),
  );
  return crossed.length % 2 === 1;
}

/** A province's shore, in unbroken stretches. */
function shoresOf(id: string) {
  let shores: Edge[][] = [];
  for (const edge of [...SHAPES.keys()].filter(isSea).flatMap((sea) => border(id, sea))) {
    const joined = shores.filter((shore) => meet(shore, [edge]));
    shores = [...shores.filter((shore) => !joined.includes(shore)), [...joined.flat(), edge]];
  }
  return shores;
}

describe('the drawn board', () => {
  it('has a shape for each province', () => {
    expect([...SHAPES.keys()].sort()).toEqual(PROVINCES.map(({ id }) => id));
  });

  it('has exactly the borders of the rules', () => {
    expect([...SHARED.keys()].sort()).toEqual(BORDERS.map(([one, other]) => pair(one, other)).sort());
  });

  it('has no border too short to see', () => {
    const lengthOf = (edges: Edge[]) => edges.reduce((total, [from, to]) => total + distance(from, to), 0);
    expect([...SHARED].filter(([, edges]) => lengthOf(edges) < 12).map(([name]) => name)).toEqual([]);
  });

  it('joins two shores exactly where a fleet may sail along them', () => {
    const coastal = PROVINCES.filter(({ kind }) => kind === 'coast');
    const shores = new Map(coastal.map(({ id }) => [id, shoresOf(id).flat()]));
    for (const province of coastal) {
      const reached = fleetLocations(province).flatMap(fleetNeighbours).map(provinceOf);
      const joined = [...shores].filter(
        ([id, shore]) => id !== province.id && meet(shore, shores.get(province.id) ?? []),
      );
      expect(new Set(joined.map(([id]) => id)), province.id).toEqual(
        new Set(reached.filter((id) => !isSea(id))),
      );
    }
  });

  it.each(['spa/nc', 'spa/sc', 'stp/nc', 'stp/sc', 'bul/ec', 'bul/sc'])(
    'stands a fleet at %s by a shore with its neighbours',
    (coast) => {
      const id = provinceOf(coast);
      const shores = shoresOf(id);
      const nearby = shores.filter((shore) =>
        shore.some(([corner]) => distance(corner, standAt(coast).at) < 24),
      );
      expect([shores.length, nearby.length]).toEqual([2, 1]);
      const touching = [...SHAPES.keys()].filter((other) => other !== id && meet(nearby[0], shapeOf(other)));
      expect(touching.sort()).toEqual(fleetNeighbours(coast).map(provinceOf).sort());
    },
  );

  it('puts each unit, centre and name inside its province', () => {
    const strays = OUTLINES.filter(({ id, stands, centre, short, full, vacant }) => {
      const points = [...Object.values(stands), short, full, vacant].map(({ at }) => at);
      return ![...points, ...(centre ? [centre] : [])].every((point) => contains(id, point));
    });
    expect(strays.map(({ id }) => id)).toEqual([]);
  });
});
