import {
  fleetLocations,
  HOME_CENTRES,
  locationName,
  type Province,
  provinceAt,
} from '../diplomacy/map/provinces.ts';
import { formatUnit, type Unit, type UnitType, unitAt } from '../diplomacy/map/unit.ts';
import { accept, type Checked, type Problem, problem, refuse } from '../diplomacy/problem.ts';
import type { ByPower, Power } from '../diplomacy/variant.ts';
import { allOf, anyOf, type Message, say, sentences } from '../words/message.ts';
import { type Notation, SAMPLE_ORDERS } from './notation.ts';
import { centresOf, nameOfPower, POWERS, type Position, unitsOf } from './position.ts';
import {
  type Lists,
  listUnits,
  type PositionLists,
  positionFromLists,
  unknownPowerIn,
} from './position-lists.ts';
import type { Mention } from './reader/clause.ts';
import { type Lexicon, lexiconFor } from './reader/lexicon.ts';
import { isPlace, type Place, tokensOf } from './reader/tokens.ts';

/** A position as someone types it: "A Par, F Stp/nc" and "Par, Brest" for each power. */
interface PositionText {
  readonly units: ByPower<string>;
  readonly centres: ByPower<string>;
}

const LONGEST_LIST = 1000;

/** Problems name their field, such as `units.france`. A star marks a dislodged unit. */
export function parsePosition(text: PositionText, language?: string): Checked<PositionLists> {
  const lexicon = lexiconFor(language);
  const units = parseLists(text.units, 'units', (list, power) => parseUnits(list, power, lexicon));
  if (!units.ok) return units;
  const centres = parseLists(text.centres, 'centres', (list, power) =>
    parseCentres(list, `centres.${power}`, lexicon),
  );
  if (!centres.ok) return centres;
  const lists = { units: units.value, centres: centres.value };
  const position = positionFromLists(lists);
  return position.ok ? accept(lists) : position;
}

export function formatPosition(position: Position, notation: Notation): PositionText {
  const standing = listUnits(position.units, notation.unit);
  const dislodged = listUnits(
    position.dislodged.map(({ unit }) => unit),
    (unit) => `*${notation.unit(unit)}`,
  );
  const each = (items: (power: Power) => string[]): ByPower<string> =>
    Object.fromEntries(POWERS.map((power) => [power, items(power).join(', ')]));
  return {
    units: each((power) => [...(standing[power] ?? []), ...(dislodged[power] ?? [])]),
    centres: each((power) => centresOf(position, power).map(notation.place)),
  };
}

/** What looks like a slip in a possible position. */
export function positionWarnings(position: Position, isWinter: boolean): Problem[] {
  return POWERS.flatMap((power) => {
    const warnings: Problem[] = [];
    const unowned = (HOME_CENTRES[power] ?? []).filter((centre) => !position.centres[centre]);
    if (unowned.length > 0) {
      const message = say('Nobody owns {provinces}, but a home centre is never neutral. Check the centres.', {
        provinces: allOf(unowned.map(locationName)),
      });
      warnings.push(problem('neutral-home', `centres.${power}`, message));
    }
    const [units, centres] = [unitsOf(position, power).length, centresOf(position, power).length];
    if (!isWinter && units > centres) {
      const message = say(
        '{power} has {units, plural, one {# unit} other {# units}} but {centres, plural, one {# centre} other {# centres}}. Check both.',
        { power: nameOfPower(power), units, centres },
      );
      warnings.push(problem('too-many-units', `units.${power}`, message));
    }
    return warnings;
  });
}

function parseLists(
  texts: ByPower<string>,
  part: string,
  parse: (text: string, power: Power) => Checked<string[]>,
): Checked<Lists> {
  const refusal = unknownPowerIn(texts, part);
  if (refusal) return refusal;
  const lists: Record<Power, string[]> = {};
  for (const [power, text] of Object.entries(texts)) {
    const field = `${part}.${power}`;
    if (text.length > LONGEST_LIST)
      return refuse(
        'too-long',
        field,
        say('This list is longer than {most} characters. Shorten it.', { most: LONGEST_LIST }),
      );
    const list = parse(text, power);
    if (!list.ok) return list;
    if (list.value.length > 0) lists[power] = list.value;
  }
  return accept(lists);
}

function itemsIn(text: string, lexicon: Lexicon): string[] {
  return text.split(/[,;\n]|(?=\*)/).filter((item) => !lexicon.patterns.none.test(item));
}

