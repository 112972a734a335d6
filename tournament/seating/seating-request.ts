import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { asSeated } from '../../diplomacy/variant.ts';
import { type Filling, powersByBoard } from '../../seeding/fillings.ts';
import { geographyOf } from '../../seeding/geography.ts';
import type { BoardShape, PreferenceList, SeatingRequest } from '../../seeding/request.ts';
import { say } from '../../words/message.ts';
import { playerName, variantOf } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import { teamsToField } from '../teams/powers.ts';
import type { Tournament } from '../tournament.ts';
import { pairsAtOtherTables, withSharedTables } from './fixed-tables.ts';
import { groupPlayers, standingPlaces } from './grouping.ts';
import { isKept } from './kept-boards.ts';
import { asPlayed, historyFor, pairsToKeepApart } from './past-boards.ts';
import { type RollLine, rollOf, seatsWanted } from './roll.ts';
import { shapesFor } from './seating-frames.ts';
import { ONLY_THE_CUT } from './sevens.ts';

function seatsToFill(line: RollLine): number {
  return seatsWanted(line) - line.keptSeats;
}

/** What to ask of the search. The round already has the options, and the answers that make whole boards. */
export function requestFor(
  tournament: Tournament,
  round: Round,
  filling: Filling,
  seed: number,
): Checked<SeatingRequest> {
  const variant = variantOf(tournament);
  const roll = rollOf(tournament, round).filter(
    (line) => seatsToFill(line) > 0 && (line.inCut || filling.id !== ONLY_THE_CUT),
  );
  const shapes = shapesFor(tournament, round, powersByBoard(filling, asSeated(variant)));
  if (!shapes.ok) return shapes;
  const refusal = strayPinRefusal(tournament, roll, shapes.value);
  if (refusal) return refusal;
  const players = roll.map(({ player }) => player);
  const field = {
    players: players.map(({ id }) => id),
    double: roll.filter((line) => seatsToFill(line) > 1).map(({ player }) => player.id),
    boards: shapes.value,
    seed,
  };
  const { placings, warnings } = groupPlayers(tournament, round, field);
  const kept = round.boards.filter((board) => isKept(tournament, board));
  const request: SeatingRequest = {
    ...field,
    history: historyFor(tournament, round),
    alongside: asPlayed(kept, variant.id),
    apart: [...pairsToKeepApart(tournament), ...pairsAtOtherTables(tournament, field.players)],
    roundsLeft:
      1 + tournament.rounds.filter(({ number, boards }) => number > round.number && !boards[0]).length,
    placings: withSharedTables(tournament, field, placings),
    separate: roll.filter(({ inCut }) => inCut).map(({ player }) => player.id),
    powers: round.seating.powers,
    preferences: round.seating.powers === 'preferences' ? preferenceLists(tournament, players) : [],
    teams: teamsToField(tournament, round),
    spread: groupsToSpread(players),
    geography: geographyOf(variant),
  };
  return accept(request, warnings);
}

function strayPinRefusal(
  tournament: Tournament,
  roll: readonly RollLine[],
  shapes: readonly BoardShape[],
): Refusal | null {
  const seatsLeft = new Map(roll.map((line) => [line.player.id, seatsToFill(line)]));
  for (const player of shapes.flatMap((shape) => Object.values(shape.pinned))) {
    const left = seatsLeft.get(player) ?? 0;
    if (left === 0) {
      const message = say(
        '{player} is pinned to a seat that the roll call does not give them. Unpin it, or change their answer.',
        { player: playerName(tournament, player) },
      );
      return refuse('pinned-not-playing', 'way', message);
    }
    seatsLeft.set(player, left - 1);
  }
  return null;
}

function preferenceLists(tournament: Tournament, players: readonly Player[]): PreferenceList[] {
  const places = standingPlaces(tournament);
  return players.map(({ id, preferences }) => ({
    player: id,
    rank: places.get(id) ?? 0,
    powers: preferences,
  }));
}

function groupsToSpread(players: readonly Player[]): PlayerId[][] {
  const clubs = new Map<string, Player[]>();
  for (const player of players.filter(({ club }) => club !== '')) {
    const club = foldName(player.club);
    clubs.set(club, [...(clubs.get(club) ?? []), player]);
  }
  return [
    players.filter(({ recorder }) => recorder),
    players.filter(({ newcomer }) => newcomer),
    ...clubs.values(),
  ]
    .filter((group) => group.length > 1)
    .map((group) => group.map(({ id }) => id));
}
