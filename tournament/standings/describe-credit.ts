import { allOf, decimal, say, type Words } from '../../words/message.ts';
import type { PublicSeat } from '../board.ts';
import { currentPlayer } from '../board.ts';
import { namesOf, playerName } from '../lookup.ts';
import type { PublicTournament } from '../tournament.ts';
import { creditedPlayers } from './credit.ts';
import type { Game } from './games.ts';

/** Where a replaced seat's score goes. Empty if nobody was replaced, or it all goes to whoever holds the seat. */
export function describeCredit(
  tournament: PublicTournament,
  seat: PublicSeat,
  games: readonly Game[],
): Words {
  const own = games.filter(({ power }) => power === seat.power);
  const [first, second] = own;
  if (seat.replacements.length === 0) return '';
  if (second || (first && first.share < 1)) {
    const parts = own.map(({ player, points, share }) =>
      say('{points} to {player} ({percent}%)', {
        points: decimal(points, 2),
        player: playerName(tournament, player),
        percent: Math.round(share * 100),
      }),
    );
    return say('the points are shared: {parts}', { parts: allOf(parts) });
  }
  const credited = first ? [first.player] : creditedPlayers(seat);
  if (credited.length === 0) return say('the points go to nobody');
  if (credited.length > 1) return say('the points are shared');
  return credited[0] === currentPlayer(seat)
    ? ''
    : say('the points go to {names}', { names: namesOf(tournament, credited) });
}
