import { problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { playerName } from '../lookup.ts';
import { GROUPINGS, POWER_CHOICES, type SeatingOptions } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { choiceFaults, type Faults, firstRepeated, within } from './faults.ts';
import { unknownPlayerFaults } from './players.ts';

export function* seatingFaults(tournament: Tournament): Faults {
  for (const [index, round] of tournament.rounds.entries()) {
    yield* within(
      say('Round {round}', { round: index + 1 }),
      `rounds.${index}.draw`,
      seatingOptionFaults(tournament, round.seating),
    );
  }
}

export function* seatingOptionFaults(
  tournament: Tournament,
  { grouping, powers, pool }: SeatingOptions,
): Faults {
  yield* choiceFaults(grouping, 'grouping', say('The grouping'), GROUPINGS);
  yield* choiceFaults(powers, 'powers', say('The way of giving out powers'), POWER_CHOICES);
  yield* unknownPlayerFaults(tournament, pool, 'pool');
  const repeated = firstRepeated(pool);
  if (repeated !== undefined) {
    const message = say('{player} is in the pool twice. Name them once.', {
      player: playerName(tournament, repeated),
    });
    yield problem('named-twice', 'pool', message);
  }
}
