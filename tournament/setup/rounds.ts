import type { Problem } from '../../diplomacy/problem.ts';
import { problem, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { formatStart } from '../clock/start-time.ts';
import { needRound, staleRefusal, unchanged, withRound } from '../editing.ts';
import { cutRound, findRound, variantOf } from '../lookup.ts';
import { newRound, type Round } from '../round.ts';
import type { TotalRule } from '../rules.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { roundCountFaults, roundSettingFaults } from '../validity/rounds.ts';
import { versionOf } from '../version.ts';
import {
  describeDifferences,
  flagPart,
  NONE,
  numberPart,
  part,
  systemPart,
  type Wording,
} from './differences.ts';
import { misfit, misfitRefusal, withSuitableSystems } from './suitable-systems.ts';

type RoundSettings = Pick<
  Round,
  'startsAt' | 'scoring' | 'multiplier' | 'alwaysCounts' | 'teamRound' | 'lastYear'
>;

interface RoundEdit extends RoundSettings {
  readonly round: number;
  readonly version: string;
}

/** Of the settings alone, so that a roll call or a result does not make the form stale. */
export function roundSettingsVersion(round: Round): string {
  return versionOf(settingsOf(round));
}

/** Given the number that the new round should have, a repeated submission adds nothing. */
export function addRound(tournament: Tournament, { round }: { readonly round?: number } = {}): Outcome {
  if (round !== undefined && findRound(tournament, round)) return unchanged('add-round', tournament);
  const number = tournament.rounds.length + 1;
  const refusal = firstRefusal(roundCountFaults(number));
  if (refusal) return refusal;
  const rounds = [...tournament.rounds, newRound(number)];
  return changed('add-round', say('Added round {round}', { round: number }), { ...tournament, rounds });
}

export function editRound(tournament: Tournament, input: RoundEdit): Outcome {
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  const edited = { ...round, ...settingsOf(input), startsAt: input.startsAt.trim() };
  const refusal = firstRefusal(roundSettingFaults(tournament, edited));
  if (refusal) return refusal;
  if (roundSettingsVersion(edited) === roundSettingsVersion(round))
    return unchanged('edit-round', tournament);
  if (input.version !== roundSettingsVersion(round))
    return staleRefusal(say('the settings of round {round}', { round: round.number }));
  const isNewSystem = edited.scoring !== round.scoring;
  const unsuitable = isNewSystem && misfitRefusal(misfit(tournament, edited.scoring, variantOf(tournament)));
  if (unsuitable) return unsuitable;
  const { value, warnings } = withSuitableSystems(tournament, withRound(tournament, edited));
  const differences = describeDifferences(inWords(tournament, round), inWords(tournament, edited));
  return changed(
    'edit-round',
    say('Changed round {round}: {differences}', { round: round.number, differences }),
    value,
    warnings,
  );
}

export function removeRound(tournament: Tournament, input: { readonly round: number }): Outcome {
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  const { number, boards, attendance } = found.value;
  const last = tournament.rounds.length;
  if (number !== last) {
    return refuse(
      'not-last-round',
      'round',
      say('Only the last round can be removed. Remove round {last} first.', { last }),
    );
  }
  if (boards.length > 0) {
    return refuse(
      'round-has-boards',
      'round',
      say(
        'Round {round} has {boards, plural, one {# board} other {# boards}}, and only an empty round can be removed. Remove its boards first.',
        { round: number, boards: boards.length },
      ),
    );
  }

  if (tournament.madeCut.length > 0 && cutRound(tournament) === found.value)
    return refuse(
      'cut-confirmed',
      'round',
      say('Round {round} is for the cut, which has been confirmed. Take back the cut first.', {
        round: number,
      }),
    );
  const lost = problem(
    'roll-call-lost',
    '',
    say(
      'The roll call of round {round} was also removed, with {answers, plural, one {# answer} other {# answers}}. To get it back, undo this in the history.',
      { round: number, answers: attendance.size },
    ),
  );
  const rounds = tournament.rounds.slice(0, -1);
  const players = tournament.players.map((player) =>
    player.plans?.includes(number)
      ? { ...player, plans: player.plans.filter((other) => other !== number) }
      : player,
  );
  return changed(
    'remove-round',
    say('Removed round {round}', { round: number }),
    { ...tournament, rounds, players },
    [
      ...(attendance.size > 0 ? [lost] : []),
      ...lostDropWarnings(tournament.rules.total, rounds.filter(({ alwaysCounts }) => !alwaysCounts).length),
    ],
  );
}

function lostDropWarnings({ over, weights, rest }: TotalRule, rounds: number): Problem[] {
  if (over !== 'rounds' || rest !== 0 || weights.length !== rounds) return [];
  const message = say(
    'The rules count {rounds, plural, one {# round} other {# rounds}}, so none will now be dropped. To drop one, change the total under Settings.',
    { rounds },
  );
  return [problem('nothing-dropped', '', message)];
}

function settingsOf({
  startsAt,
  scoring,
  multiplier,
  alwaysCounts,
  teamRound,
  lastYear,
}: RoundSettings): RoundSettings {
  return { startsAt, scoring, multiplier, alwaysCounts, teamRound, lastYear };
}

function inWords(tournament: Tournament, round: Round): Wording {
  const inherited = say('the tournament’s');
  return {
    startsAt: part(
      say('the start'),
      round.startsAt,
      round.startsAt === '' ? NONE : formatStart(round.startsAt),
    ),
    scoring: systemPart(tournament, round.scoring, inherited),
    multiplier: numberPart(say('the multiplier'), round.multiplier),
    alwaysCounts: flagPart(say('whether it always counts'), round.alwaysCounts),
    teamRound: flagPart(say('team round'), round.teamRound),
    lastYear: numberPart(say('the last year'), round.lastYear, inherited),
  };
}
