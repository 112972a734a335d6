import type { UnitOrder } from '../../adjudicator/order.ts';
import type { Ownership, Position } from '../../adjudicator/position.ts';
import type { PhaseReport } from '../../adjudicator/report.ts';
import type { ProvinceId } from '../../diplomacy/map/provinces.ts';
import type { Unit } from '../../diplomacy/map/unit.ts';
import type { Words } from '../../words/message.ts';

export interface SceneOrder {
  readonly order: UnitOrder;
  /** Left out for an order not yet adjudicated. */
  readonly succeeded?: boolean;
  /** The seas that a convoyed army crosses. */
  readonly route?: readonly ProvinceId[];
}

/** What a map shows. The empty scene is the blank board. */
export interface Scene {
  /** Opens the picture's spoken description: "Fall 1901". */
  readonly title?: Words;
  readonly centres?: Ownership;
  readonly units?: readonly Unit[];
  readonly dislodged?: readonly Unit[];
  readonly orders?: readonly SceneOrder[];
}

export function sceneOfPosition({ centres, units, dislodged }: Position): Scene {
  return { centres, units, dislodged: dislodged.map(({ unit }) => unit) };
}

/** The units where they stood when the orders were given, what came of each order, and any centres taken. */
export function sceneOf({ label, before, after, outcomes, dislodgements }: PhaseReport): Scene {
  const beaten = new Set(dislodgements.map(({ unit }) => unit.province));
  return {
    title: label,
    centres: after.centres,
    units: before.units.filter(({ province }) => !beaten.has(province)),
    dislodged: [...before.dislodged, ...dislodgements].map(({ unit }) => unit),
    orders: outcomes.filter(({ order, ordered }) => ordered || order.kind !== 'hold'),
  };
}
