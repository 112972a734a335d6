// Says where a game adjudicated elsewhere parts from our adjudication, by naming the orders.

import { locationName, type ProvinceId, provinceOf } from '../../diplomacy/map/provinces.ts';
import type { Unit } from '../../diplomacy/map/unit.ts';
import { type Problem, problem } from '../../diplomacy/problem.ts';
import { allOf, asSentence, type Message, say, sentences } from '../../words/message.ts';
import { ENGLISH_ORDERS } from '../languages/english.ts';
import { notationFor } from '../notation.ts';
import { type OrderResult, resultsFor } from '../outcome-words.ts';
import { phaseLabel } from '../phase.ts';
import { nameOfPower, occupants, POWERS, type Position } from '../position.ts';
import type { PhaseReport } from '../report.ts';
import { ordersOf, type SourcePhase } from './source-phase.ts';

const ADD_NEXT_SEASON = say('To follow the source, add the page of the next season.');

/** Dislodged units are left out, as sources differ on whether to list them. */
export function differingUnits(ours: Position, theirs: Position): ProvinceId[] {
  const [here, there] = [occupants(ours), occupants(theirs)];
  const spelt = (unit: Unit | undefined): string => `${unit?.power} ${unit?.type} ${unit?.location}`;
  return [...new Set([...here.keys(), ...there.keys()])]
    .filter((province) => spelt(here.get(province)) !== spelt(there.get(province)))
    .sort();
}

export function differingCentres(ours: Position, theirs: Position): ProvinceId[] {
  return Object.keys({ ...ours.centres, ...theirs.centres })
    .filter((centre) => ours.centres[centre] !== theirs.centres[centre])
    .sort();
}

/** The orders that could have put other units in these provinces. */
export function ordersAffecting(report: PhaseReport, provinces: readonly ProvinceId[]): Message[] {
  return named(report, (result) => provincesOf(result).some((province) => provinces.includes(province)));
}

/** The moves to a province that the source gives to another power. No missing retreat or build explains that. */
export function contestedMoves(report: PhaseReport, theirs: Position): Message[] {
  const [here, there] = [occupants(report.after), occupants(theirs)];
  return named(report, ({ outcome }) => {
    if (outcome?.order.kind !== 'move') return false;
    const goal = provinceOf(outcome.order.to);
    return there.has(goal) && there.get(goal)?.power !== here.get(goal)?.power;
  });
}

export function positionDiffers(
  phase: Message,
  provinces: readonly ProvinceId[],
  orders: readonly Message[],
): Problem {
  const message = sentences(
    say('Before {phase}, the source differs from our adjudication in {provinces}.', {
      phase,
      provinces: allOf([...new Set(provinces)].map(locationName)),
    }),
    ...orders,
    say('The source’s position is used from there on.'),
  );
  return problem('position-set', '', message);
}

/** For a phase with no position after it, where only the source's own verdicts can be compared. */
export function verdictsDiffer(report: PhaseReport, { moved = {} }: SourcePhase): Problem[] {
  const orders = named(report, (result) => {
    const [from = ''] = provincesOf(result);
    return from in moved && moved[from] !== result.succeeded;
  });
  if (orders.length === 0) return [];
  const message = sentences(
    say('In {phase}, the source gives another result for {count, plural, one {an order} other {# orders}}.', {
      phase: report.label,
      count: orders.length,
    }),
    ...orders,
    ADD_NEXT_SEASON,
  );
  return [problem('verdict-differs', '', message)];
}

/** For a phase of the source's that our adjudication skipped. */
export function retreatsNotPlayed(source: SourcePhase): Problem[] {
  const retreats = ordersOf(source).filter((order) => order.includes(' R '));
  if (retreats.length === 0) return [];
  const message = sentences(
    say('{phase}: by our adjudication no unit could retreat, so we did not play {orders}.', {
      phase: phaseLabel(source.phase),
      orders: allOf(retreats),
    }),
    ADD_NEXT_SEASON,
  );
  return [problem('verdict-differs', '', message)];
}

function named(report: PhaseReport, isAtFault: (result: OrderResult) => boolean): Message[] {
  const notation = notationFor(ENGLISH_ORDERS.language);
  return POWERS.flatMap((power) =>
    resultsFor(report, power, notation)
      .filter(isAtFault)
      .map(({ label, words, outcome }) => {
        const line = say('Our result for “{order}” ({power}, {phase}): {result}', {
          order: label,
          power: nameOfPower(power),
          phase: report.label,
          result: words,
        });
        return outcome ? asSentence(line) : line;
      }),
  );
}

/** Where the order would take a unit from or to, its own province first. For one not followed, all that it names. */
function provincesOf({ outcome, reading }: OrderResult): ProvinceId[] {
  if (!outcome) return reading?.text.toLowerCase().match(/\b[a-z]{3}\b/g) ?? [];
  const { order } = outcome;
  if (order.kind === 'move' || order.kind === 'retreat') return [order.unit.province, provinceOf(order.to)];
  return order.kind === 'build' || order.kind === 'disband' ? [order.unit.province] : [];
}
