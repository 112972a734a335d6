import { type Notation, notationFor } from '../../adjudicator/notation.ts';
import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import { listOf, type Message, type Render, say, sentences } from '../../words/message.ts';
import { element, picture } from '../svg.ts';
import { drawCentres, drawGround, drawNames, type MapStyle, UNTOUCHABLE } from './board.ts';
import { drawOrder } from './orders.ts';
import { HEIGHT, WIDTH } from './outlines.generated.ts';
import { PAPER, SCREEN } from './palette.ts';
import type { Scene } from './scene.ts';
import { drawDislodged, drawUnit } from './units.ts';

export { type Scene, sceneOf, sceneOfPosition } from './scene.ts';

interface MapOptions {
  /** Of the provinces' names and abbreviations. The default is English. */
  readonly language?: string;
  /** `paper` is black, white and grey. The default is `screen`. */
  readonly ink?: 'screen' | 'paper';
  /** The default is `short`. Full names are too small for a phone. */
  readonly names?: 'short' | 'full';
  /** Gives each province's shape, name, centre and unit a `data-province`. */
  readonly tappable?: boolean;
}

export const MAP_SIZE = { width: WIDTH, height: HEIGHT };

const COMMON = {
  'font-family': 'Noto Sans, Roboto, Helvetica, Arial, sans-serif',
  'text-anchor': 'middle',
  'stroke-linejoin': 'round',
};

const ORDER_LAYER = { fill: 'none', 'stroke-linecap': 'round', ...UNTOUCHABLE };

/** `render` gives the description for someone who cannot see the map. */
export function drawMap(scene: Scene, render: Render, options: MapOptions = {}): string {
  const { centres = {}, units = [], dislodged = [], orders = [] } = scene;
  const palette = options.ink === 'paper' ? PAPER : SCREEN;
  const style: MapStyle = {
    palette,
    notation: notationFor(options.language),
    names: options.names ?? 'short',
    tag: (province) => (options.tappable ? { 'data-province': province } : {}),
  };
  const marks = orders.map((order) => drawOrder(order, scene, palette));
  const built = orders.flatMap(({ order }) => (order.kind === 'build' ? [order.unit] : []));
  const frame = { x: 1.5, y: 1.5, width: WIDTH - 3, height: HEIGHT - 3, 'stroke-width': 3 };
  const layers = [
    drawGround(centres, style),
    drawCentres(centres, style),
    element(
      'g',
      ORDER_LAYER,
      marks.map(({ under }) => under),
    ),
    drawNames(new Set([...units, ...built, ...dislodged].map(({ province }) => province)), style),
    [...units, ...built].map((unit) => drawUnit(unit, style)),
    dislodged.map((unit) => drawDislodged(unit, style)),
    element(
      'g',
      ORDER_LAYER,
      marks.map(({ over }) => over),
      marks.map(({ failure }) => failure),
    ),
    element('rect', { ...frame, fill: 'none', stroke: palette.coast }),
  ];
  return picture(
    { ...MAP_SIZE, label: render(describe(scene, style.notation)) },
    element('g', COMMON, layers),
  );
}

function describe({ title, centres = {}, units = [], dislodged = [] }: Scene, notation: Notation): Message {
  const holdings = POWERS.map((power) => {
    const count = Object.values(centres).filter((owner) => owner === power).length;
    const parts = [
      ...(count > 0 ? [say('{count, plural, one {# centre} other {# centres}}', { count })] : []),
      ...units.filter((unit) => unit.power === power).map(notation.unit),
      ...dislodged
        .filter((unit) => unit.power === power)
        .map((unit) => say('{unit} dislodged', { unit: notation.unit(unit) })),
    ];
    return (
      parts.length > 0 && say('{power}: {holdings}.', { power: nameOfPower(power), holdings: listOf(parts) })
    );
  });
  return sentences(
    title ? say('Map of the board, {title}.', { title }) : say('Map of the board.'),
    ...holdings,
  );
}
