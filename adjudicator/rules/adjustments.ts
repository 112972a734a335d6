import { HOME_CENTRES, locationName, type ProvinceId, provinceAt } from '../../diplomacy/map/provinces.ts';
import { canStand, type Unit } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import type { Order, UnitOrder } from '../order.ts';
import type { Cause, OrderOutcome } from '../outcome.ts';
import { nameOfPower, occupants, POWERS, type Position } from '../position.ts';
import { farthestFirst } from './civil-disorder.ts';
import type { Resolution } from './resolution.ts';

/** Centres less units: builds if it is above zero, removals if below. */
export function adjustmentDue({ centres, units }: Position, power: Power): number {
  let due = 0;
  for (const centre in centres) if (centres[centre] === power) due++;
  for (const unit of units) if (unit.power === power) due--;
  return due;
}

/** A power builds only in its own home centres, while it owns them and they are empty. */
export function freeHomeCentres(position: Position, power: Power): ProvinceId[] {
  const units = occupants(position);
  return (HOME_CENTRES[power] ?? []).filter(
    (centre) => position.centres[centre] === power && !units.has(centre),
  );
}

export function hasAdjustments(position: Position): boolean {
  return POWERS.some((power) => {
    const due = adjustmentDue(position, power);
    return due < 0 || (due > 0 && freeHomeCentres(position, power).length > 0);
  });
}

/** Judges the order alone. Whether earlier orders have used up what is due is the reader's to say. */
export function adjustmentFault(order: Order, position: Position): Message | null {
  if (order.kind === 'waive') return null;
  if (order.kind === 'build') return buildFault(order.unit, position);
  if (order.kind !== 'disband') return say('In winter a power may only build or remove units.');
  const { power } = order.unit;
  return adjustmentDue(position, power) < 0
    ? null
    : say('{power} has no units to remove.', { power: nameOfPower(power) });
}

function buildFault({ power, type, location }: Unit, position: Position): Message | null {
  const { id, home, kind } = provinceAt(location);
  const province = locationName(id);
  if (adjustmentDue(position, power) <= 0)
    return say('{power} has no builds.', { power: nameOfPower(power) });
  if (home !== power)
    return say('{province} is not a home centre of {power}.', { province, power: nameOfPower(power) });
  if (position.centres[id] !== power)
    return say('{power} does not own {province}.', { power: nameOfPower(power), province });
  if (occupants(position).has(id)) return say('{province} is occupied.', { province });
  if (canStand(type, location)) return null;
  return kind === 'land'
    ? say('A fleet cannot be built in {province}, which is inland.', { province })
    : say('{province} has no such coast.', { province });
}

/** The orders are legal, and no more than are due. */
export function resolveAdjustments(position: Position, orders: readonly Order[]): Resolution {
  const given = orders.filter((order) => order.kind !== 'waive');
  const outcomes = given.map((order) =>
    done(order, true, { kind: order.kind === 'build' ? 'built' : 'disbanded' }),
  );
  for (const power of POWERS) {
    const removed = given.filter(({ unit }) => unit.power === power).map(({ unit }) => unit.province);
    const owed = -adjustmentDue(position, power) - removed.length;
    if (owed <= 0) continue;
    const left = farthestFirst(position, power).filter(({ unit }) => !removed.includes(unit.province));
    for (const { unit, distance } of left.slice(0, owed)) {
      outcomes.push(done({ kind: 'disband', unit }, false, { kind: 'farthest', distance }));
    }
  }
  const kept = position.units.filter(
    (unit) => !outcomes.some(({ order }) => order.unit.province === unit.province),
  );
  const built = given.filter(({ kind }) => kind === 'build').map(({ unit }) => unit);
  return { units: [...kept, ...built], dislodged: [], outcomes };
}

function done(order: UnitOrder, ordered: boolean, cause: Cause): OrderOutcome {
  return { order, ordered, succeeded: true, cause, dislodgedBy: null, route: [] };
}
