import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import { type Board, boardPlayers } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, unchanged } from '../editing.ts';
import { allBoards, type PlacedBoard } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Pair, Tournament } from '../tournament.ts';
import { pairKey } from '../validity/players.ts';

export interface PairChoice {
  readonly first: PlayerId;
  readonly second: PlayerId;
}

export function keepApart(tournament: Tournament, input: PairChoice): Outcome {
  const names = needPairNames(tournament, input);
  if (!names.ok) return names;
  const pair: Pair = [input.first, input.second];
  if (tournament.apart.some((other) => pairKey(other) === pairKey(pair)))
    return unchanged('keep-apart', tournament);
  const warnings = sharedBoards(tournament, pair)
    .filter(({ round }) => round.state === 'draft')
    .map(({ board }) => togetherInDraft(names.value, board));
  const apart = [...tournament.apart, pair];
  return changed(
    'keep-apart',
    say('Asked to keep {names} apart', { names: names.value }),
    { ...tournament, apart },
    warnings,
  );
}

export function allowTogether(tournament: Tournament, input: PairChoice): Outcome {
  const names = needPairNames(tournament, input);
  if (!names.ok) return names;
  const apart = tournament.apart.filter((pair) => pairKey(pair) !== pairKey([input.first, input.second]));
  if (apart.length === tournament.apart.length) return unchanged('allow-together', tournament);
  return changed('allow-together', say('Allowed {names} on one board again', { names: names.value }), {
    ...tournament,
    apart,
  });
}

export function sharedBoards(tournament: Tournament, pair: Pair): PlacedBoard[] {
  return allBoards(tournament).filter(({ board }) => pair.every((id) => boardPlayers(board).includes(id)));
}

function needPairNames(tournament: Tournament, input: PairChoice): Checked<Message> {
  const first = needPlayer(tournament, input.first, 'first');
  if (!first.ok) return first;
  const second = needPlayer(tournament, input.second, 'second');
  if (!second.ok) return second;
  if (input.first === input.second) {
    return refuse(
      'same-player',
      'second',
      say('{name} is chosen twice. Choose two different players.', { name: first.value.name }),
    );
  }
  return accept(allOf([first.value.name, second.value.name]));
}

function togetherInDraft(names: Message, board: Board): Problem {
  return problem(
    'already-together',
    '',
    say('{names} are both on board {board} in the draft. Seat the round again, or swap one of them.', {
      names,
      board: boardCalled(board.name),
    }),
  );
}
