import { problem } from '../../diplomacy/problem.ts';
import { playerName } from '../lookup.ts';
import type { Team, Tournament } from '../tournament.ts';
import { type Faults, firstRepeated, nameFaults, within } from './faults.ts';
import { unknownPlayerFaults } from './players.ts';
import { listFaults } from './scoring.ts';

export function* teamListFaults(tournament: Tournament): Faults {
  const { teams } = tournament;
  yield* listFaults(teams, 'teams', 'teams');
  for (const [index, team] of teams.entries()) {
    yield* within(`Team ${index + 1}`, `teams.${index}`, teamFaults(tournament, team));
  }
  const repeated = firstRepeated(teams.flatMap(({ players }) => players));
  if (repeated !== undefined) {
    const message = `${playerName(tournament, repeated)} is in two teams. Take them out of one.`;
    yield problem('two-teams', 'teams', message);
  }
}

export function* teamFaults(tournament: Tournament, { name, players }: Team): Faults {
  yield* nameFaults(name, 'name', 'The team’s name');
  yield* unknownPlayerFaults(tournament, players, 'players');
  const repeated = firstRepeated(players);
  if (repeated !== undefined) {
    yield problem(
      'named-twice',
      'players',
      `${playerName(tournament, repeated)} is listed twice. List them once.`,
    );
  }
}
