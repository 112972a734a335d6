import { locationName } from '../diplomacy/map/provinces.ts';
import { formatUnit, parseUnit, type Unit } from '../diplomacy/map/unit.ts';
import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import type { ByPower, Power } from '../diplomacy/variant.ts';
import { anyOf, type Message, say } from '../words/message.ts';
import { adjudicate } from './adjudicate.ts';
import { type Notation, notationFor, SAMPLE_ORDERS } from './notation.ts';
import { resultsFor } from './outcome-words.ts';
import { FIRST_PHASE } from './phase.ts';
import { type Dislodgement, nameOfPower, POWERS } from './position.ts';
import { type Lists, positionFromLists, unknownPowerIn } from './position-lists.ts';
import { asWeWrite, parsePosition, unitChoices } from './position-text.ts';
import { type Clause, parseClause } from './reader/clause.ts';
import { type Lexicon, lexiconFor } from './reader/lexicon.ts';
import { LONGEST_ORDER } from './reader/one-order.ts';
import { parseOrderSheet, readOrders } from './reader/read.ts';
import { isPlace, tokensOf } from './reader/tokens.ts';
import type { PhaseReport } from './report.ts';
import { borders } from './rules/legality.ts';

/** Just the units in dispute, and their orders, as typed for each power. */
interface Dispute {
  readonly season: 'movement';
  readonly units: ByPower<string>;
  readonly orders: ByPower<string>;
  /** The default is English. */
  readonly language?: string;
}

/** An order in dispute, in its writer's own words. */
export interface WrittenOrder {
  readonly power: Power;
  readonly text: string;
  /** The order that was followed, where the words had to be repaired. */
  readonly repairedTo: string | null;
}

export interface Judgement {
  readonly report: PhaseReport;
  readonly notation: Notation;
  /** For the log of rulings. */
  readonly lines: readonly Message[];
  readonly written: readonly WrittenOrder[];
}

/** Beside the units that are listed, each order brings the unit that it starts with. */
export function ruleOn(dispute: Dispute): Checked<Judgement> {
  const refusal = unknownPowerIn(dispute.orders, 'orders');
  if (refusal) return refusal;
  const { language } = dispute;
  const typed = parsePosition({ units: dispute.units, centres: {} }, language);
  if (!typed.ok) return typed;
  const units = { ...typed.value.units };
  const listed = Object.entries(units).flatMap(([power, texts]) =>
    texts.flatMap((text) => parseUnit(power, text) ?? []),
  );
  const orders: Record<Power, string[]> = {};
  for (const [power, text] of Object.entries(dispute.orders)) {
    const sheet = parseOrderSheet(text, `orders.${power}`, language);
    if (!sheet.ok) return sheet;
    orders[power] = sheet.value;
    const inferred = inferUnits(power, sheet.value, listed, lexiconFor(language));
    if (!inferred.ok) return inferred;
    units[power] = [...(units[power] ?? []), ...inferred.value];
  }
  return judge(units, orders, notationFor(language));
}

function judge(units: Lists, orders: Lists, notation: Notation): Checked<Judgement> {
  if (Object.values(orders).flat().length === 0)
    return refuse('no-orders', 'orders', say('There are no orders to rule on. Write at least one.'));
  const found = positionFromLists({ units, centres: {} });
  if (!found.ok) return found;
  const position = found.value;
  const readings = Object.fromEntries(
    Object.entries(orders).map(([power, texts]) => [
      power,
      readOrders(texts, { position, phase: 'movement', power, language: notation.language }),
    ]),
  );
  const report = { ...adjudicate({ phase: FIRST_PHASE, position }, readings), label: say('Ruling') };
  const results = POWERS.flatMap((power) =>
    resultsFor(report, power, notation).map(({ label, words }) =>
      say('{power}: {order}: {result}', { power: nameOfPower(power), order: label, result: words }),
    ),
  );
  const written = POWERS.flatMap((power) =>
    (readings[power] ?? []).map(({ text, verdict, order }) => ({
      power,
      text,
      repairedTo: verdict === 'repaired' && order ? notation.order(order) : null,
    })),
  );
  const retreats = report.dislodgements.map((dislodgement) => describeRetreat(dislodgement, notation));
  return accept({ report, notation, written, lines: [...results, ...retreats] });
}

function describeRetreat({ unit, retreats }: Dislodgement, notation: Notation): Message {
  const power = nameOfPower(unit.power);
  return retreats.length === 0
    ? say('{power}: {unit} cannot retreat, and is disbanded', { power, unit: notation.unit(unit) })
    : say('{power}: {unit} may retreat to {places}, unless other units close the way', {
        power,
        unit: notation.unit(unit),
        places: anyOf(retreats.map(locationName)),
      });
}

function inferUnits(
  power: Power,
  texts: readonly string[],
  listed: readonly Unit[],
  lexicon: Lexicon,
): Checked<string[]> {
  const units = new Map<string, Unit>();
  for (const text of texts) {
    const clause = clauseIn(text, lexicon);
    const subjects = clause ? subjectsOf(power, clause, lexicon) : [];
    const [unit, other] = subjects;
    const isListed = unit
      ? subjects.some(({ province }) => listed.some((one) => one.province === province))
      : listed.some((one) => one.power === power);
    if (isListed) continue;
    if (!unit || other) {
      const message = say(
        '“{text}” does not show which unit it is for. List the units of {power}, like “{example}”.',
        { text, power: nameOfPower(power), example: sampleUnits(lexicon.notation) },
      );
      return refuse('unit-unclear', `units.${power}`, message);
    }
    if (!units.has(unit.province)) units.set(unit.province, unit);
  }
  return accept([...units.values()].map(formatUnit));
}

/** "A Par, F Stp/nc" */
export function sampleUnits(notation: Notation): string {
  return [SAMPLE_ORDERS.hold.unit, SAMPLE_ORDERS.build.unit].map(notation.unit).join(', ');
}

/** Of an order that cannot be read, just the unit that it starts with. */
function clauseIn(text: string, lexicon: Lexicon): Clause | null {
  const { notation } = lexicon;
  const tokens = tokensOf(text.slice(0, LONGEST_ORDER), lexicon);
  const whole = parseClause(tokens, notation);
  const clause = whole.ok ? whole : parseClause(tokens.slice(0, tokens.findIndex(isPlace) + 1), notation);
  return clause.ok ? clause.value : null;
}

/** Of the units that the order could start with, those that could carry it out; an army, if either type could. */
function subjectsOf(
  power: Power,
  { subject, action, to, target }: Clause,
  lexicon: Lexicon,
): readonly Unit[] {
  const all = unitChoices(subject, power);
  const goals = action === 'convoy' ? [] : ((to ?? target.place)?.candidates ?? []);
  const able = all.filter((unit) => goals.some(({ province }) => borders(unit, province)));
  const fitting = able.length > 0 ? able : all;
  const left = subject.place ? asWeWrite(fitting, subject.place, lexicon) : fitting;
  const isOneProvince = left.every(({ province }) => province === left[0]?.province);
  const armies = left.filter(({ type }) => type === 'A');
  return isOneProvince && armies.length > 0 ? armies : left;
}
