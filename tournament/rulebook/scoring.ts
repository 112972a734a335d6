// How a game is scored.
import type { BoardResult } from '../../diplomacy/result.ts';
import { lastCounts, lastYear } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { SAMPLE_BOARDS } from '../../scoring/formula/examples.ts';
import { scoreOf } from '../../scoring/score.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import type { Words } from '../../words/message.ts';
import { allOf, decimal, joined, type Message, named, say, sentences } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { allBoards, variantOf } from '../lookup.ts';
import { isCalled } from '../round.ts';
import { misfit } from '../setup/suitable-systems.ts';
import { findScoringSystem } from '../standings/board-scores.ts';
import { describeFactors } from '../standings/describe-rules.ts';
import { percentOf } from '../standings/figures.ts';
import type { PublicTournament } from '../tournament.ts';
import { type Passage, type RuleSection, ruleSection } from './section.ts';

export function scoringRules(tournament: PublicTournament): RuleSection {
  const { rules, rounds } = tournament;
  const variant = variantOf(tournament);
  const boards = allBoards(tournament).filter(({ round, board }) => isCalled(round, board));
  const variants = [variant, ...boards.map(({ board }) => variantOf(tournament, board))];
  const usedBy = (id: string): Message =>
    sentences(
      id === rules.scoring && say('Games are scored by {system}.', { system: nameOf(id) }),
      ...rounds
        .filter(({ scoring }) => scoring === id && id !== rules.scoring)
        .map(({ number }) =>
          say('Round {round} is scored by {system}.', { round: number, system: nameOf(id) }),
        ),
      ...boards
        .filter(({ round, board }) => board.scoring === id && id !== (round.scoring ?? rules.scoring))
        .map(({ board }) =>
          say('Board {board} is scored by {system}.', { board: boardCalled(board.name), system: nameOf(id) }),
        ),
    );
  const nameOf = (id: string): Words => findScoringSystem(tournament, id)?.name ?? id;
  const ids = new Set([
    rules.scoring,
    ...rounds.flatMap(({ scoring }) => scoring ?? []),
    ...boards.flatMap(({ board }) => board.scoring ?? []),
  ]);
  const systems = variant.rotation ? [] : [...ids].flatMap((id) => findScoringSystem(tournament, id) ?? []);
  const sideGames = boards.filter(({ board }) => !board.counts).map(({ board }) => boardCalled(board.name));
  return ruleSection(say('Scoring'), [
    variant !== STANDARD && say('The games are of the variant {variant}.', { variant: named(variant.name) }),
    ...boards
      .filter(({ board }) => board.variant !== variant.id)
      .map(({ board }) =>
        say('Board {board} plays the variant {variant}.', {
          board: boardCalled(board.name),
          variant: named(variantOf(tournament, board).name),
        }),
      ),
    ...systems.flatMap((system) => [
      sentences(usedBy(system.id), system.rule),
      workedBoard(system, variants.find((each) => !misfit(tournament, system.id, each)) ?? variant),
    ]),
    variants.some(({ confirmedWin }) => (confirmedWin?.mostWinners ?? 0) > 1) &&
      say('Each joint winner gets {percent}% of a solo.', { percent: percentOf(rules.jointWinWorth) }),
    ...describeFactors(tournament),
    sideGames.length > 0 &&
      say('Side games count for nothing in the standings: {boards}.', { boards: allOf(sideGames) }),
  ]);
}

function workedBoard(system: ScoringSystem, variant: Variant): Passage {
  const result = (variant === STANDARD && SAMPLE_BOARDS[0]?.result) || evenResult(variant);
  const scores = scoreBoard(system, result, variant);
  const seats = variant.sides.map(({ id, name }) => {
    const { points, terms } = scores?.[id] ?? scoreOf([]);
    const lines = terms.map(({ label, working, points }) =>
      say('{label}: {working}', { label, working: working || decimal(points, 2) }),
    );
    return {
      power: named(name),
      centres: lastCounts(result)?.[id] ?? 0,
      working: joined(' · ', lines),
      score: decimal(points, 2),
    };
  });
  return {
    text: say('An invented board, where time was called after {year}:', { year: lastYear(result) ?? 0 }),
    board: { seats },
  };
}

/** The centres shared out evenly, but for one that the first side has taken from the last. */
function evenResult({ sides, centreTotal, firstCountYear, yearsBetweenCounts }: Variant): BoardResult {
  const share = Math.floor(centreTotal / sides.length);
  const counts = sides.map(({ id }, index) => [
    id,
    share + Number(index === 0) - Number(index === sides.length - 1),
  ]);
  return {
    centres: { [firstCountYear + 3 * yearsBetweenCounts]: Object.fromEntries(counts) },
    eliminated: {},
    ending: { type: 'time' },
  };
}
