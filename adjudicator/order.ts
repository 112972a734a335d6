import { type Location, type ProvinceId, shortName } from '../diplomacy/map/provinces.ts';
import type { Unit } from '../diplomacy/map/unit.ts';
import { say } from '../words/message.ts';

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

/** Standard form: "A mar S A par - bur". */
export function formatOrder(order: Order): string {
  return spell(order, (location) => location);
}

/** For people: "A Mar S A Par - Bur". */
export function orderLabel(order: Order): string {
  return order.kind === 'waive' ? say('Waive') : spell(order, shortName);
}

function spell(order: Order, name: (location: Location) => string): string {
  if (order.kind === 'waive') return 'waive';
  const unit = `${order.unit.type} ${name(order.unit.location)}`;
  switch (order.kind) {
    case 'hold':
      return `${unit} H`;
    case 'move':
      return `${unit} - ${name(order.to)}${order.viaConvoy ? say(' via convoy') : ''}`;
    case 'support':
    case 'convoy': {
      const target = `${order.target.type} ${name(order.target.location)}`;
      const onward = order.to === null ? '' : ` - ${name(order.to)}`;
      return `${unit} ${order.kind === 'support' ? 'S' : 'C'} ${target}${onward}`;
    }
    case 'retreat':
      return `${unit} R ${name(order.to)}`;
    case 'disband':
      return `${unit} D`;
    case 'build':
      return `${unit} B`;
  }
}
