import { locationName } from '../../diplomacy/map/provinces.ts';
import { TYPE_NAMES, type Unit } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { formatList } from '../../diplomacy/wording.ts';
import type { OrderOutcome } from '../outcome.ts';
import { type Dislodgement, POWERS } from '../position.ts';
import type { Capture, PhaseReport } from '../report.ts';

/** One thing to do on the physical board. */
export interface PieceTask {
  readonly kind: 'remove' | 'dislodge' | 'move' | 'build' | 'capture';
  readonly power: Power;
  /** A sentence, without the power's name. */
  readonly words: string;
}

const SEQUENCE: readonly PieceTask['kind'][] = ['remove', 'dislodge', 'move', 'build', 'capture'];

/** What makes room comes first; after that, power by power. */
export function piecesToMove({ dislodgements, outcomes, captures }: PhaseReport): PieceTask[] {
  return [
    ...dislodgements.map(dislodgeTask),
    ...outcomes.flatMap(orderTasks),
    ...captures.map(captureTask),
  ].sort(
    (a, b) =>
      SEQUENCE.indexOf(a.kind) - SEQUENCE.indexOf(b.kind) ||
      POWERS.indexOf(a.power) - POWERS.indexOf(b.power),
  );
}

function piece({ type, location }: Unit): string {
  return `the ${TYPE_NAMES[type]} in ${locationName(location)}`;
}

function dislodgeTask({ unit, retreats }: Dislodgement): PieceTask {
  const { power } = unit;
  if (retreats.length === 0)
    return { kind: 'remove', power, words: `Remove ${piece(unit)}, which has no retreat.` };
  const options = formatList(retreats.map(locationName), 'or');
  return { kind: 'dislodge', power, words: `Tip over ${piece(unit)}, which may retreat to ${options}.` };
}

function orderTasks({ order, succeeded }: OrderOutcome): PieceTask[] {
  const { unit } = order;
  const { power } = unit;
  if (order.kind === 'disband' || (order.kind === 'retreat' && !succeeded)) {
    const which = order.kind === 'retreat' ? ', whose retreat failed' : '';
    return [{ kind: 'remove', power, words: `Remove ${piece(unit)}${which}.` }];
  }
  if (order.kind === 'build') {
    return [
      {
        kind: 'build',
        power,
        words: `Place a new ${TYPE_NAMES[unit.type]} in ${locationName(unit.location)}.`,
      },
    ];
  }
  if (!succeeded || (order.kind !== 'move' && order.kind !== 'retreat')) return [];
  const verb = order.kind === 'move' ? 'Move' : 'Retreat';
  return [{ kind: 'move', power, words: `${verb} ${piece(unit)} to ${locationName(order.to)}.` }];
}

function captureTask({ centre, by }: Capture): PieceTask {
  return { kind: 'capture', power: by, words: `Mark ${locationName(centre)} as taken.` };
}
