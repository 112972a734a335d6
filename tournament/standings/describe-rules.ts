import { allOf, type Message, say, sentences } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { allBoards, variantOf } from '../lookup.ts';
import { isCalled } from '../round.ts';
import type { FurtherRanking, PublicRules } from '../rules.ts';
import { isCutBoard } from '../stages/cut-boards.ts';
import { isCutPublic } from '../stages/stage.ts';
import type { PublicTournament } from '../tournament.ts';
import { describeTotal } from './describe-total.ts';
import { percentOf } from './figures.ts';
import { underRanking } from './rankings.ts';
import { addsToTotals } from './results.ts';
import { tieBreaksOf } from './tie-breaks.ts';

/** "A player’s total is their best 2 rounds plus 50% of their 3rd best. Ties are broken by best game." */
export function describeRules(tournament: PublicTournament): Message {
  const { rules, rounds } = tournament;
  if (variantOf(tournament).rotation)
    return say(
      'Each board’s points decide only that board, and there is no total. Players are ranked by boards won, then by board points.',
    );
  return sentences(
    describeTotal(rules.total, rounds),
    ...describeFactors(tournament),
    describeCut(tournament),
    rules.total.over === 'rounds' &&
      rules.twoBoards === 'sum' &&
      say('Two boards in a round are added together.'),
    sitOutsInWords(rules),
    tiesInWords(rules),
  );
}

/** The rounds whose scores are multiplied, and then the boards. The cut's own factor is told with the cut. */
export function describeFactors(tournament: PublicTournament): Message[] {
  const { rules, rounds } = tournament;
  const boards = allBoards(tournament)
    .filter(({ round, board }) => isCalled(round, board) && addsToTotals(board))
    .filter(
      ({ round, board }) =>
        board.multiplier !== (isCutBoard(tournament, round, board) ? rules.cut?.multiplier : 1),
    )
    .map(({ board }) => board);
  return [
    ...byFactor(rounds.filter(({ multiplier }) => multiplier !== 1)).map(([percent, alike]) =>
      say('Scores in {rounds_count, plural, one {round} other {rounds}} {rounds} count {percent}%.', {
        rounds: allOf(alike.map(({ number }) => number)),
        percent,
      }),
    ),
    ...byFactor(boards).map(([percent, alike]) =>
      say('Scores on {boards_count, plural, one {board} other {boards}} {boards} count {percent}%.', {
        boards: allOf(alike.map(({ name }) => boardCalled(name))),
        percent,
      }),
    ),
  ];
}

function byFactor<T extends { readonly multiplier: number }>(things: readonly T[]): [number, T[]][] {
  const factors = new Set(things.map(({ multiplier }) => multiplier));
  return [...factors].map((factor) => [
    percentOf(factor),
    things.filter(({ multiplier }) => multiplier === factor),
  ]);
}

/** With the number that was confirmed, once everyone may know it. */
export function describeCut(tournament: PublicTournament): Message | null {
  const { cut } = tournament.rules;
  if (!cut) return null;
  const confirmed = isCutPublic(tournament) ? tournament.madeCut.length : 0;
  const values = { players: confirmed || cut.players, after: cut.afterRound, round: cut.afterRound + 1 };
  return cut.multiplier === 1
    ? say('The leading {players} after round {after} play round {round} among themselves.', values)
    : say(
        'The leading {players} after round {after} play round {round} among themselves, and their scores in it count {percent}%.',
        { ...values, percent: percentOf(cut.multiplier) },
      );
}

export function sitOutsInWords({ sitOutPoints: points, sitOutOnce }: PublicRules): Message | null {
  if (points === 0) return null;
  return sitOutOnce
    ? say('Sitting out scores {points}, once only.', { points })
    : say('Sitting out scores {points}.', { points });
}

function tiesInWords({ tieBreaks }: PublicRules): Message {
  const names = tieBreaksOf(tieBreaks).map(({ inSentence }) => inSentence);
  if (names.length === 0) return say('Equal totals share a rank.');
  return say('Ties are broken by {tieBreaks}.', {
    tieBreaks: names.reduce((first, next) => say('{first}, then {next}', { first, next })),
  });
}

export function describeRanking(tournament: PublicTournament, ranking: FurtherRanking): Message {
  const { rules, rounds } = underRanking(tournament, ranking);
  const { cut, topBoard } = tournament.rules;
  const { throughRound: round, awarded } = ranking;
  return sentences(
    round !== null &&
      say('{round, plural, =1 {Only round 1 counts.} other {Only rounds 1 to # count.}}', { round }),
    describeTotal(rules.total, rounds),
    tiesInWords(rules),
    cut?.qualifyBy === ranking.id && say('It says who makes the cut.'),
    topBoard?.qualifyBy === ranking.id && say('It gives the seeds of the top board.'),
    topBoard && topBoard.qualifyBy !== ranking.id && say('The top board decides no place in it.'),
    awarded > 0 &&
      say('{awarded, plural, =1 {Its winner gets an award.} other {Its first # get an award.}}', { awarded }),
  );
}
