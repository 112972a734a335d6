import {
  type Location,
  locationName,
  type ProvinceId,
  provinceAt,
  provinceOf,
} from '../../diplomacy/map/provinces.ts';
import { stepsFrom, type Unit, unitName } from '../../diplomacy/map/unit.ts';
import { capitalised, type Message, say, sentences } from '../../words/message.ts';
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
export function faultIn(order: Order, position: Position, phase: PhaseKind): Message | null {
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

function moveFault({ unit, to, viaConvoy }: Move, position: Position): Message | null {
  if (!viaConvoy && stepsFrom(unit).includes(to)) return null;
  if (unit.type === 'F') return viaConvoy ? say('Only an army can be convoyed.') : outOfReach(unit, to);
  if (possibleRoutes(position, unit.province, provinceOf(to)).length > 0) return null;
  if (!stepsFrom(unit).includes(to)) return outOfReach(unit, to);
  return say('No fleets at sea could carry {unit} to {place}.', {
    unit: unitName(unit),
    place: locationName(to),
  });
}

function outOfReach(unit: Unit, to: Location): Message {
  const { id, kind } = provinceAt(to);
  const province = locationName(id);
  if (id === unit.province)
    return say('{unit} cannot move to its own province.', { unit: capitalised(unitName(unit)) });
  if (unit.type === 'A' && kind === 'sea') return say('An army cannot enter {province}.', { province });
  if (unit.type === 'F' && kind === 'land')
    return say('A fleet cannot enter {province}, which is inland.', { province });
  const isOverseas = unit.type === 'A' && kind === 'coast' && provinceAt(unit.province).kind === 'coast';
  return sentences(
    say('{unit} cannot reach {place}.', { unit: capitalised(unitName(unit)), place: locationName(to) }),
    isOverseas && say('No fleets at sea could carry it there.'),
  );
}

function supportFault({ unit, target, to }: Support, position: Position): Message | null {
  if (target.province === unit.province) return say('A unit cannot support itself.');
  const province = provinceOf(to ?? target.province);
  if (province === unit.province) return say('A unit cannot support a move into its own province.');
  if (!borders(unit, province)) {
    return say('{unit} cannot move to {place}, so it cannot give support there.', {
      unit: capitalised(unitName(unit)),
      place: locationName(province),
    });
  }
  if (to === null) return null;
  if (to === province ? borders(target, province) : stepsFrom(target).includes(to)) return null;
  const routes = target.type === 'A' ? possibleRoutes(position, target.province, province) : [];
  if (routes.length === 0) return outOfReach(target, to);
  if (routes.some((route) => !route.includes(unit.province))) return null;
  return say('{unit} would have to convoy that move, so it cannot also support it.', {
    unit: capitalised(unitName(unit)),
  });
}

function convoyFault({ unit, target, to }: Convoy, position: Position): Message | null {
  if (provinceAt(unit.province).kind !== 'sea') return say('Only a fleet at sea can convoy.');
  if (target.type === 'F') return say('Only an army can be convoyed.');
  const routes = possibleRoutes(position, target.province, to);
  if (routes.some((route) => route.includes(unit.province))) return null;
  return say('No convoy from {from} to {to} needs {unit}.', {
    from: locationName(target.province),
    to: locationName(to),
    unit: unitName(unit),
  });
}
