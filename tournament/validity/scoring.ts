import { problem } from '../../diplomacy/problem.ts';
import { powersOf } from '../../diplomacy/variant.ts';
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

const MOST = {
  'scoring systems': 50,
  'bonuses and penalties': 5000,
  awards: 200,
  variants: 50,
  teams: 5000,
} as const;

/** The director's own systems, bonuses and penalties, awards and handicaps. */
export function* scoringFaults(tournament: Tournament): Faults {
  const { ownSystems, adjustments, awards, players } = tournament;
  yield* listFaults(ownSystems, 'ownSystems', say('scoring systems'));
  for (const [index, system] of ownSystems.entries()) {
    yield* within(
      say('Scoring system {index}', { index: index + 1 }),
      `ownSystems.${index}`,
      ownSystemFaults(system),
    );
  }
  yield* listFaults(adjustments, 'adjustments', say('bonuses and penalties'));
  for (const [index, adjustment] of adjustments.entries()) {
    yield* within(
      say('Bonus or penalty {index}', { index: index + 1 }),
      `adjustments.${index}`,
      adjustmentFaults(tournament, adjustment),
    );
  }
  yield* listFaults(awards, 'awards', 'awards');
  for (const [index, award] of awards.entries()) {
    yield* within(
      say('Award {index}', { index: index + 1 }),
      `awards.${index}`,
      awardFaults(tournament, award),
    );
  }
  const power = firstRepeated(awards.flatMap((award) => award.power ?? []));
  if (power)
    yield problem(
      'named-twice',
      'awards',
      say('The best {power} is overruled twice. Keep one of the two.', { power }),
    );
  for (const [index, { name, handicap }] of players.entries()) {
    if (handicap !== 0) yield* within(name, `players.${index}`, handicapFaults(handicap));
  }
}

export function* listFaults(
  items: readonly { readonly id: string }[],
  field: string,
  things: keyof typeof MOST,
): Faults {
  if (items.length > MOST[things]) {
    yield problem(
      'too-many',
      field,
      say('There are more than {most} {things}. Remove some.', { most: MOST[things], things }),
    );
  }
  for (const { id } of items) yield* nameFaults(id, field, say('The id of one of the {things}', { things }));
  const repeated = firstRepeated(items.map(({ id }) => id));
  if (repeated)
    yield problem(
      'named-twice',
      field,
      say('Two {things} have the id “{repeated}”. Give each its own.', { things, repeated }),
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
  yield* pointsFaults(points, 'points', say('The points'));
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
