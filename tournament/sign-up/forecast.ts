import { asSeated } from '../../diplomacy/variant.ts';
import { findPlayer, variantOf } from '../lookup.ts';
import type { PlayerId, PublicPlayer } from '../player.ts';
import type { Round } from '../round.ts';
import { isReleased } from '../round.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';

// Who is expected at each round. Signing up is not being present: only the roll call says that.

export interface Forecast {
  readonly round: number;
  /** Those who signed up for it, and those who said nothing of their rounds. */
  readonly players: number;
  readonly unsaid: number;
  /** Enough for everyone, so a last board may be short. Each takes a table and a game set. */
  readonly boards: number;
}

/** Sides of paper, about: the real counts depend on the last year and on the options for printing. */
export interface Paper {
  readonly pack: number;
  readonly pads: number;
}

export function paperFor({ players, boards }: Forecast): Paper {
  return { pack: 3 * boards, pads: 2 * players };
}

export function isExpected({ status, plans }: PublicPlayer, round: number): boolean {
  return status === 'registered' && (plans?.includes(round) ?? true);
}

export function hasPlans({ players }: PublicTournament): boolean {
  return players.some(({ plans }) => plans !== null);
}

/** Such a player is asked to sit out only after everyone else. They must still answer the roll call. */
export function hasGuaranteedSeat(
  { rules }: PublicTournament,
  { plans }: PublicPlayer,
  round: number,
): boolean {
  return rules.signUpGuaranteesSeat && (plans?.includes(round) ?? false);
}

/** Unless they have offered to give it up. */
export function isOwedSeat(tournament: Tournament, { number, offers }: Round, id: PlayerId): boolean {
  const player = findPlayer(tournament, id);
  return (
    player !== undefined && hasGuaranteedSeat(tournament, player, number) && !offers['sit-out'].includes(id)
  );
}

/** Of each round that has yet to be released. */
export function forecastOf(tournament: Tournament): Forecast[] {
  const seats = asSeated(variantOf(tournament)).sides.length;
  return tournament.rounds
    .filter((round) => !isReleased(round))
    .map(({ number }) => {
      const expected = tournament.players.filter((player) => isExpected(player, number));
      return {
        round: number,
        players: expected.length,
        unsaid: expected.filter(({ plans }) => plans === null).length,
        boards: Math.ceil(expected.length / seats),
      };
    });
}
