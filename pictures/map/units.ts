import type { Unit } from '../../diplomacy/map/unit.ts';
import { element, type Svg } from '../svg.ts';
import type { MapStyle } from './board.ts';
import { formatPoint, type Point } from './geometry.ts';
import { standAt } from './stands.ts';

// An army is a round counter; a fleet is a hull under sail.
const SHAPES = {
  A: { path: 'M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0z', baseline: 8.5 },
  F: { path: 'M0-23L16 4H23L15 16H-15L-23 4H-16z', baseline: 11.5 },
};

const DISLODGED_SCALE = 0.78;

export function drawUnit(unit: Unit, style: MapStyle): Svg {
  return placed(unit, standAt(unit.location).at, style, 1, piece(unit, style));
}

export function drawDislodged(unit: Unit, style: MapStyle): Svg {
  const { halo, alarm } = style.palette;
  const ring = element('circle', { r: 26, fill: halo, stroke: alarm, 'stroke-width': 4.5 });
  return placed(unit, standAt(unit.location).aside, style, DISLODGED_SCALE, [ring, ...piece(unit, style)]);
}

function placed(unit: Unit, at: Point, { tag }: MapStyle, scale: number, parts: Svg[]): Svg {
  const transform = `translate(${formatPoint(at)})${scale === 1 ? '' : ` scale(${scale})`}`;
  return element('g', { ...tag(unit.province), transform }, parts);
}

function piece({ type, power }: Unit, { palette }: MapStyle): Svg[] {
  const { path, baseline } = SHAPES[type];
  const { body, letter, lettering } = palette.livery(power);
  return [
    element('path', { d: path, fill: palette.halo, stroke: palette.halo, 'stroke-width': 5.5 }),
    element('path', { d: path, fill: body, stroke: palette.ink, 'stroke-width': 1.8 }),
    element('text', { y: baseline, fill: lettering, 'font-size': 24, 'font-weight': 'bold' }, letter),
  ];
}
