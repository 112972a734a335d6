// Invented games, written as other programs save them.
import { formatOrder } from '../../adjudicator/order.ts';
import { formatPhase } from '../../adjudicator/phase.ts';
import { listPosition } from '../../adjudicator/position-lists.ts';
import type { PhaseReport } from '../../adjudicator/report.ts';
import { provinceOf } from '../../diplomacy/map/provinces.ts';

type Lists = Readonly<Record<string, readonly string[] | undefined>>;

const shouted = (lists: Lists) =>
  JSON.parse(JSON.stringify(lists).replaceAll('via convoy', 'via').toUpperCase());

export function pythonPhase(name: string, units: Lists, centres: Lists, orders: Lists = {}, note = '') {
  return { name, state: { units: shouted(units), centers: shouted(centres), note }, orders: shouted(orders) };
}

export function pythonGame(phases: readonly object[], id = 'invented') {
  return `${JSON.stringify({ id, map: 'standard', phases })}\n`;
}

export function pythonPhaseOf({ phase, before, outcomes }: PhaseReport) {
  const { units, centres } = listPosition(before);
  const orders: Record<string, string[]> = {};
  for (const { order } of outcomes)
    if (order.kind !== 'waive')
      orders[order.unit.power] = [...(orders[order.unit.power] ?? []), formatOrder(order)];
  return pythonPhase(formatPhase(phase), units, centres, orders);
}

export function seasonPage(season: string, units: object, orders: object, owners: object) {
  const scripts = Object.entries({ territories: owners, unitsByPlayer: units, orders }).map(
    ([name, value]) => `  var ${name} = ${JSON.stringify(value)};`,
  );
  return `<meta property="og:title" content="Invented (${season})">\n<script>\n${scripts.join('\n')}\n</script>`;
}

function theirOrder(order) {
  const [to, coast] = (order.to ?? '').split('/');
  switch (order.kind) {
    case 'move':
    case 'retreat':
      return { type: 'MOVE', to, to_coast: coast };
    case 'support':
    case 'convoy':
      return { type: order.kind.toUpperCase(), from: order.target.province, to: to || undefined };
    default:
      return {
        type: order.kind.toUpperCase(),
        unit_type: order.unit.type,
        coast: order.unit.location.split('/')[1],
      };
  }
}

/** A season's page, with its retreats if they are given. */
export function pageOf({ phase, before, outcomes }: PhaseReport, retreats?: PhaseReport) {
  const units = {};
  for (const { power, type, location } of before.units)
    units[power] = { ...units[power], [provinceOf(location)]: { type, coast: location.split('/')[1] } };
  const orders = {};
  for (const { order } of outcomes) {
    if (order.kind === 'waive') continue;
    const { power, province } = order.unit;
    const retreat = retreats?.outcomes.find((other) => other.order.unit.province === province)?.order;
    const given = { ...theirOrder(order), result: 'PLAYED', retreat: retreat && theirOrder(retreat) };
    orders[power] = { ...orders[power], [province]: given };
  }
  return seasonPage(`${phase.season} ${phase.year}`, units, orders, before.centres);
}
