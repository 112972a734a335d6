import {
  type Location,
  locationName,
  type ProvinceId,
  provinceAt,
  provinceOf,
} from '../../diplomacy/map/provinces.ts';
import { stepsFrom, type Unit, unitLabel } from '../../diplomacy/map/unit.ts';
import { say } from '../../words/message.ts';
import type { Convoy, Move, Order, Support } from '../order.ts';
import type { PhaseKind } from '../phase.ts';
import type { Position } from '../position.ts';
import { adjustmentFault } from './adjustments.ts';
import { possibleRoutes } from './convoy-routes.ts';
import { retreatFault } from './retreats.ts';

/**
 * Why no other orders could make this one work on this board, or null if it is legal.
 * The units that it names are taken to exist.
 */
export function faultIn(order: Order, position: Position, phase: PhaseKind): string | null {
  if (phase === 'retreats') return retreatFault(order, position);
  if (phase === 'adjustments') return adjustmentFault(order, position);
  switch (order.kind) {
    case 'hold':
      return null;
    case 'move':
      return moveFault(order, position);
    case 'support':
      return supportFault(order, position);
    case 'convoy':
      return convoyFault(order, position);
    default:
      return say('In a movement phase a unit may only hold, move, support or convoy.');
  }
}

/** Whether the unit could move to some coast of the province without a convoy. */
export function borders(unit: Unit, province: ProvinceId): boolean {
  return stepsFrom(unit).some((step) => step.startsWith(province));
}

function moveFault({ unit, to, viaConvoy }: Move, position: Position): string | null {
  if (!viaConvoy && stepsFrom(unit).includes(to)) return null;
  if (unit.type === 'F') return viaConvoy ? say('Only an army can be convoyed.') : outOfReach(unit, to);
  if (possibleRoutes(position, unit.province, provinceOf(to)).length > 0) return null;
  if (!stepsFrom(unit).includes(to)) return outOfReach(unit, to);
  return say('No fleets at sea could carry {unit} to {location}.', {
    unit: unitLabel(unit),
    location: locationName(to),
  });
}

function outOfReach(unit: Unit, to: Location): string {
  const { id, name, kind } = provinceAt(to);
  if (id === unit.province) return say('{unit} cannot move to its own province.', { unit: unitLabel(unit) });
  if (unit.type === 'A' && kind === 'sea') return say('An army cannot enter {name}.', { name });
  if (unit.type === 'F' && kind === 'land')
    return say('A fleet cannot enter {name}, which is inland.', { name });
  const isOverseas = unit.type === 'A' && kind === 'coast' && provinceAt(unit.province).kind === 'coast';
  const bySea = isOverseas ? say(', and no fleets at sea could carry it there') : '';
  return say('{unit} cannot reach {location}{bySea}.', {
    unit: unitLabel(unit),
    location: locationName(to),
    bySea,
  });
}

function supportFault({ unit, target, to }: Support, position: Position): string | null {
  if (target.province === unit.province) return say('A unit cannot support itself.');
  const province = provinceOf(to ?? target.province);
  if (province === unit.province) return say('A unit cannot support a move into its own province.');
  if (!borders(unit, province)) {
    return say('{unit} cannot move to {location}, so it cannot give support there.', {
      unit: unitLabel(unit),
      location: locationName(province),
    });
  }
  if (to === null) return null;
  if (to === province ? borders(target, province) : stepsFrom(target).includes(to)) return null;
  const routes = target.type === 'A' ? possibleRoutes(position, target.province, province) : [];
  if (routes.length === 0) return outOfReach(target, to);
  if (routes.some((route) => !route.includes(unit.province))) return null;
  return say('{unit} would have to convoy that move, so it cannot also support it.', {
    unit: unitLabel(unit),
  });
}

function convoyFault({ unit, target, to }: Convoy, position: Position): string | null {
  if (provinceAt(unit.province).kind !== 'sea') return say('Only a fleet at sea can convoy.');
  if (target.type === 'F') return say('Only an army can be convoyed.');
  const routes = possibleRoutes(position, target.province, to);
  if (routes.some((route) => route.includes(unit.province))) return null;
  return say('No convoy from {location} to {location2} could need {unit}.', {
    location: locationName(target.province),
    location2: locationName(to),
    unit: unitLabel(unit),
  });
}
