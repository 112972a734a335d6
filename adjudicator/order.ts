import type { Location, ProvinceId } from '../diplomacy/map/provinces.ts';
import type { Unit } from '../diplomacy/map/unit.ts';

interface Hold {
  readonly kind: 'hold';
  readonly unit: Unit;
}

export interface Move {
  readonly kind: 'move';
  readonly unit: Unit;
  readonly to: Location;
  /** Whether the order itself says so. */
  readonly viaConvoy: boolean;
}

export interface Support {
  readonly kind: 'support';
  readonly unit: Unit;
  readonly target: Unit;
  /** Null for a support to hold. It has a coast only if the order names one. */
  readonly to: Location | null;
}

export interface Convoy {
  readonly kind: 'convoy';
  readonly unit: Unit;
  readonly target: Unit;
  readonly to: ProvinceId;
}

export interface Retreat {
  readonly kind: 'retreat';
  readonly unit: Unit;
  readonly to: Location;
}

/** In place of a retreat, or as a winter removal. */
interface Disband {
  readonly kind: 'disband';
  readonly unit: Unit;
}

interface Build {
  readonly kind: 'build';
  readonly unit: Unit;
}

/** A build left unused. */
interface Waive {
  readonly kind: 'waive';
}

export type UnitOrder = Hold | Move | Support | Convoy | Retreat | Disband | Build;

export type Order = UnitOrder | Waive;

/** Standard form, for storage and programs: "A mar S A par - bur". People are shown a `Notation`. */
export function formatOrder(order: Order): string {
  if (order.kind === 'waive') return 'waive';
  const unit = `${order.unit.type} ${order.unit.location}`;
  switch (order.kind) {
    case 'hold':
      return `${unit} H`;
    case 'move':
      return `${unit} - ${order.to}${order.viaConvoy ? ' via convoy' : ''}`;
    case 'support':
    case 'convoy': {
      const target = `${order.target.type} ${order.target.location}`;
      const onward = order.to === null ? '' : ` - ${order.to}`;
      return `${unit} ${order.kind === 'support' ? 'S' : 'C'} ${target}${onward}`;
    }
    case 'retreat':
      return `${unit} R ${order.to}`;
    case 'disband':
      return `${unit} D`;
    case 'build':
      return `${unit} B`;
  }
}
