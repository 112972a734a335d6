import { type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { say, sentences } from '../../words/message.ts';
import { boardPlayers, currentPlayer } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, unchanged, withPlayer } from '../editing.ts';
import { allBoards, cutRound, hasEnded } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import { isReleased, type Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { handedOver } from './references.ts';

interface PlayerChoice {
  readonly player: PlayerId;
}

/** Their games and seats stay: only the director knows who should take a seat over. */
export function withdrawPlayer(tournament: Tournament, input: PlayerChoice): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const player = found.value;
  if (player.status === 'withdrawn') return unchanged('withdraw-player', tournament);
  const rounds = tournament.rounds.map((round) =>
    isReleased(round) ? round : withoutAnswer(round, player.id),
  );
  const withdrawn = withPlayer({ ...tournament, rounds }, { ...player, status: 'withdrawn', queued: null });
  return changed('withdraw-player', say('Withdrew {player}', { player: player.name }), withdrawn, [
    ...heldSeats(tournament, player),
  ]);
}

/** Also approves someone who is pending. */
export function reinstatePlayer(tournament: Tournament, input: PlayerChoice): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const player = found.value;
  if (player.status === 'registered') return unchanged('reinstate-player', tournament);
  const summary =
    player.queued !== null
      ? say('Gave {player} a place', { player: player.name })
      : player.status === 'pending'
        ? say('Approved {player}', { player: player.name })
        : say('Returned {player} to the tournament', { player: player.name });
  return changed(
    'reinstate-player',
    summary,
    withPlayer(tournament, { ...player, status: 'registered', queued: null }),
  );
}

export function removePlayer(tournament: Tournament, input: PlayerChoice): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const { id, name } = found.value;
  const seated = allBoards(tournament).find(({ board }) => boardPlayers(board).includes(id));
  if (seated) {
    const remedy = isReleased(seated.round)
      ? say('Withdraw them instead.')
      : say('Take them out of the draft first.');
    return refuse(
      'player-seated',
      'player',
      sentences(
        say('{name} has a seat on board {board}, so cannot be removed.', {
          name,
          board: boardCalled(seated.board.name),
        }),
        remedy,
      ),
    );
  }
  const isPaired = tournament.apart.some((pair) => pair.includes(id));
  const rest = handedOver(tournament, id, null);
  return changed('remove-player', say('Removed {name}', { name }), {
    ...rest,
    players: tournament.players.filter((player) => player.id !== id),
    apart: isPaired ? tournament.apart.filter((pair) => !pair.includes(id)) : tournament.apart,
    rounds: rest.rounds.map((round) => withoutAnswer(round, id)),
  });
}

function withoutAnswer(round: Round, id: PlayerId): Round {
  if (!round.attendance.has(id)) return round;
  return { ...round, attendance: new Map([...round.attendance].filter(([player]) => player !== id)) };
}

function* heldSeats(tournament: Tournament, { id, name }: Player): Iterable<Problem> {
  if (tournament.madeCut.includes(id) && cutRound(tournament)?.boards.length === 0)
    yield problem('still-in-cut', '', say('{name} made the cut. Give their place to a reserve.', { name }));
  for (const { round, board } of allBoards(tournament)) {
    if (round.state === 'finished' || hasEnded(tournament, board)) continue;
    if (!board.seats.some((seat) => currentPlayer(seat) === id)) continue;
    const message = isReleased(round)
      ? say('{name} is still playing on board {board}. Record a replacement if someone takes over.', {
          name,
          board: boardCalled(board.name),
        })
      : say(
          '{name} still has a seat on board {board} in the draft of round {round}. Fill it before you release the round.',
          { name, board: boardCalled(board.name), round: round.number },
        );
    yield problem('still-seated', '', message);
  }
}
