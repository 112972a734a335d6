import { powerName } from '../../diplomacy/variant.ts';
import type { Term } from '../../scoring/score.ts';
import { decimal, joined, type Message, say, type Words } from '../../words/message.ts';
import { findVariant } from '../lookup.ts';
import type { PublicPlayer } from '../player.ts';
import type { TotalRule } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import type { Game } from './games.ts';
import type { WeightedResult } from './results.ts';
import { divisorOf } from './weights.ts';

interface Divisor {
  readonly value: number;
  readonly working: Words;
}

const UNDIVIDED: Divisor = { value: 1, working: '' };

/** Bonuses, penalties and the handicap come last, and are neither weighted nor divided. */
export function totalTermsOf(
  tournament: PublicTournament,
  player: PublicPlayer,
  results: readonly WeightedResult[],
): Term[] {
  const divisor = divisorFor(results, tournament.rules.total);
  const terms = results.flatMap((result) => {
    if (result.sitOut)
      return [
        counted(say('Round {round}, sitting out', { round: result.round }), result.points, result, divisor),
      ];
    return result.games.map((game) => gameTerm(tournament, game, result, divisor));
  });
  for (const { player: adjusted, points, reason } of tournament.adjustments) {
    if (adjusted === player.id)
      terms.push({ label: points < 0 ? say('Penalty') : say('Bonus'), working: reason, points });
  }
  const { handicap } = player;
  if (handicap !== 0) terms.push({ label: say('Handicap'), working: decimal(handicap), points: handicap });
  return terms;
}

function divisorFor(results: readonly WeightedResult[], rule: TotalRule): Divisor {
  const games = results.reduce((count, result) => count + result.games.length, 0);
  const value = divisorOf(games, rule);
  if (value === null) return UNDIVIDED;
  const plus = rule.divideByGamesPlus ?? 0;
  return {
    value,
    working: plus === 0 ? `÷ ${games}` : joined('', [`÷ (${games} + `, decimal(plus), ')']),
  };
}

function gameTerm(tournament: PublicTournament, game: Game, result: WeightedResult, divisor: Divisor): Term {
  const variant = findVariant(tournament, game.variant);
  const label = say('Round {round}, {power}', {
    round: game.round,
    power: variant ? powerName(variant, game.power) : game.power,
  });
  if (!game.lesser) return counted(label, game.points, result, divisor);
  return { label, working: say('{points}, the lower of two boards', { points: game.points }), points: 0 };
}

function counted(label: Message, points: number, result: WeightedResult, divisor: Divisor): Term {
  const { weight, dropped, averagedOver } = result;
  if (dropped) return { label, working: say('{points}, dropped', { points }), points: 0 };
  const working = joined(' ', [
    decimal(points),
    weight !== 1 / averagedOver && joined(' ', ['×', decimal(weight * averagedOver)]),
    averagedOver !== 1 && `÷ ${averagedOver}`,
    divisor.working,
  ]);
  return {
    label,
    working: result.alwaysCounts ? say('{working}, always counts', { working }) : working,
    points: (points * weight) / divisor.value,
  };
}
