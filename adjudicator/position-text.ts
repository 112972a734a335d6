import {
  fleetLocations,
  HOME_CENTRES,
  locationName,
  type Province,
  provinceAt,
  shortName,
} from '../diplomacy/map/provinces.ts';
import { type UnitType, unitLabel } from '../diplomacy/map/unit.ts';
import { accept, type Checked, type Problem, problem, refuse } from '../diplomacy/problem.ts';
import type { ByPower, Power } from '../diplomacy/variant.ts';
import { centresOf, nameOfPower, POWERS, type Position, unitsOf } from './position.ts';
import {
  type Lists,
  listUnits,
  type PositionLists,
  positionFromLists,
  unknownPowerIn,
} from './position-lists.ts';
import type { Mention } from './reader/clause.ts';
import { isPlace, type Place, tokensOf } from './reader/tokens.ts';

/** A position as someone types it: "A Par, F Stp/nc" and "Par, Brest" for each power. */
interface PositionText {
  readonly units: ByPower<string>;
  readonly centres: ByPower<string>;
}

const LONGEST_LIST = 1000;

/** Problems name their field, such as `units.france`. A star marks a dislodged unit. */
export function parsePosition(text: PositionText): Checked<PositionLists> {
  const units = parseLists(text.units, 'units', parseUnits);
  if (!units.ok) return units;
  const centres = parseLists(text.centres, 'centres', parseCentres);
  if (!centres.ok) return centres;
  const lists = { units: units.value, centres: centres.value };
  const position = positionFromLists(lists);
  return position.ok ? accept(lists) : position;
}

export function formatPosition(position: Position): PositionText {
  const standing = listUnits(position.units, unitLabel);
  const dislodged = listUnits(
    position.dislodged.map(({ unit }) => unit),
    (unit) => `*${unitLabel(unit)}`,
  );
  const each = (items: (power: Power) => string[]): ByPower<string> =>
    Object.fromEntries(POWERS.map((power) => [power, items(power).join(', ')]));
  return {
    units: each((power) => [...(standing[power] ?? []), ...(dislodged[power] ?? [])]),
    centres: each((power) => centresOf(position, power).map(shortName)),
  };
}

/** What looks like a slip in a possible position. */
export function positionWarnings(position: Position, isWinter: boolean): Problem[] {
  return POWERS.flatMap((power) => {
    const warnings: Problem[] = [];
    const unowned = (HOME_CENTRES[power] ?? []).filter((centre) => !position.centres[centre]);
    if (unowned.length > 0) {
      const message = `Nobody owns ${formatList(unowned.map(locationName))}, though a home centre is never neutral. Check the centres.`;
      warnings.push(problem('neutral-home', `centres.${power}`, message));
    }
    const [units, centres] = [unitsOf(position, power).length, centresOf(position, power).length];
    if (!isWinter && units > centres) {
      const message = `${nameOfPower(power)} has ${formatCount(units, 'unit')} but ${formatCount(centres, 'centre')}. Check both.`;
      warnings.push(problem('too-many-units', `units.${power}`, message));
    }
    return warnings;
  });
}

function parseLists(
  texts: ByPower<string>,
  part: string,
  parse: (text: string, field: string) => Checked<string[]>,
): Checked<Lists> {
  const refusal = unknownPowerIn(texts, part);
  if (refusal) return refusal;
  const lists: Record<Power, string[]> = {};
  for (const [power, text] of Object.entries(texts)) {
    const field = `${part}.${power}`;
    if (text.length > LONGEST_LIST)
      return refuse('too-long', field, `This list is over ${LONGEST_LIST} characters. Shorten it.`);
    const list = parse(text, field);
    if (!list.ok) return list;
    if (list.value.length > 0) lists[power] = list.value;
  }
  return accept(lists);
}

function itemsIn(text: string): string[] {
  return text.split(/[,;\n]|(?=\*)/).filter((item) => !/^\s*(?:none|nil)\s*$/i.test(item));
}

function parseUnits(text: string, field: string): Checked<string[]> {
  const units: string[] = [];
  for (const item of itemsIn(text)) {
    let star = item.startsWith('*') ? '*' : '';
    let type: UnitType | null = null;
    for (const token of tokensOf(item)) {
      if (token.kind === 'type') type = token.type;
      if (!isPlace(token)) continue;
      const choices = unitChoices({ type, power: null, place: token });
      if (choices.length !== 1) return refuse('bad-unit', field, whyNoUnit(type, token, choices));
      units.push(`${star}${choices[0]}`);
      [star, type] = ['', null];
    }
    if (type)
      return refuse(
        'bad-unit',
        field,
        `“${item.trim()}” has a unit type with no province after it. Write it like “A Par”.`,
      );
  }
  return accept(units);
}

function likeliest({ candidates }: Place, fits: (province: Province) => boolean): Province[] {
  const fitting = candidates.filter(({ province }) => fits(provinceAt(province)));
  const least = Math.min(...fitting.map(({ distance }) => distance));
  return fitting.filter(({ distance }) => distance === least).map(({ province }) => provinceAt(province));
}

/** The units, in standard form, that a mention could be on an empty board. */
export function unitChoices({ type, place }: Mention): string[] {
  if (!place) return [];
  const choicesIn = (province: Province): string[] => {
    const hasCoast = place.coast !== null && province.coasts.length > 0;
    const isArmy = province.kind !== 'sea' && (type === 'A' || (type === null && !hasCoast));
    const berths =
      type === 'A'
        ? []
        : fleetLocations(province).filter((at) => !hasCoast || at.endsWith(`/${place.coast}`));
    return [...(isArmy ? [`A ${province.id}`] : []), ...berths.map((location) => `F ${location}`)];
  };
  return likeliest(place, (province) => choicesIn(province).length > 0).flatMap(choicesIn);
}

function whyNoUnit(
  type: UnitType | null,
  { written, candidates, coast }: Place,
  choices: readonly string[],
): string {
  const [first] = candidates;
  if (!first) return `“${written}” is not like the name of any province. Check the spelling.`;
  if (choices.length > 1) {
    const labels = choices.map((choice) => `${choice.charAt(0)} ${shortName(choice.slice(2))}`);
    return `“${written}” could be ${formatList(labels, 'or')}. Write the one that you mean.`;
  }
  const { name, kind } = provinceAt(first.province);
  if (coast && kind === 'coast') return `${name} has no such coast. Check the coast.`;
  return `${type === 'A' ? 'An army' : 'A fleet'} cannot stand in ${name}. Check the type and the province.`;
}

function parseCentres(text: string, field: string): Checked<string[]> {
  const centres = new Set<string>();
  for (const place of itemsIn(text).flatMap(tokensOf).filter(isPlace)) {
    const [centre, ...others] = likeliest(place, (province) => province.centre);
    if (!centre)
      return refuse(
        'bad-centre',
        field,
        `“${place.written}” is not a supply centre. Check the name, or remove it.`,
      );
    if (others.length > 0) {
      const names = formatList(
        [centre, ...others].map(({ name }) => name),
        'or',
      );
      return refuse('bad-centre', field, `“${place.written}” could be ${names}. Write it in full.`);
    }
    centres.add(centre.id);
  }
  return accept([...centres]);
}
