import { boardPlayers } from '../board.ts';
import { allBoards } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import { offersOf } from '../round.ts';
import type { Tournament } from '../tournament.ts';

/**
 * Hands a departing player's team place, awards, bonuses, penalties, notices, offers and places in the cut and in pools to `heir`, or with
 * no heir drops them. An heir who has a team of their own stays in that one.
 */
export function handedOver(tournament: Tournament, leaver: PlayerId, heir: PlayerId | null): Tournament {
  const passed = (ids: readonly PlayerId[], to = heir): PlayerId[] => [
    ...new Set(ids.flatMap((id) => (id === leaver ? (to ?? []) : id))),
  ];
  const hasTeam = tournament.teams.some(({ players }) => heir !== null && players.includes(heir));
  const inRound = (round: Round): Round => ({
    ...round,
    offers: offersOf((offer) => passed(round.offers[offer])),
    seating: { ...round.seating, pool: passed(round.seating.pool) },
  });
  const rewritten = <T>(
    items: readonly T[],
    named: (item: T) => readonly PlayerId[],
    rewrite: (item: T) => T[],
  ): readonly T[] => {
    const concerns = (item: T): boolean => named(item).includes(leaver);
    return items.some(concerns) ? items.flatMap((item) => (concerns(item) ? rewrite(item) : [item])) : items;
  };
  return {
    ...tournament,
    madeCut: tournament.madeCut.includes(leaver) ? passed(tournament.madeCut).sort() : tournament.madeCut,
    teams: rewritten(
      tournament.teams,
      (team) => team.players,
      (team) => [{ ...team, players: passed(team.players, hasTeam ? null : heir) }],
    ),
    awards: rewritten(
      tournament.awards,
      (award) => award.winners,
      (award) => {
        const winners = passed(award.winners);
        return award.power !== null && winners.length === 0 ? [] : [{ ...award, winners }];
      },
    ),
    adjustments: rewritten(
      tournament.adjustments,
      (adjustment) => [adjustment.player],
      (adjustment) => (heir === null ? [] : [{ ...adjustment, player: heir }]),
    ),
    bulletins: rewritten(
      tournament.bulletins,
      ({ player }) => (player === null ? [] : [player]),
      (bulletin) => (heir === null ? [] : [{ ...bulletin, player: heir }]),
    ),
    rounds: rewritten(
      tournament.rounds,
      (round) => [...round.seating.pool, ...Object.values(round.offers).flat()],
      (round) => [inRound(round)],
    ),
  };
}

/** Whether a public page may name them, so that they cannot go back to being pending, and unlisted. */
export function hasPart(tournament: Tournament, id: PlayerId): boolean {
  const { teams, awards, adjustments, madeCut } = tournament;
  return [
    ...allBoards(tournament).map(({ board }) => boardPlayers(board)),
    ...teams.map(({ players }) => players),
    ...awards.map(({ winners }) => winners),
    adjustments.map(({ player }) => player),
    madeCut,
  ].some((players) => players.includes(id));
}
