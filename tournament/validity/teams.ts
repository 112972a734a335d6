import { problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { playerName } from '../lookup.ts';
import type { Team, Tournament } from '../tournament.ts';
import { type Faults, firstRepeated, nameFaults, within } from './faults.ts';
import { unknownPlayerFaults } from './players.ts';
import { listFaults } from './scoring.ts';

export function* teamListFaults(tournament: Tournament): Faults {
  const { teams } = tournament;
  yield* listFaults(teams, 'teams', 'teams');
  for (const [index, team] of teams.entries()) {
    yield* within(
      say('Team {number}', { number: index + 1 }),
      `teams.${index}`,
      teamFaults(tournament, team),
    );
  }
  const repeated = firstRepeated(teams.flatMap(({ players }) => players));
  if (repeated !== undefined) {
    const message = say('{player} is in two teams. Take them out of one.', {
      player: playerName(tournament, repeated),
    });
    yield problem('two-teams', 'teams', message);
  }
}

export function* teamFaults(tournament: Tournament, { name, players }: Team): Faults {
  yield* nameFaults(name, 'name', say('The team’s name'));
  yield* unknownPlayerFaults(tournament, players, 'players');
  const repeated = firstRepeated(players);
  if (repeated !== undefined) {
    yield problem(
      'named-twice',
      'players',
      say('{player} is listed twice. List them once.', { player: playerName(tournament, repeated) }),
    );
  }
}
