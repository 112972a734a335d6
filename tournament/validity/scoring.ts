import { problem } from '../../diplomacy/problem.ts';
import { powerName, powersOf } from '../../diplomacy/variant.ts';
import { parseFormula } from '../../scoring/formula/parse.ts';
import { say } from '../../words/message.ts';
import { findPlayer, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Adjustment, Award, OwnSystem, Tournament } from '../tournament.ts';
import {
  choiceFaults,
  type Faults,
  firstRepeated,
  LIMITS,
  nameFaults,
  pointsFaults,
  within,
} from './faults.ts';

const LISTS = {
  ownSystems: { most: 50, things: say('scoring systems') },
  adjustments: { most: 5000, things: say('bonuses and penalties') },
  awards: { most: 200, things: say('awards') },
  variants: { most: 50, things: say('variants') },
  teams: { most: 5000, things: say('teams') },
} as const;

/** The director's own systems, bonuses and penalties, awards and handicaps. */
export function* scoringFaults(tournament: Tournament): Faults {
  const { ownSystems, adjustments, awards, players } = tournament;
  yield* listFaults(ownSystems, 'ownSystems', 'ownSystems');
  for (const [index, system] of ownSystems.entries()) {
    yield* within(
      say('Scoring system {number}', { number: index + 1 }),
      `ownSystems.${index}`,
      ownSystemFaults(system),
    );
  }
  yield* listFaults(adjustments, 'adjustments', 'adjustments');
  for (const [index, adjustment] of adjustments.entries()) {
    yield* within(
      say('Bonus or penalty {number}', { number: index + 1 }),
      `adjustments.${index}`,
      adjustmentFaults(tournament, adjustment),
    );
  }
  yield* listFaults(awards, 'awards', 'awards');
  for (const [index, award] of awards.entries()) {
    yield* within(
      say('Award {number}', { number: index + 1 }),
      `awards.${index}`,
      awardFaults(tournament, award),
    );
  }
  const power = firstRepeated(awards.flatMap((award) => award.power ?? []));
  if (power)
    yield problem(
      'named-twice',
      'awards',
      say('Two awards choose the best {power}. Keep one of the two.', {
        power: powerName(variantOf(tournament), power),
      }),
    );
  for (const [index, { name, handicap }] of players.entries()) {
    if (handicap !== 0) yield* within(name, `players.${index}`, handicapFaults(handicap));
  }
}

export function* listFaults(
  items: readonly { readonly id: string }[],
  field: string,
  list: keyof typeof LISTS,
): Faults {
  const { most, things } = LISTS[list];
  if (items.length > most)
    yield problem(
      'too-many',
      field,
      say('There are more than {most} {things}. Remove some.', { most, things }),
    );
  for (const { id } of items) yield* nameFaults(id, field, say('An id in the list of {things}', { things }));
  const id = firstRepeated(items.map((item) => item.id));
  if (id)
    yield problem(
      'named-twice',
      field,
      say('Two {things} have the id “{id}”. Give each its own.', { things, id }),
    );
}

export function* ownSystemFaults({ id, name, formula }: OwnSystem): Faults {
  if (!/^own(?:-[a-z0-9]+)+$/.test(id)) {
    yield problem(
      'system-id',
      'id',
      say(
        'Its id must be “own-” and then lower-case letters, digits and single hyphens, as in “own-club-night”. Correct it.',
      ),
    );
  }
  yield* nameFaults(name, 'name', say('The system’s name'));
  const parsed = parseFormula(formula);
  if (!parsed.ok) yield parsed.problem;
}

export function* adjustmentFaults(tournament: Tournament, { player, points, reason }: Adjustment): Faults {
  yield* playerFaults(tournament, player, 'player');
  yield* pointsFaults(points, 'points', say('The number of points'));
  yield* nameFaults(reason, 'reason', say('The reason'), LIMITS.reasonLength);
}

export function handicapFaults(handicap: number): Faults {
  return pointsFaults(handicap, 'handicap', say('The handicap'));
}

export function* awardFaults(tournament: Tournament, { name, power, winners, voting }: Award): Faults {
  yield* nameFaults(name, 'name', say('The award’s name'));
  if (power !== null) yield* choiceFaults(power, 'power', say('The power'), powersOf(variantOf(tournament)));
  for (const winner of winners) yield* playerFaults(tournament, winner, 'winners');
  if (firstRepeated(winners))
    yield problem('named-twice', 'winners', say('A winner is named twice. Name each once.'));
  if (voting && power !== null) {
    yield problem(
      'no-vote',
      'voting',
      say('A best country is not voted on. Add an award of your own for the vote.'),
    );
  }
}

function* playerFaults(tournament: Tournament, id: PlayerId, field: string): Faults {
  if (!findPlayer(tournament, id)) {
    yield problem(
      'unknown-player',
      field,
      say('There is no player “{id}”. Choose one from the list.', { id }),
    );
  }
}