function parseUnits(text: string, power: Power, lexicon: Lexicon): Checked<string[]> {
  const field = `units.${power}`;
  const { notation } = lexicon;
  const units: string[] = [];
  for (const item of itemsIn(text, lexicon)) {
    let star = item.startsWith('*') ? '*' : '';
    let type: UnitType | null = null;
    for (const token of tokensOf(item, lexicon)) {
      if (token.kind === 'type') type = token.type;
      if (!isPlace(token)) continue;
      const choices = asWeWrite(unitChoices({ type, power: null, place: token }, power), token, lexicon);
      const [unit, other] = choices;
      if (!unit || other) return refuse('bad-unit', field, whyNoUnit(type, token, choices, notation));
      units.push(`${star}${formatUnit(unit)}`);
      [star, type] = ['', null];
    }
    if (type)
      return refuse(
        'bad-unit',
        field,
        say('“{text}” has a unit type with no province after it. Write it like “{example}”.', {
          text: item.trim(),
          example: notation.unit(SAMPLE_ORDERS.hold.unit),
        }),
      );
  }
  return accept(units);
}

function likeliest({ candidates }: Place, fits: (province: Province) => boolean): Province[] {
  const fitting = candidates.filter(({ province }) => fits(provinceAt(province)));
  const least = Math.min(...fitting.map(({ distance }) => distance));
  return fitting.filter(({ distance }) => distance === least).map(({ province }) => provinceAt(province));
}

/** The units that a mention could be on an empty board. */
export function unitChoices({ type, place }: Mention, power: Power): Unit[] {
  if (!place) return [];
  const choicesIn = (province: Province): Unit[] => {
    const hasCoast = place.coast !== null && province.coasts.length > 0;
    const isArmy = province.kind !== 'sea' && (type === 'A' || (type === null && !hasCoast));
    const berths =
      type === 'A'
        ? []
        : fleetLocations(province).filter((at) => !hasCoast || at.endsWith(`/${place.coast}`));
    return [
      ...(isArmy ? [unitAt(power, 'A', province.id)] : []),
      ...berths.map((location) => unitAt(power, 'F', location)),
    ];
  };
  return likeliest(place, (province) => choicesIn(province).length > 0).flatMap(choicesIn);
}

/** Of units of one type, the one that Topboard writes in this way: in French, "A Gal" is in Galicia and not in Wales. */
export function asWeWrite(units: readonly Unit[], { written }: Place, lexicon: Lexicon): readonly Unit[] {
  const usual = units.filter(({ province }) => province === lexicon.abbreviations.get(written));
  return usual.length > 0 && units.every(({ type }) => type === usual[0]?.type) ? usual : units;
}

function whyNoUnit(
  type: UnitType | null,
  { written, candidates, coast }: Place,
  choices: readonly Unit[],
  notation: Notation,
): Message {
  const [first] = candidates;
  if (!first)
    return sentences(
      say('“{written}” is not like the name of any province.', { written }),
      say('Check the spelling.'),
    );
  if (choices.length > 1)
    return say('“{written}” could be {units}. Write the one that you mean.', {
      written,
      units: anyOf(choices.map(notation.unit)),
    });
  const province = locationName(first.province);
  if (coast && provinceAt(first.province).kind === 'coast')
    return sentences(say('{province} has no such coast.', { province }), say('Check the coast.'));
  const cause =
    type === 'A'
      ? say('An army cannot stand in {province}.', { province })
      : say('A fleet cannot stand in {province}.', { province });
  return sentences(cause, say('Check the type and the province.'));
}

function parseCentres(text: string, field: string, lexicon: Lexicon): Checked<string[]> {
  const centres = new Set<string>();
  for (const place of itemsIn(text, lexicon)
    .flatMap((item) => tokensOf(item, lexicon))
    .filter(isPlace)) {
    const [centre, ...others] = likeliest(place, (province) => province.centre);
    if (!centre)
      return refuse(
        'bad-centre',
        field,
        say('“{written}” is not a supply centre. Check the name, or remove it.', { written: place.written }),
      );
    if (others.length > 0) {
      const provinces = anyOf([centre, ...others].map(({ id }) => locationName(id)));
      return refuse(
        'bad-centre',
        field,
        say('“{written}” could be {provinces}. Write it in full.', { written: place.written, provinces }),
      );
    }
    centres.add(centre.id);
  }
  return accept([...centres]);
}
