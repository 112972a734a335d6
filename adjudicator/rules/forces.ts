import { type ProvinceId, provinceOf } from '../../diplomacy/map/provinces.ts';
import { stepsFrom, type Unit } from '../../diplomacy/map/unit.ts';
import type { Order, UnitOrder } from '../order.ts';
import type { Position } from '../position.ts';
import { convoyRoutes, type Route } from './convoy-routes.ts';

/** A yes or no that other orders may hang on. Null until it is decided. */
export interface Question {
  readonly about: 'arrival' | 'convoy';
  readonly attack: Attack;
  answer: boolean | null;
}

/** A unit and its order, tied to the orders that bear on it. */
export interface Force {
  readonly unit: Unit;
  readonly order: UnitOrder;
  readonly ordered: boolean;
  /** Its own move, if it makes one. */
  attack: Attack | null;
  /** The units whose support matches what it does. */
  readonly supporters: Force[];
  /** The moves into its province. */
  readonly attackers: Attack[];
}

/** A move. The rulebook calls every move an attack, even on an empty province. */
export class Attack {
  readonly arrival: Question = { about: 'arrival', attack: this, answer: null };
  /** Whether the way is open, as it always is without a convoy. */
  readonly passage: Question = { about: 'convoy', attack: this, answer: true };
  readonly force: Force;
  readonly to: ProvinceId;
  readonly defender: Force | undefined;
  /** The other moves to the same province. */
  readonly rivals: Attack[] = [];
  /** The routes that fleets are ordered to provide; null for a move without a convoy. */
  routes: readonly Route[] | null = null;
  inParadox = false;

  constructor(force: Force, to: ProvinceId, defender: Force | undefined) {
    this.force = force;
    this.to = to;
    this.defender = defender;
  }

  /** The move coming the other way, unless either goes by convoy. */
  get headOn(): Attack | null {
    const other = this.defender?.attack;
    return other?.to === this.force.unit.province && !other.routes && !this.routes ? other : null;
  }
}

export interface Field {
  readonly forces: ReadonlyMap<ProvinceId, Force>;
  readonly attacks: readonly Attack[];
}

/** Lays out legal orders, one to a unit at most. A unit without one holds. */
export function deploy(position: Position, orders: readonly Order[]): Field {
  const given = ordersByProvince(orders);
  const forces = new Map<ProvinceId, Force>();
  for (const unit of position.units) {
    const order = given.get(unit.province) ?? { kind: 'hold', unit };
    const ordered = given.has(unit.province);
    forces.set(unit.province, { unit, order, ordered, attack: null, supporters: [], attackers: [] });
  }
  const attacks = launchAttacks(forces);
  for (const force of forces.values()) {
    if (force.order.kind !== 'support') continue;
    const target = forces.get(force.order.target.province);
    if (target && matches(force.order, target.order)) target.supporters.push(force);
  }
  return { forces, attacks };
}

export function ordersByProvince(orders: readonly Order[]): Map<ProvinceId, UnitOrder> {
  const given = new Map<ProvinceId, UnitOrder>();
  for (const order of orders) if (order.kind !== 'waive') given.set(order.unit.province, order);
  return given;
}

/** Whether a support or convoy is for what the unit really does. A coast that it names must match. */
export function matches(help: UnitOrder, actual: UnitOrder): boolean {
  if (help.kind !== 'support' && help.kind !== 'convoy') return false;
  if (help.target.province !== actual.unit.province) return false;
  if (actual.kind !== 'move') return help.to === null;
  return help.to === actual.to || help.to === provinceOf(actual.to);
}

function launchAttacks(forces: ReadonlyMap<ProvinceId, Force>): Attack[] {
  const attacks: Attack[] = [];
  const convoys = [...forces.values()].filter(({ order }) => order.kind === 'convoy');
  for (const force of forces.values()) {
    const { order, unit } = force;
    if (order.kind !== 'move') continue;
    const to = provinceOf(order.to);
    const attack = new Attack(force, to, forces.get(to));
    const fleets = convoys.filter((fleet) => matches(fleet.order, order)).map((fleet) => fleet.unit);
    // An army goes to a neighbour by sea only if its own power shows that intent.
    const isIntended = order.viaConvoy || fleets.some(({ power }) => power === unit.power);
    if (isIntended || !stepsFrom(unit).includes(order.to)) {
      attack.routes = convoyRoutes(unit.province, to, (sea) =>
        fleets.some(({ province }) => province === sea),
      );
      attack.passage.answer = null;
    }
    for (const rival of attacks) {
      if (rival.to !== to) continue;
      rival.rivals.push(attack);
      attack.rivals.push(rival);
    }
    force.attack = attack;
    attack.defender?.attackers.push(attack);
    attacks.push(attack);
  }
  return attacks;
}
