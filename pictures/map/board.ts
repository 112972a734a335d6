import type { Notation } from '../../adjudicator/notation.ts';
import type { Ownership } from '../../adjudicator/position.ts';
import { coastOf, type ProvinceId, provinceAt } from '../../diplomacy/map/provinces.ts';
import { type Attributes, type Child, element, type Svg } from '../svg.ts';
import { fitted } from './lettering.ts';
import type { Outline } from './outline.ts';
import { COASTLINE, IMPASSABLE, OUTLINES, WATERWAYS } from './outlines.generated.ts';
import type { Palette } from './palette.ts';

/** How one map is being drawn. */
export interface MapStyle {
  readonly palette: Palette;
  readonly notation: Notation;
  readonly names: 'short' | 'full';
  /** The attributes of anything that stands for the province. */
  tag(province: ProvinceId): Attributes;
}

/** For anything drawn over the provinces that must not swallow a tap. */
export const UNTOUCHABLE: Attributes = { 'pointer-events': 'none' };

// The generator finds room for names at these sizes.
const NAME_SIZES = { short: 24, full: 14 };
const LINE_HEIGHT = 15;

const SEAS = OUTLINES.filter(({ id }) => provinceAt(id).kind === 'sea');
const LANDS = OUTLINES.filter((outline) => !SEAS.includes(outline));

export function drawGround(centres: Ownership, { palette, tag }: MapStyle): Child {
  const shape = ({ id, path }: Outline): Svg => {
    const owner = centres[id];
    return element('path', { ...tag(id), fill: owner && palette.livery(owner).tint, d: path });
  };
  const line = (d: string, stroke: string, width: number): Svg =>
    element('path', { fill: 'none', stroke, 'stroke-width': width, ...UNTOUCHABLE, d });
  return [
    element('g', { fill: palette.sea, stroke: palette.seaBorder, 'stroke-width': 1.5 }, SEAS.map(shape)),
    palette.shallows !== null &&
      element('g', { 'stroke-opacity': 0.22 }, line(COASTLINE, palette.shallows, 10)),
    element(
      'g',
      { fill: palette.land, stroke: palette.border, 'stroke-width': 1.4 },
      element('path', { fill: palette.impassable, d: IMPASSABLE }),
      LANDS.map(shape),
    ),
    line(WATERWAYS, palette.coast, 6),
    line(COASTLINE, palette.coast, 1.6),
    element('g', { 'stroke-linecap': 'square' }, line(WATERWAYS, palette.sea, 3.6)),
  ];
}

export function drawCentres(centres: Ownership, { palette, tag }: MapStyle): Svg[] {
  return LANDS.flatMap(({ id, centre }) => {
    if (!centre) return [];
    const [cx, cy] = centre;
    const owner = centres[id];
    const ring = { r: owner ? 10.5 : 7.5, fill: palette.halo, stroke: palette.ink, 'stroke-width': 1.5 };
    const middle = owner
      ? element(
          'text',
          { x: cx, y: cy + 5.5, 'font-size': 16, 'font-weight': 'bold' },
          palette.livery(owner).letter,
        )
      : element('circle', { cx, cy, r: 4.2 });
    return element('g', { ...tag(id), fill: palette.ink }, element('circle', { cx, cy, ...ring }), middle);
  });
}

/** A `busy` province holds a unit, so its full name makes way. */
export function drawNames(busy: ReadonlySet<ProvinceId>, { palette, notation, names, tag }: MapStyle): Svg {
  const size = NAME_SIZES[names];
  const name = (outline: Outline): Svg[] => {
    const { id } = outline;
    const room = names === 'full' && !busy.has(id) ? outline.vacant : outline[names];
    const short = provinceAt(id).kind === 'sea' ? notation.place(id).toUpperCase() : notation.place(id);
    const { lines, scale } =
      names === 'full' ? fitted(notation.name(id), room) : { lines: [short], scale: 1 };
    const [x, y] = room.at;
    const top = y + (size * 0.35 - ((lines.length - 1) * LINE_HEIGHT) / 2) * scale;
    const shrunk = { 'font-size': scale < 1 ? size * scale : null };
    return lines.map((line, index) =>
      element('text', { ...tag(id), x, y: Math.round(top + index * LINE_HEIGHT * scale), ...shrunk }, line),
    );
  };
  return element(
    'g',
    { 'font-size': size },
    element('g', { fill: palette.seaName, 'font-size': names === 'short' ? 21 : null }, SEAS.map(name)),
    element('g', { fill: palette.ink }, LANDS.map(name)),
    names === 'full' &&
      element(
        'g',
        { fill: palette.ink, 'font-size': 12, ...UNTOUCHABLE },
        LANDS.map((land) => coastNames(land, notation)),
      ),
  );
}

function coastNames({ stands }: Outline, notation: Notation): Svg[] {
  return Object.entries(stands).flatMap(([location, { at }]) => {
    const coast = coastOf(location);
    return coast ? [element('text', { x: at[0], y: at[1] + 4 }, notation.coast(coast))] : [];
  });
}
