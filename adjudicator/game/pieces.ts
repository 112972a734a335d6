import { locationName, provinceOf } from '../../diplomacy/map/provinces.ts';
import { unitName } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { anyOf, type Message, say } from '../../words/message.ts';
import type { OrderOutcome } from '../outcome.ts';
import { type Dislodgement, POWERS } from '../position.ts';
import type { Capture, PhaseReport } from '../report.ts';
import { inPlayableSequence } from './move-sequence.ts';

/** One thing to do on the physical board. */
interface PieceTask {
  readonly kind: 'remove' | 'dislodge' | 'move' | 'build' | 'capture';
  readonly power: Power;
  /** A sentence, without the power's name. */
  readonly words: Message;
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

function dislodgeTask({ unit, retreats }: Dislodgement): PieceTask {
  const { power } = unit;
  if (retreats.length === 0)
    return {
      kind: 'remove',
      power,
      words: say('Remove {unit}. It cannot retreat.', { unit: unitName(unit) }),
    };
  const places = anyOf(retreats.map(locationName));
  return {
    kind: 'dislodge',
    power,
    words: say('Turn over {unit}. It may retreat to {places}.', { unit: unitName(unit), places }),
  };
}

function adjustmentTasks({ order, succeeded, ordered }: OrderOutcome): PieceTask[] {
  const { unit } = order;
  const task = (kind: PieceTask['kind'], words: Message): PieceTask[] => [{ kind, power: unit.power, words }];
  if (order.kind === 'retreat' && !succeeded)
    return task('remove', say('Remove {unit}. Its retreat failed.', { unit: unitName(unit) }));
  if (order.kind === 'disband')
    return task(
      'remove',
      ordered
        ? say('Remove {unit}.', { unit: unitName(unit) })
        : say('Remove {unit}. No order was given.', { unit: unitName(unit) }),
    );
  if (order.kind !== 'build') return [];
  const place = locationName(unit.location);
  return task(
    'build',
    unit.type === 'A'
      ? say('Place a new army in {place}.', { place })
      : say('Place a new fleet in {place}.', { place }),
  );
}

function moveTasks(outcomes: readonly OrderOutcome[]): PieceTask[] {
  const moves = outcomes.flatMap(({ order, succeeded }) => {
    if (!succeeded || (order.kind !== 'move' && order.kind !== 'retreat')) return [];
    const { unit, to } = order;
    const place = locationName(to);
    const words =
      order.kind === 'move'
        ? say('Move {unit} to {place}.', { unit: unitName(unit), place })
        : say('Retreat {unit} to {place}.', { unit: unitName(unit), place });
    return [{ power: unit.power, from: provinceOf(unit.location), to: provinceOf(to), words }];
  });
  return inPlayableSequence(moves).map(({ power, words }) => ({ kind: 'move', power, words }));
}

function captureTask({ centre, by }: Capture): PieceTask {
  return {
    kind: 'capture',
    power: by,
    words: say('Mark {province} as taken.', { province: locationName(centre) }),
  };
}
