import { locationName, provinceOf } from '../../diplomacy/map/provinces.ts';
import { TYPE_NAMES, type Unit } from '../../diplomacy/map/unit.ts';
import { formatList } from '../../diplomacy/names.ts';
import type { Power } from '../../diplomacy/variant.ts';
import type { OrderOutcome } from '../outcome.ts';
import { type Dislodgement, POWERS } from '../position.ts';
import type { Capture, PhaseReport } from '../report.ts';
import { inPlayableSequence } from './move-sequence.ts';

/** One thing to do on the physical board. */
interface PieceTask {
  readonly kind: 'remove' | 'dislodge' | 'move' | 'build' | 'capture';
  readonly power: Power;
  /** A sentence, without the power's name. */
  readonly words: string;
}

const CLEARING: readonly PieceTask['kind'][] = ['remove', 'dislodge'];
const MARKING: readonly PieceTask['kind'][] = ['build', 'capture'];

/** In an order that can be followed with real pieces: what makes room comes first. */
export function piecesToMove({ dislodgements, outcomes, captures }: PhaseReport): PieceTask[] {
  const tasks = [
    ...dislodgements.map(dislodgeTask),
    ...outcomes.flatMap(adjustmentTasks),
    ...captures.map(captureTask),
  ].sort((a, b) => POWERS.indexOf(a.power) - POWERS.indexOf(b.power));
  const ofKind = (kind: PieceTask['kind']): PieceTask[] => tasks.filter((task) => task.kind === kind);
  return [...CLEARING.flatMap(ofKind), ...moveTasks(outcomes), ...MARKING.flatMap(ofKind)];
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

function adjustmentTasks({ order, succeeded, ordered }: OrderOutcome): PieceTask[] {
  const { unit } = order;
  const { power } = unit;
  if (order.kind === 'disband' || (order.kind === 'retreat' && !succeeded)) {
    const which =
      order.kind === 'retreat' ? ', whose retreat failed' : ordered ? '' : ', for want of an order';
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
  return [];
}

function moveTasks(outcomes: readonly OrderOutcome[]): PieceTask[] {
  const moves = outcomes.flatMap(({ order, succeeded }) => {
    if (!succeeded || (order.kind !== 'move' && order.kind !== 'retreat')) return [];
    const { unit, to } = order;
    const words = `${order.kind === 'move' ? 'Move' : 'Retreat'} ${piece(unit)} to ${locationName(to)}.`;
    return [{ power: unit.power, from: provinceOf(unit.location), to: provinceOf(to), words }];
  });
  return inPlayableSequence(moves).map(({ power, words }) => ({ kind: 'move', power, words }));
}

function captureTask({ centre, by }: Capture): PieceTask {
  return { kind: 'capture', power: by, words: `Mark ${locationName(centre)} as taken.` };
}
