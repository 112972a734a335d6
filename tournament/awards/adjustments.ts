import { problem, refuse } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, unchanged, withPlayer } from '../editing.ts';
import { namedId } from '../ids.ts';
import { playerName } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Adjustment, Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { adjustmentFaults, handicapFaults, listFaults } from '../validity/scoring.ts';
import { versionOf } from '../version.ts';

interface HandicapEdit {
  readonly player: PlayerId;
  readonly handicap: number;
}

export function addAdjustment(tournament: Tournament, input: Omit<Adjustment, 'id'>): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const facts = { player: input.player, points: input.points, reason: tidyText(input.reason) };
  const adjustment = { id: namedId(tournament, 'adjustment', versionOf(facts)), ...facts };
  const adjustments = [...tournament.adjustments, adjustment];
  const refusal =
    firstRefusal(adjustmentFaults(tournament, adjustment)) ??
    firstRefusal(listFaults(adjustments, '', 'adjustments'));
  if (refusal) return refusal;
  if (facts.points === 0) {
    return refuse(
      'no-points',
      'points',
      say('0 points would change nothing. Enter a bonus such as 5, or a penalty such as -5.'),
    );
  }
  const { name } = found.value;
  if (tournament.adjustments.some(({ id: _, ...other }) => versionOf(other) === versionOf(facts))) {
    const message = say('{name} already has this one. To give it again, write a different reason.', {
      name,
    });
    return unchanged('add-adjustment', tournament, [problem('given-already', 'reason', message)]);
  }
  const values = { name, points: Math.abs(adjustment.points), reason: adjustment.reason };
  const summary =
    adjustment.points < 0
      ? say('Gave {name} a penalty of {points}: {reason}', values)
      : say('Gave {name} a bonus of {points}: {reason}', values);
  return changed('add-adjustment', summary, { ...tournament, adjustments });
}

export function removeAdjustment(tournament: Tournament, { id }: { readonly id: string }): Outcome {
  const adjustment = tournament.adjustments.find((other) => other.id === id);
  if (!adjustment) return unchanged('remove-adjustment', tournament);
  const adjustments = tournament.adjustments.filter((other) => other !== adjustment);
  const values = { points: Math.abs(adjustment.points), player: playerName(tournament, adjustment.player) };
  const summary =
    adjustment.points < 0
      ? say('Took back the penalty of {points} given to {player}', values)
      : say('Took back the bonus of {points} given to {player}', values);
  return changed('remove-adjustment', summary, { ...tournament, adjustments });
}

export function setHandicap(tournament: Tournament, { player: id, handicap }: HandicapEdit): Outcome {
  const found = needPlayer(tournament, id);
  if (!found.ok) return found;
  const player = found.value;
  const refusal = firstRefusal(handicapFaults(handicap));
  if (refusal) return refusal;
  if (handicap === player.handicap) return unchanged('set-handicap', tournament);
  const summary = say('Changed the handicap of {player} from {before} to {after}', {
    player: player.name,
    before: player.handicap,
    after: handicap,
  });
  return changed('set-handicap', summary, withPlayer(tournament, { ...player, handicap }));
}

export function describeAdjustment({ points }: Adjustment): Message {
  return points < 0 ? say('penalty of {points}', { points: -points }) : say('bonus of {points}', { points });
}
