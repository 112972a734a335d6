import type { Convoy, Support, UnitOrder } from '../../adjudicator/order.ts';
import { type Location, provinceOf } from '../../diplomacy/map/provinces.ts';
import type { Unit } from '../../diplomacy/map/unit.ts';
import type { Svg } from '../svg.ts';
import { type Arc, bowed, distance, formatArcs, type Point, pointOn, stoppedShort } from './geometry.ts';
import { arrow, bar, cross, type Pen, plus, ring, square, stroke, wave } from './marks.ts';
import type { Palette } from './palette.ts';
import type { Scene, SceneOrder } from './scene.ts';
import { standAt } from './stands.ts';

/** An order's marks: those that pass under the units, those that lie over them, and on top its cross. */
interface OrderMarks {
  readonly under: readonly Svg[];
  readonly over: readonly Svg[];
  readonly failure: readonly Svg[];
}

interface Figure {
  readonly under?: readonly Svg[];
  readonly over?: readonly Svg[];
  /** Where a cross goes if the order fails; null where the failure is plain without one. */
  readonly crossAt: Point | null;
}

/** A move's line: one leg, or for a convoy one to each sea and one ashore. */
interface Way {
  readonly legs: readonly Arc[];
  readonly last: Arc;
  readonly route: readonly Location[];
}

const UNIT_RADIUS = 20;
const BOW = 0.12;

export function drawOrder(given: SceneOrder, scene: Scene, palette: Palette): OrderMarks {
  const pen = { colour: palette.livery(given.order.unit.power).line, halo: palette.halo, width: 3.2 };
  const alarm = { colour: palette.alarm, halo: palette.halo, width: 3.8 };
  const { under = [], over = [], crossAt } = figureOf(given, scene, pen, alarm);
  const failure = given.succeeded === false && crossAt ? stroke(cross(crossAt, 7), alarm) : [];
  return { under, over, failure };
}

function figureOf(given: SceneOrder, scene: Scene, pen: Pen, alarm: Pen): Figure {
  const { order } = given;
  const at = placeOf(order.unit, scene);
  switch (order.kind) {
    case 'hold':
      return {
        under: isDislodged(order.unit, scene) ? [] : stroke(square(at, 21), { ...pen, width: 2 }),
        crossAt: null,
      };
    case 'move':
      return journey(given, order.to, scene, { ...pen, width: given.succeeded === false ? 3.2 : 5.5 });
    case 'retreat':
      return journey(given, order.to, scene, { ...alarm, width: 4.5, dashes: '0.1 7.5' });
    case 'support':
      return support(order, scene, pen);
    case 'convoy':
      return convoy(order, scene, pen);
    case 'build':
      return {
        under: stroke(ring(at, 26), { ...pen, dashes: '0.1 6.5' }),
        over: stroke(plus([at[0] + 20, at[1] - 20], 7), { ...pen, width: 4.5 }),
        crossAt: at,
      };
    case 'disband':
      return { over: stroke(cross([at[0] + 16, at[1] - 16], 10), { ...alarm, width: 5.5 }), crossAt: null };
  }
}

function isDislodged({ province, power }: Unit, { dislodged = [] }: Scene): boolean {
  return dislodged.some((unit) => unit.province === province && unit.power === power);
}

function placeOf(unit: Unit, scene: Scene): Point {
  const { at, aside } = standAt(unit.location);
  return isDislodged(unit, scene) ? aside : at;
}

function wayOf(unit: Unit, to: Location, route: readonly Location[], scene: Scene): Way {
  const stops = [placeOf(unit, scene), ...route.map((sea) => standAt(sea).at)];
  const end = standAt(to).at;
  const legs = stops.map((stop, index) => bowed(stop, stops[index + 1] ?? end, BOW));
  return { legs, last: bowed(stops.at(-1) ?? end, end, BOW), route };
}

function journey({ order, route = [], succeeded }: SceneOrder, to: Location, scene: Scene, pen: Pen): Figure {
  const { legs, last } = wayOf(order.unit, to, route, scene);
  const isOccupied = scene.units?.some(({ location }) => location === to) ?? false;
  const openGap = succeeded === false ? 12 : 3;
  const gap = isOccupied ? UNIT_RADIUS : openGap;
  const crossAt = stoppedShort(last, Math.min(gap + 28, distance(last.from, last.to) * 0.66)).to;
  return { under: arrow(legs, gap, pen), crossAt };
}

/** The way that the helped unit really takes if it was so ordered, and otherwise would have taken. */
function helpedWay(target: Unit, to: Location, scene: Scene): Way {
  const goesThere = (order: UnitOrder): boolean =>
    order.kind === 'move' &&
    order.unit.province === target.province &&
    provinceOf(order.to) === provinceOf(to);
  const { order, route = [] } = scene.orders?.find((given) => goesThere(given.order)) ?? {};
  return wayOf(target, order?.kind === 'move' ? order.to : to, route, scene);
}

function support({ unit, target, to }: Support, scene: Scene, pen: Pen): Figure {
  const dashed = { ...pen, dashes: '6 7' };
  const start = placeOf(unit, scene);
  if (to === null) {
    // Close neighbours need a wide swing, or the units would hide the whole line.
    const end = placeOf(target, scene);
    const bow = distance(start, end) < 90 ? BOW * 5 : BOW * 1.5;
    const arc = stoppedShort(bowed(start, end, -bow), UNIT_RADIUS + 7);
    return {
      under: [...stroke(formatArcs([arc]), dashed), ...stroke(bar(arc, 9), pen)],
      crossAt: pointOn(arc, 0.6),
    };
  }
  const meeting = pointOn(helpedWay(target, to, scene).last, 0.5);
  const arc = bowedTowards(start, meeting, standAt(to).at);
  return {
    under: stroke(formatArcs([arc]), dashed),
    over: stroke(ring(meeting, 4.5), pen, { fill: pen.halo }),
    crossAt: pointOn(arc, 0.55),
  };
}

/** Of the two ways to bow, the one that passes nearer to `lure`. */
function bowedTowards(from: Point, to: Point, lure: Point): Arc {
  const [right, left] = [bowed(from, to, BOW), bowed(from, to, -BOW)];
  return distance(right.control, lure) < distance(left.control, lure) ? right : left;
}

function convoy({ unit, target, to }: Convoy, scene: Scene, pen: Pen): Figure {
  const at = placeOf(unit, scene);
  const { last, route } = helpedWay(target, to, scene);
  const tether = route.includes(unit.province) ? null : bowed(at, pointOn(last, 0.5), BOW);
  return {
    under: tether ? stroke(formatArcs([tether]), { ...pen, dashes: '0.1 6.5' }) : [],
    over: stroke(wave([at[0], at[1] + 20]), { ...pen, width: 2.8 }),
    crossAt: [at[0] + 22, at[1] - 14],
  };
}
