import {
  type Coast,
  coastOf,
  type Location,
  type ProvinceId,
  provinceAt,
  provinceOf,
} from '../diplomacy/map/provinces.ts';
import { type Unit, unitAt } from '../diplomacy/map/unit.ts';
import { vocabularyFor } from './languages/vocabularies.ts';
import type { Order } from './order.ts';

/** How orders are written for people, in one language. The reader of that language reads it back. */
export interface Notation {
  /** English, if the language that was asked for has no vocabulary. */
  readonly language: string;
  /** "Bur", "Spa/nc" */
  place(location: Location): string;
  coast(coast: Coast): string;
  /** "Burgundy" */
  name(province: ProvinceId): string;
  /** "F Spa/nc" */
  unit(unit: Pick<Unit, 'type' | 'location'>): string;
  /** "A Mar S A Par - Bur" */
  order(order: Order): string;
  /** Short forms that can mean two places or more. */
  readonly doubtful: readonly string[];
}

/** With `unmistakable`, no abbreviation needs the position to settle it: Tyrolia is "Trl", not "Tyr". */
export function notationFor(code: string | undefined, { unmistakable = false } = {}): Notation {
  const { language, writing } = vocabularyFor(code);
  const { signs, coasts, doubtful } = writing;
  const abbreviations = { ...writing.abbreviations, ...(unmistakable && writing.unmistakable) };

  function place(location: Location): string {
    const id = provinceOf(location);
    const coast = coastOf(location);
    const short = abbreviations[id] ?? id.charAt(0).toUpperCase() + id.slice(1);
    return coast ? `${short}/${coasts[coast]}` : short;
  }

  const unit: Notation['unit'] = ({ type, location }) => `${signs[type]} ${place(location)}`;

  function order(given: Order): string {
    if (given.kind === 'waive') return signs.waive;
    const subject = unit(given.unit);
    switch (given.kind) {
      case 'move':
        return `${subject} - ${place(given.to)}${given.viaConvoy ? ` ${signs.viaConvoy}` : ''}`;
      case 'support':
      case 'convoy':
        return `${subject} ${signs[given.kind]} ${unit(given.target)}${given.to ? ` - ${place(given.to)}` : ''}`;
      case 'retreat':
        return `${subject} ${signs.retreat} ${place(given.to)}`;
      case 'build':
        return signs.build.replace('*', subject);
      default:
        return `${subject} ${signs[given.kind]}`;
    }
  }

  const name = (province: ProvinceId): string => writing.names[province] ?? provinceAt(province).name;
  return { language, place, coast: (coast) => coasts[coast], name, unit, order, doubtful };
}

const army = (location: Location): Unit => unitAt('france', 'A', location);
const fleet = (location: Location): Unit => unitAt('france', 'F', location);

/** One of each kind, to show players how orders are written. */
export const SAMPLE_ORDERS = {
  move: { kind: 'move', unit: army('par'), to: 'bur', viaConvoy: false },
  hold: { kind: 'hold', unit: army('par') },
  supportMove: { kind: 'support', unit: army('mar'), target: army('par'), to: 'bur' },
  supportHold: { kind: 'support', unit: army('mar'), target: army('bur'), to: null },
  convoy: { kind: 'convoy', unit: fleet('nth'), target: army('lon'), to: 'bel' },
  byConvoy: { kind: 'move', unit: army('lon'), to: 'bel', viaConvoy: false },
  coast: { kind: 'move', unit: fleet('mao'), to: 'spa/nc', viaConvoy: false },
  retreat: { kind: 'retreat', unit: army('bur'), to: 'gas' },
  build: { kind: 'build', unit: unitAt('russia', 'F', 'stp/nc') },
  disband: { kind: 'disband', unit: army('bur') },
} as const satisfies Record<string, Order>;
