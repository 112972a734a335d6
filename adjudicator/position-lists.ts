import { findProvince, locationName, type ProvinceId, provinceOf } from '../diplomacy/map/provinces.ts';
import { formatUnit, parseUnit, stepsFrom, type Unit } from '../diplomacy/map/unit.ts';
import { accept, type Checked, type Refusal, refuse } from '../diplomacy/problem.ts';
import type { ByPower, Power } from '../diplomacy/variant.ts';
import { anyOf, type Message, say } from '../words/message.ts';
import { type Dislodgement, nameOfPower, type Ownership, POWERS, type Position } from './position.ts';

export type Lists = ByPower<readonly string[]>;

/** A position as plain JSON: units such as "F stp/nc", with a star before one that is dislodged. */
export interface PositionLists {
  readonly units: Lists;
  readonly centres: Lists;
}

export function unknownPowerIn(byPower: ByPower<unknown>, field: string): Refusal | null {
  const unknown = Object.keys(byPower).find((power) => !POWERS.includes(power));
  if (unknown === undefined) return null;
  return refuse(
    'unknown-power',
    field,
    say('“{text}” is not a power. Use {powers}.', { text: unknown, powers: anyOf(POWERS) }),
  );
}

/** Nothing says how a starred unit was dislodged, so it may retreat to any empty neighbour. */
export function positionFromLists(lists: PositionLists): Checked<Position> {
  const refusal = unknownPowerIn(lists.units, 'units') ?? unknownPowerIn(lists.centres, 'centres');
  if (refusal) return refusal;
  const standing = unitsFrom(lists.units, false);
  if (!standing.ok) return standing;
  const starred = unitsFrom(lists.units, true);
  if (!starred.ok) return starred;
  const centres = ownershipFrom(lists.centres);
  if (!centres.ok) return centres;
  const units = standing.value;
  const isEmpty = (step: string): boolean => !units.some(({ province }) => province === provinceOf(step));
  const dislodged = starred.value.map(
    (unit): Dislodgement => ({ unit, from: null, retreats: stepsFrom(unit).filter(isEmpty) }),
  );
  return accept({ units, centres: centres.value, dislodged });
}

function unitsFrom(lists: Lists, dislodged: boolean): Checked<Unit[]> {
  const units = new Map<ProvinceId, Unit>();
  for (const [power, texts] of Object.entries(lists)) {
    for (const text of texts) {
      if (text.startsWith('*') !== dislodged) continue;
      const plain = dislodged ? text.slice(1) : text;
      const unit = parseUnit(power, plain);
      if (!unit)
        return refuse(
          'bad-unit',
          `units.${power}`,
          say('{power}, “{text}”: {fault}', { power: nameOfPower(power), text, fault: unitFault(plain) }),
        );
      if (units.has(unit.province)) {
        return refuse(
          'shared-province',
          `units.${power}`,
          say('Two units are in {province}. Remove one.', { province: locationName(unit.province) }),
        );
      }
      units.set(unit.province, unit);
    }
  }
  return accept([...units.values()]);
}

function unitFault(text: string): Message {
  const found = /^[AF] /i.test(text) ? findProvince(text.slice(2, 5).toLowerCase()) : undefined;
  const notAUnit = say('This is not a unit. Write it like “A par” or “F stp/nc”.');
  if (!found) return notAUnit;
  const { id, kind, coasts } = found;
  const province = locationName(id);
  if (/^A/i.test(text))
    return kind === 'sea'
      ? say('{province} is a sea. Make the unit a fleet, or move it.', { province })
      : notAUnit;
  if (kind === 'land') return say('{province} is inland. Make the unit an army, or move it.', { province });
  if (coasts.length === 0) return notAUnit;
  return say('The fleet needs a coast. Write {units}.', {
    units: anyOf(coasts.map((coast) => `F ${id}/${coast}`)),
  });
}

function ownershipFrom(lists: Lists): Checked<Ownership> {
  const owners: Record<ProvinceId, Power> = {};
  for (const [power, texts] of Object.entries(lists)) {
    for (const text of texts) {
      const province = findProvince(text.toLowerCase());
      const field = `centres.${power}`;
      if (!province?.centre) {
        return refuse(
          'bad-centre',
          field,
          say('“{text}” is not a supply centre. Remove it from the centres of {power}.', {
            text: province ? locationName(province.id) : text,
            power: nameOfPower(power),
          }),
        );
      }
      const owner = owners[province.id];
      if (owner && owner !== power) {
        return refuse(
          'shared-centre',
          field,
          say('{province} is listed for both {first} and {second}. Give it one owner.', {
            province: locationName(province.id),
            first: nameOfPower(owner),
            second: nameOfPower(power),
          }),
        );
      }
      owners[province.id] = power;
    }
  }
  return accept(owners);
}

/** Powers with nothing are left out, here and in the other lists. */
export function listUnits(units: readonly Unit[], format: (unit: Unit) => string = formatUnit): Lists {
  const lists: Record<Power, string[]> = {};
  for (const power of POWERS) {
    const own = units.filter((unit) => unit.power === power);
    if (own.length > 0) lists[power] = own.sort((a, b) => (a.province < b.province ? -1 : 1)).map(format);
  }
  return lists;
}

export function listCentres(centres: Ownership): Lists {
  const owned = Object.keys(centres).sort();
  const lists: Record<Power, string[]> = {};
  for (const power of POWERS) {
    const own = owned.filter((centre) => centres[centre] === power);
    if (own.length > 0) lists[power] = own;
  }
  return lists;
}

export function listPosition({ units, dislodged, centres }: Position): PositionLists {
  const starred = dislodged.map(({ unit }) => unit);
  const format = (unit: Unit): string => `${starred.includes(unit) ? '*' : ''}${formatUnit(unit)}`;
  return { units: listUnits([...units, ...starred], format), centres: listCentres(centres) };
}
