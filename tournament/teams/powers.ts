// The rule that a team fields one player as each power.

import { powerName } from '../../diplomacy/variant.ts';
import { pairsWhenSpread } from '../../seeding/bound.ts';
import { allOf, listOf, type Message, say } from '../../words/message.ts';
import { hasHeld } from '../board.ts';
import { playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased, type PublicRound } from '../round.ts';
import type { PublicTournament, Team } from '../tournament.ts';

/** The teams whose players must have different powers in this round. */
export function teamsToField(
  { rules, teams }: PublicTournament,
  round: PublicRound,
): (readonly PlayerId[])[] {
  return rules.teamPowers && round.teamRound ? teams.map(({ players }) => players) : [];
}

/** The teams that hold more seats than there are powers, and the fewest pairs in each who must share one. */
export function oversizedTeams(
  tournament: PublicTournament,
  round: PublicRound,
): { team: Team; pairs: number }[] {
  if (teamsToField(tournament, round).length === 0) return [];
  const starters = round.boards
    .filter(({ variant }) => variant === tournament.variant)
    .flatMap(({ seats }) =>
      seats.flatMap(({ power, player }) => (power !== null && player !== null ? [player] : [])),
    );
  const powers = variantOf(tournament).sides.length;
  return tournament.teams
    .map((team) => ({
      team,
      pairs: pairsWhenSpread(starters.filter((player) => team.players.includes(player)).length, powers),
    }))
    .filter(({ pairs }) => pairs > 0);
}

export function oversizedNotes(tournament: PublicTournament, round: PublicRound): Message[] {
  return oversizedTeams(tournament, round).map(({ team }) =>
    say('{team} has more seats than there are powers, so some of its players must have the same one.', {
      team: team.name,
    }),
  );
}

/** Under the rule, each with their powers in the team rounds that are released: "Ada (France), Bo (Italy)". */
export function describeMembers(tournament: PublicTournament, { players }: Team): Message {
  const boards = tournament.rounds
    .filter((round) => tournament.rules.teamPowers && round.teamRound && isReleased(round))
    .flatMap((round) => round.boards);
  return listOf(
    players.map((player) => {
      const powers = boards.flatMap((board) =>
        board.seats.flatMap((seat) =>
          seat.power !== null && hasHeld(seat, player)
            ? [powerName(variantOf(tournament, board), seat.power)]
            : [],
        ),
      );
      const name = playerName(tournament, player);
      return powers.length > 0 ? say('{name} ({powers})', { name, powers: allOf(powers) }) : name;
    }),
  );
}
