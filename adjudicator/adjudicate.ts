import type { ByPower } from '../diplomacy/variant.ts';
import type { Order } from './order.ts';
import { nextPhase, type Phase, phaseLabel } from './phase.ts';
import type { Position } from './position.ts';
import type { Reading } from './reading.ts';
import type { PhaseReport } from './report.ts';
import { hasAdjustments, resolveAdjustments } from './rules/adjustments.ts';
import { resolveMovement } from './rules/movement.ts';
import { capturesBy, ownershipAfter } from './rules/ownership.ts';
import { hasRetreats, resolveRetreats } from './rules/retreats.ts';

const RESOLVERS = { movement: resolveMovement, retreats: resolveRetreats, adjustments: resolveAdjustments };

/** A position, and the phase to be played from it. */
export interface Turn {
  readonly phase: Phase;
  readonly position: Position;
}

/** Plays one phase with orders as the reader gives them: legal, and with conflicts already settled. */
export function adjudicate({ phase, position }: Turn, readings: ByPower<readonly Reading[]>): PhaseReport {
  const orders: Order[] = [];
  for (const list of Object.values(readings)) {
    for (const { order } of list) if (order) orders.push(order);
  }
  const { units, dislodged, outcomes } = RESOLVERS[phase.kind](position, orders);
  const moved: Position = { units, dislodged, centres: position.centres };
  const endsFall = phase.season === 'fall' && hasWork({ phase, position }) && !hasRetreats(moved);
  const captures = endsFall ? capturesBy(units, position.centres) : [];
  return {
    phase,
    label: phaseLabel(phase),
    before: position,
    after: { units, dislodged, centres: ownershipAfter(captures, position.centres) },
    readings,
    outcomes,
    dislodgements: dislodged,
    endsFall,
    captures,
  };
}

export function hasWork({ phase, position }: Turn): boolean {
  if (phase.kind === 'retreats') return hasRetreats(position);
  return phase.kind === 'movement' || hasAdjustments(position);
}

/** This turn, or the first after it in which somebody has something to do. */
export function skipIdle(turn: Turn): Turn {
  if (hasWork(turn)) return turn;
  return skipIdle({ phase: nextPhase(turn.phase), position: { ...turn.position, dislodged: [] } });
}

export function turnAfter({ phase, after }: PhaseReport): Turn {
  return skipIdle({ phase: nextPhase(phase), position: after });
}
