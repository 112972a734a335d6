import { type Problem, problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { type Board, boardPlayers } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { needPlayer } from '../editing.ts';
import { findPlayer, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased, type Round } from '../round.ts';
import { earlyWarnings } from '../stages/qualifiers.ts';
import type { Tournament } from '../tournament.ts';
import type { Faults } from '../validity/faults.ts';
import { qualification, seedsDrift } from './qualification.ts';

export function* seedFaults(tournament: Tournament, round: Round, seeds: readonly PlayerId[]): Faults {
  const seats = variantOf(tournament).sides.length;
  if (seeds.length !== seats) {
    yield problem(
      'seed-count',
      'seeds',
      say(
        'The top board has {seats} seats, and you named {players, plural, one {# player} other {# players}}. Name one for each seat.',
        { seats, players: seeds.length },
      ),
    );
  }
  for (const [index, id] of seeds.entries()) {
    const field = `seeds.${index}`;
    const found = needPlayer(tournament, id, field);
    if (!found.ok) {
      yield found.problem;
      continue;
    }
    const { name, status } = found.value;
    if (seeds.indexOf(id) < index)
      yield problem(
        'named-twice',
        field,
        say('{name} is named twice. Give each seed to a different player.', { name }),
      );
    if (status === 'withdrawn')
      yield problem(
        'not-registered',
        field,
        say('{name} has withdrawn. Return them to the tournament, or choose a reserve.', { name }),
      );
    if (status === 'pending')
      yield problem(
        'not-registered',
        field,
        say('{name} is waiting for approval. Approve them, or choose a reserve.', { name }),
      );
    const other = boardToLeave(round, id);
    if (other && isReleased(round)) {
      yield problem(
        'already-seated',
        field,
        say(
          '{name} already plays on board {board} in round {round}. Mark them as playing two boards, or hold the top board in another round.',
          { name, board: boardCalled(other.name), round: round.number },
        ),
      );
    }
  }
}

/** The ordinary board on which a finalist sits, unless they are marked as playing two. */
export function boardToLeave(round: Round, id: PlayerId): Board | undefined {
  if (round.attendance.get(id) === 'two-boards') return undefined;
  return round.boards.find((board) => boardPlayers(board).includes(id));
}

export function emptiedSeat(tournament: Tournament, round: Round, id: PlayerId): Problem {
  return problem(
    'seat-emptied',
    '',
    say('{player} left an empty seat on board {board}. Fill it, or seat the round again.', {
      player: playerName(tournament, id),
      board: boardCalled(boardToLeave(round, id)?.name ?? ''),
    }),
  );
}

export function* seedWarnings(confirmed: Tournament, seeds: readonly PlayerId[]): Iterable<Problem> {
  yield* earlyWarnings(qualification(confirmed));
  for (const player of seeds.flatMap((id) => findPlayer(confirmed, id) ?? [])) {
    if (player.declinesTopBoard)
      yield problem(
        'declined',
        '',
        say('{player} declined the top board. Check that they will play.', { player: player.name }),
      );
    if (player.unranked)
      yield problem(
        'unranked',
        '',
        say('{player} is unranked, and takes none of the places that the top board decides.', {
          player: player.name,
        }),
      );
  }
  yield* seedsDrift(confirmed);
}
