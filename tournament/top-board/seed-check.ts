import { formatCount, formatList } from '../../diplomacy/names.ts';
import { type Problem, problem } from '../../diplomacy/problem.ts';
import { type Board, boardPlayers } from '../board.ts';
import { needPlayer } from '../editing.ts';
import { findPlayer, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased, type Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import type { Faults } from '../validity/faults.ts';
import { qualification, seedsDrift } from './qualification.ts';

export function* seedFaults(tournament: Tournament, round: Round, seeds: readonly PlayerId[]): Faults {
  const seats = variantOf(tournament).sides.length;
  if (seeds.length !== seats) {
    yield problem(
      'seed-count',
      'seeds',
      `The top board has ${seats} seats, and you named ${formatCount(seeds.length, 'player')}. Name one for each seat.`,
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
      yield problem('named-twice', field, `${name} is named twice. Give each seed to a different player.`);
    if (status === 'withdrawn')
      yield problem('not-registered', field, `${name} has withdrawn. Reinstate them, or seed a reserve.`);
    if (status === 'pending')
      yield problem('not-registered', field, `${name} awaits approval. Approve them, or seed a reserve.`);
    const other = boardToLeave(round, id);
    if (other && isReleased(round)) {
      yield problem(
        'already-seated',
        field,
        `${name} already plays on board ${other.name} in round ${round.number}. Mark them as playing two boards, or hold the top board in another round.`,
      );
    }
  }
}

/** The ordinary board on which a finalist sits, unless they are down to play two. */
export function boardToLeave(round: Round, id: PlayerId): Board | undefined {
  if (round.attendance.get(id) === 'two-boards') return undefined;
  return round.boards.find((board) => boardPlayers(board).includes(id));
}

export function emptiedSeat(tournament: Tournament, round: Round, id: PlayerId): Problem {
  return problem(
    'seat-emptied',
    '',
    `${playerName(tournament, id)} left an empty seat on board ${boardToLeave(round, id)?.name}. Fill it, or seed the round again.`,
  );
}

export function* seedWarnings(
  confirmed: Tournament,
  round: number,
  seeds: readonly PlayerId[],
): Iterable<Problem> {
  const inPlay = qualification(confirmed).boardsInPlay.map(({ board }) => board.name);
  if (inPlay.length > 0) {
    const boards = inPlay.length === 1 ? `Board ${inPlay[0]} is` : `Boards ${formatList(inPlay)} are`;
    yield problem(
      'boards-in-play',
      '',
      `${boards} still in play, which could change who qualifies. Check the seeds again afterwards.`,
    );
  }
  const unplayed = confirmed.rounds.find((earlier) => earlier.number < round && !isReleased(earlier));
  if (unplayed) {
    yield problem(
      'round-unplayed',
      '',
      `Round ${unplayed.number} has not been played, and could change who qualifies. Check the seeds again afterwards.`,
    );
  }
  for (const player of seeds.flatMap((id) => findPlayer(confirmed, id) ?? [])) {
    if (player.declinesTopBoard)
      yield problem('declined', '', `${player.name} declined the top board. Check that they will play.`);
    if (player.unranked)
      yield problem(
        'unranked',
        '',
        `${player.name} is unranked, and takes none of the places that the top board decides.`,
      );
  }
  yield* seedsDrift(confirmed);
}
