// Further rankings, the cut, and the way to the final. They may name rounds that have not been added yet.

import { problem } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { cutRound, playerName } from '../lookup.ts';
import type { CutRule, FurtherRanking, Rules } from '../rules.ts';
import type { Tournament } from '../tournament.ts';
import type { Faults } from './faults.ts';
import {
  factorFaults,
  firstRepeated,
  LIMITS,
  nameFaults,
  segmentFaults,
  wholeNumberFaults,
  within,
  yearFaults,
} from './faults.ts';
import { unknownPlayerFaults } from './players.ts';
import { tieBreakFaults, totalFaults } from './totals.ts';

const MOST_RANKINGS = 10;

export function* stageFaults(rules: Rules, variant: Variant): Faults {
  const { rankings, cut, topBoard, roundLimit } = rules;
  if (rankings.length > MOST_RANKINGS)
    yield problem(
      'too-many',
      'rankings',
      say('There can be at most {most} further rankings. Remove one.', { most: MOST_RANKINGS }),
    );
  for (const [index, ranking] of rankings.entries())
    yield* within(
      say('Ranking {number}', { number: index + 1 }),
      `rankings.${index}`,
      rankingFaults(ranking),
    );
  const repeated = firstRepeated(rankings.map(({ id }) => id));
  if (repeated)
    yield problem(
      'id-taken',
      'rankings',
      say('Two rankings have the id “{id}”. Give each its own.', { id: repeated }),
    );
  if (topBoard) {
    yield* qualifyingFaults(rules, topBoard.qualifyBy, 'topBoard.qualifyBy');
    if (topBoard.lastYear !== null)
      yield* yearFaults(topBoard.lastYear, 'topBoard.lastYear', say('The top board’s last year'), variant);
  }
  if (cut) {
    yield* cutRuleFaults(cut, variant);
    yield* qualifyingFaults(rules, cut.qualifyBy, 'cut.qualifyBy');
  }
  if (roundLimit) {
    yield* roundNumberFaults(roundLimit.most, 'roundLimit.most', say('The limit on rounds'));
    yield* roundNumberFaults(
      roundLimit.throughRound,
      'roundLimit.throughRound',
      say('The last round of the limit'),
    );
  }
}

export function* rankingFaults({
  id,
  name,
  total,
  tieBreaks,
  throughRound,
  awarded,
}: FurtherRanking): Faults {
  yield* nameFaults(name, 'name', say('The name'));
  yield* segmentFaults(id, 'id', say('The id'));
  yield* totalFaults(total);
  yield* tieBreakFaults(tieBreaks ?? []);
  yield* roundNumberFaults(throughRound, 'throughRound', say('The last round that counts'));
  yield* wholeNumberFaults(awarded, 'awarded', say('The number of places with an award'), 0, LIMITS.players);
}

export function* madeCutFaults(tournament: Tournament): Faults {
  const { madeCut } = tournament;
  if (madeCut.length > 0 && !cutRound(tournament))
    yield problem(
      'no-cut',
      'madeCut',
      say(
        'Some players have made a cut, but the rules give no round for it. Set the cut in the rules, or remove those players from it.',
      ),
    );
  yield* unknownPlayerFaults(tournament, madeCut, 'madeCut');
  const repeated = firstRepeated(madeCut);
  if (repeated)
    yield problem(
      'named-twice',
      'madeCut',
      say('{player} is in the cut twice. Name them once.', { player: playerName(tournament, repeated) }),
    );
}

function* cutRuleFaults({ afterRound, players, multiplier }: CutRule, variant: Variant): Faults {
  const seats = asSeated(variant).sides.length;
  yield* roundNumberFaults(afterRound, 'cut.afterRound', say('The round before the cut'));
  yield* wholeNumberFaults(
    players,
    'cut.players',
    say('The number of players in the cut'),
    seats,
    LIMITS.players,
  );
  if (players % seats !== 0) {
    const fewer = players - (players % seats);
    const message = say('{players} players do not make full boards of {seats}. Choose {fewer} or {more}.', {
      players,
      seats,
      fewer,
      more: fewer + seats,
    });
    yield problem('not-whole-boards', 'cut.players', message);
  }
  yield* factorFaults(multiplier, 'cut.multiplier', say('The multiplier'));
}

function* qualifyingFaults({ rankings }: Rules, id: string | null, field: string): Faults {
  if (id !== null && !rankings.some((ranking) => ranking.id === id))
    yield problem(
      'unknown-ranking',
      field,
      say('There is no ranking with the id “{id}”. Choose one that there is, or the standings.', { id }),
    );
}

function* roundNumberFaults(round: number | null, field: string, label: Message): Faults {
  if (round !== null) yield* wholeNumberFaults(round, field, label, 1, LIMITS.rounds);
}
