// Whether an ending obeys the event's rules and the board's own vote. Only the director may depart from them.

import type { Problem, Refusal } from '../../diplomacy/problem.ts';
import { problem, refuse } from '../../diplomacy/problem.ts';
import type { BoardResult } from '../../diplomacy/result.ts';
import { endingOf, lastCounts, lastYear, survivors } from '../../diplomacy/result.ts';
import type { Power, Variant } from '../../diplomacy/variant.ts';
import { powerName, powersOf } from '../../diplomacy/variant.ts';
import { allOf, type Message, say, sentences } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { hasEnded, variantOf } from '../lookup.ts';
import type { PublicTournament, Report } from '../tournament.ts';
import type { Faults } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { describeProposal } from '../votes/wording.ts';
import { isSameEnding, isVoted } from './precedence.ts';

/** The first game year during which this board may vote. One of another variant has its own calendar. */
export function earliestVote(tournament: PublicTournament, board: PublicBoard): number | null {
  return board.variant === tournament.variant ? tournament.rules.votes.earliestYear : null;
}

/** The powers that no other has more centres than, at the last count. */
export function leaders(result: BoardResult, variant: Variant): Power[] {
  const counts = lastCounts(result) ?? {};
  const most = Math.max(...Object.values(counts));
  return powersOf(variant).filter((power) => counts[power] === most);
}

/** The rules that the result's draw or concession breaks. Each message names the cause, and leaves the remedy to whoever asks. */
export function* breaches(tournament: PublicTournament, board: PublicBoard, result: BoardResult): Faults {
  const { ending } = result;
  const year = lastYear(result);
  if (year === null || (ending?.type !== 'draw' && ending?.type !== 'concession')) return;
  const { dias, leastToConcede, concedesToLeader } = tournament.rules.votes;
  const variant = variantOf(tournament, board);
  if (ending.type === 'concession') {
    const centres = lastCounts(result)?.[ending.power] ?? 0;
    const message = say(
      '{power} has {centres, plural, one {# centre} other {# centres}}, and at this event a concession needs {least}.',
      { power: powerName(variant, ending.power), centres, least: leastToConcede },
    );
    if (centres < leastToConcede) yield problem('too-small', 'ending', message);
    const leading = leaders(result, variant);
    if (concedesToLeader && !leading.includes(ending.power)) {
      const behind = say(
        'At this event a concession goes only to a leader, and {power} has fewer centres than {leaders}.',
        {
          power: powerName(variant, ending.power),
          leaders: allOf(leading.map((power) => powerName(variant, power))),
        },
      );
      yield problem('not-leader', 'ending', behind);
    }
  } else if (dias) {
    const leftOut = survivors(result, variant).filter((power) => !ending.powers.includes(power));
    const names = allOf(leftOut.map((power) => powerName(variant, power)));
    const message = say('At this event a draw includes all survivors, and this one leaves out {powers}.', {
      powers: names,
    });
    if (leftOut.length > 0) yield problem('dias', 'ending', message);
  }
  const earliest = earliestVote(tournament, board);
  if (earliest !== null && year + variant.yearsBetweenCounts < earliest) {
    const message = say('At this event votes are held from {earliest}, and the last count is for {year}.', {
      earliest,
      year,
    });
    yield problem('too-early', 'ending', message);
  }
}

/** What storing `result` would go against, leaving out whatever the stored result goes against already. */
export function departures(
  tournament: PublicTournament,
  board: PublicBoard,
  result: BoardResult,
  waiting: readonly Report[] = [],
): Problem[] {
  const known = [...breaches(tournament, board, board.result)].map(versionOf);
  const fresh = [...breaches(tournament, board, result)].filter(
    (breach) => !known.includes(versionOf(breach)),
  );
  return [...overruledVote(tournament, board, result, waiting), ...fresh];
}

function* overruledVote(
  tournament: PublicTournament,
  board: PublicBoard,
  result: BoardResult,
  waiting: readonly Report[],
): Faults {
  const variant = variantOf(tournament, board);
  const ending = endingOf(result, variant);
  // A vote that waits in the inbox is harmed only by another ending, and not once there is one.
  const reported =
    ending && !hasEnded(tournament, board) ? waiting.filter((report) => report.board === board.id) : [];
  const voted = [board.result, ...reported].map((one) => one.ending).find((one) => isVoted(board, one));
  if (voted && !isSameEnding(voted, ending))
    yield problem(
      'vote-overruled',
      'ending',
      say('The board voted for {proposal}, and this result overrules that vote.', {
        proposal: describeProposal(voted, variant),
      }),
    );
}

export function withRemedy(cause: Problem, remedy: Message, field = cause.field): Refusal {
  return refuse(cause.code, field, sentences(cause.message, remedy));
}
