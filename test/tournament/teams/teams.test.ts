import { expect, it } from 'vitest';
import { mergePlayers } from '../../../tournament/roster/merge.ts';
import { removePlayer } from '../../../tournament/roster/withdraw.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import { removeTeam, saveTeam, setTeamRules } from '../../../tournament/teams/commands.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, apply, aTournament, counts, ids, refusalOf } from '../../builders.ts';

const board = aBoard({ centres: { 1907: counts(17, 17) }, ending: { type: 'time' } });
const owls = { name: 'Owls', players: ['p1', 'p2'] };
const tournament = apply(aTournament({ rounds: [{ boards: [board] }] }), (current) =>
  saveTeam(current, owls),
);

it.each([
  [[], null, 0],
  [[1], null, 100],
  [[1], 1, 50],
])('in rounds %j, counting %s games, the team has %i', (rounds, bestGames, total) => {
  const set = accepted(setTeamRules(tournament, { rounds, bestGames })).tournament;
  expect(standingsOf(set).teams[0]?.total).toBe(total);
});

it.each([
  [{ name: 'Larks', players: ['p2'] }, 'two-teams at players'],
  [{ name: 'owls', players: [] }, 'name-taken at name'],
  [{ name: ' ', players: [] }, 'blank at name'],
  [{ name: 'Larks', players: ['p9'] }, 'unknown-player at players'],
  [{ id: 'team-owls', version: 'old', name: 'Larks', players: [] }, 'stale at version'],
])('refuses %j', (input, refusal) => {
  expect(refusalOf(saveTeam(tournament, input))).toBe(refusal);
});

it('saves a repeated form once, and removes a team', () => {
  expect(accepted(saveTeam(tournament, owls)).tournament).toBe(tournament);
  expect(accepted(removeTeam(tournament, { id: 'team-owls' })).tournament.teams).toEqual([]);
});

it('finds a player in two teams invalid', () => {
  const teams = [...tournament.teams, { id: 'larks', name: 'Larks', players: ['p1'] }];
  expect(refusalOf(checkTournament({ ...tournament, teams }))).toBe('two-teams at teams');
});

const entangled = aTournament({
  players: [{ handicap: 5, person: 'ada' }, ...ids(2, 3)],
  teams: [{ id: 'owls', name: 'Owls', players: ['p1', 'p3'] }],
  awards: [{ id: 'stab', name: 'Best stab', power: null, winners: ['p1', 'p2'], voting: false }],
  adjustments: [{ id: 'late', player: 'p1', points: -1, reason: 'Late' }],
  rounds: [{ seating: { grouping: 'mixed', pool: ['p1', 'p2'], powers: 'random' } }],
});

it('hands everything of a merged entry to the one that is kept', () => {
  const merged = accepted(mergePlayers(entangled, { keep: 'p2', drop: 'p1' })).tournament;
  expect(merged).toMatchObject({
    players: [{ id: 'p2', handicap: 5, person: 'ada' }, { id: 'p3' }],
    teams: [{ players: ['p2', 'p3'] }],
    awards: [{ winners: ['p2'] }],
    adjustments: [{ player: 'p2' }],
    rounds: [{ seating: { pool: ['p2'] } }],
  });
});

it('leaves no trace of a removed player', () => {
  const rest = accepted(removePlayer(entangled, { player: 'p1' })).tournament;
  expect(JSON.stringify(rest)).not.toContain('"p1"');
  expect(checkTournament(rest).ok).toBe(true);
});
