import { locationName } from '../diplomacy/map/provinces.ts';
import { formatUnit, parseUnit, type Unit, unitLabel } from '../diplomacy/map/unit.ts';
import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import type { ByPower, Power } from '../diplomacy/variant.ts';
import { anyOf, say } from '../words/message.ts';
import { adjudicate } from './adjudicate.ts';
import { orderLabel } from './order.ts';
import { resultsFor } from './outcome-words.ts';
import { FIRST_PHASE } from './phase.ts';
import { type Dislodgement, nameOfPower, POWERS } from './position.ts';
import { type Lists, positionFromLists, unknownPowerIn } from './position-lists.ts';
import { parsePosition, unitChoices } from './position-text.ts';
import { type Clause, parseClause } from './reader/clause.ts';
import { LONGEST_ORDER } from './reader/one-order.ts';
import { parseOrderSheet, readOrders } from './reader/read.ts';
import { tokensOf } from './reader/tokens.ts';
import type { PhaseReport } from './report.ts';
import { borders } from './rules/legality.ts';

/** Just the units in dispute, and their orders, as typed for each power. */
interface Dispute {
  readonly season: 'movement';
  readonly units: ByPower<string>;
  readonly orders: ByPower<string>;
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
  /** For the log of rulings. */
  readonly lines: readonly string[];
  readonly written: readonly WrittenOrder[];
}

/** Beside the units that are listed, each order brings the unit that it starts with. */
export function ruleOn(dispute: Dispute): Checked<Judgement> {
  const refusal = unknownPowerIn(dispute.orders, 'orders');
  if (refusal) return refusal;
  const typed = parsePosition({ units: dispute.units, centres: {} });
  if (!typed.ok) return typed;
  const units = { ...typed.value.units };
  const listed = Object.entries(units).flatMap(([power, texts]) =>
    texts.flatMap((text) => parseUnit(power, text) ?? []),
  );
  const orders: Record<Power, string[]> = {};
  for (const [power, text] of Object.entries(dispute.orders)) {
    const sheet = parseOrderSheet(text, `orders.${power}`);
    if (!sheet.ok) return sheet;
    orders[power] = sheet.value;
    const inferred = inferUnits(power, sheet.value, listed);
    if (!inferred.ok) return inferred;
    units[power] = [...(units[power] ?? []), ...inferred.value];
  }
  return judge(units, orders);
}

function judge(units: Lists, orders: Lists): Checked<Judgement> {
  if (Object.values(orders).flat().length === 0)
    return refuse('no-orders', 'orders', say('There are no orders to rule on. Write at least one.'));
  const found = positionFromLists({ units, centres: {} });
  if (!found.ok) return found;
  const position = found.value;
  const readings = Object.fromEntries(
    Object.entries(orders).map(([power, texts]) => [
      power,
      readOrders(texts, { position, phase: 'movement', power }),
    ]),
  );
  const report = { ...adjudicate({ phase: FIRST_PHASE, position }, readings), label: say('Ruling') };
  const results = POWERS.flatMap((power) =>
    resultsFor(report, power).map(({ label, words }) => `${nameOfPower(power)}: ${label}: ${words}`),
  );
  const written = POWERS.flatMap((power) =>
    (readings[power] ?? []).map(({ text, verdict, order }) => ({
      power,
      text,
      repairedTo: verdict === 'repaired' && order ? orderLabel(order) : null,
    })),
  );
  return accept({ report, written, lines: [...results, ...report.dislodgements.map(describeRetreat)] });
}

function describeRetreat({ unit, retreats }: Dislodgement): string {
  const start = `${nameOfPower(unit.power)}: ${unitLabel(unit)}`;
  if (retreats.length === 0) return say('{start} has no retreat, and is disbanded', { start });
  return say('{start} may retreat to {retreats}, unless other units close the way', {
    start,
    retreats: anyOf(retreats.map(locationName)),
  });
}

function inferUnits(power: Power, texts: readonly string[], listed: readonly Unit[]): Checked<string[]> {
  const units = new Map<string, Unit>();
  for (const text of texts) {
    const clause = parseClause(tokensOf(text.slice(0, LONGEST_ORDER)));
    const subjects =
      typeof clause === 'string' ? subjectsOfUnreadable(power, text) : subjectsOf(power, clause);
    const [unit, other] = subjects;
    const isListed = unit
      ? subjects.some(({ province }) => listed.some((one) => one.province === province))
      : listed.some((one) => one.power === power);
    if (isListed) continue;
    if (!unit || other) {
      const message = say(
        '“{text}” does not show which unit it is for. List {nameOfPower}’s units, like “A Par, F Spa/nc”.',
        { text, nameOfPower: nameOfPower(power) },
      );
      return refuse('unit-unclear', `units.${power}`, message);
    }
    if (!units.has(unit.province)) units.set(unit.province, unit);
  }
  return accept([...units.values()].map(formatUnit));
}

function subjectsOfUnreadable(power: Power, text: string): Unit[] {
  const tokens = tokensOf(text.slice(0, LONGEST_ORDER));
  const clause = parseClause(tokens.slice(0, tokens.findIndex(({ kind }) => kind === 'place') + 1));
  return typeof clause === 'string' ? [] : subjectsOf(power, clause);
}

/** Of the units that the order could start with, those that could carry it out; an army, if either type could. */
function subjectsOf(power: Power, { subject, action, to, target }: Clause): Unit[] {
  const all = unitChoices(subject).flatMap((text) => parseUnit(power, text) ?? []);
  const goals = action === 'convoy' ? [] : ((to ?? target.place)?.candidates ?? []);
  const able = all.filter((unit) => goals.some(({ province }) => borders(unit, province)));
  const left = able.length > 0 ? able : all;
  const isOneProvince = left.every(({ province }) => province === left[0]?.province);
  const armies = left.filter(({ type }) => type === 'A');
  return isOneProvince && armies.length > 0 ? armies : left;
}
