import { type Problem, problem } from '../../diplomacy/problem.ts';
import { anyOf, say, sentences } from '../../words/message.ts';
import { findTopBoard, playerName } from '../lookup.ts';
import type { Qualification } from '../stages/qualifiers.ts';
import { contendersSince, qualifiersFor } from '../stages/qualifiers.ts';
import { finalStage } from '../stages/stage.ts';
import type { Tournament } from '../tournament.ts';

/** From the rounds before `round`: by default the top board's own, or with no top board yet all of them. */
export function qualification(tournament: Tournament, round?: number): Qualification {
  const played = round ?? findTopBoard(tournament)?.round.number ?? tournament.rounds.length + 1;
  return qualifiersFor(tournament, finalStage(tournament, played));
}

/** Warns where the standings before the top board's round disagree with its seeds. It reseats nobody. */
export function seedsDrift(tournament: Tournament): Problem[] {
  const { round, board } = findTopBoard(tournament) ?? {};
  const confirmed = board?.top?.seeds ?? [];
  if (!round || confirmed.length === 0) return [];
  const contenders = contendersSince(tournament, finalStage(tournament, round.number), confirmed);
  const ranks = new Map(contenders.map(({ player, rank }) => [player.id, rank]));
  // Ranks are compared, not players, since equals were ordered by choice or by lot.
  const moves = confirmed.flatMap((id, index) => {
    const due = contenders[index];
    if (!due || ranks.get(id) === due.rank) return [];
    const equals = contenders
      .filter(({ rank }) => rank === due.rank)
      .map(({ player }) => playerName(tournament, player.id));
    const name =
      equals.length > 2 ? say('one of {count} tied players', { count: equals.length }) : anyOf(equals);
    return [
      say('Seed {seed} would be {name}, not {player}.', {
        seed: index + 1,
        name,
        player: playerName(tournament, id),
      }),
    ];
  });
  if (moves.length === 0) return [];
  const message = sentences(
    say('The standings before round {round} give other seeds.', { round: round.number }),
    ...moves,
    say(
      'The top board stays as you confirmed it. To change it before it has counts, start again from the seeds.',
    ),
  );
  return [problem('seeds-differ', '', message)];
}
