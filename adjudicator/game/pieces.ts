import { locationName, provinceOf } from '../../diplomacy/map/provinces.ts';
import { TYPE_NAMES, type Unit } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { anyOf, say } from '../../words/message.ts';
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
  return say('the {typeNames} in {location}', {
    typeNames: TYPE_NAMES[type],
    location: locationName(location),
  });
}

function dislodgeTask({ unit, retreats }: Dislodgement): PieceTask {
  const { power } = unit;
  if (retreats.length === 0)
    return {
      kind: 'remove',
      power,
      words: say('Remove {piece}, which has no retreat.', { piece: piece(unit) }),
    };
  const options = anyOf(retreats.map(locationName));
  return {
    kind: 'dislodge',
    power,
    words: say('Tip over {piece}, which may retreat to {options}.', { piece: piece(unit), options }),
  };
}

function adjustmentTasks({ order, succeeded, ordered }: OrderOutcome): PieceTask[] {
  const { unit } = order;
  const { power } = unit;
  if (order.kind === 'disband' || (order.kind === 'retreat' && !succeeded)) {
    const which =
      order.kind === 'retreat' ? say(', whose retreat failed') : ordered ? '' : say(', for want of an order');
    return [{ kind: 'remove', power, words: say('Remove {piece}{which}.', { piece: piece(unit), which }) }];
  }
  if (order.kind === 'build') {
    return [
      {
        kind: 'build',
        power,
        words: say('Place a new {typeNames} in {location}.', {
          typeNames: TYPE_NAMES[unit.type],
          location: locationName(unit.location),
        }),
      },
    ];
  }
  return [];
}

function moveTasks(outcomes: readonly OrderOutcome[]): PieceTask[] {
  const moves = outcomes.flatMap(({ order, succeeded }) => {
    if (!succeeded || (order.kind !== 'move' && order.kind !== 'retreat')) return [];
    const { unit, to } = order;
    const words = say('{value} {piece} to {location}.', {
      value: order.kind === 'move' ? say('Move') : say('Retreat'),
      piece: piece(unit),
      location: locationName(to),
    });
    return [{ power: unit.power, from: provinceOf(unit.location), to: provinceOf(to), words }];
  });
  return inPlayableSequence(moves).map(({ power, words }) => ({ kind: 'move', power, words }));
}

function captureTask({ centre, by }: Capture): PieceTask {
  return {
    kind: 'capture',
    power: by,
    words: say('Mark {location} as taken.', { location: locationName(centre) }),
  };
}
