import { expect, test } from 'vitest';
import { describeDraft } from '../../../tournament/seating/draft-flaws.ts';
import { assignPowers } from '../../../tournament/seating/seats.ts';
import { setTeamRules } from '../../../tournament/teams/commands.ts';
import { describeMembers } from '../../../tournament/teams/powers.ts';
import { versionOf } from '../../../tournament/version.ts';
import { aBoard, accepted, aTournament, ids } from '../../builders.ts';
import { english } from '../../english.ts';
import { POWERS } from '../../seeding/requests.ts';
import { called, draft } from '../seating/drafting.ts';

const team = (players) => ({ id: 't1', name: 'Owls', players });
const boards = [aBoard(), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) })];
const event = (players, round = {}, teamPowers = true) =>
  aTournament({
    players: 14,
    teams: [team(players)],
    rounds: [{ boards, teamRound: true, ...round }],
    rules: { teamPowers },
  });
const CLASH = 'Player 1 and Player 8 are team-mates, but both play Austria, on boards 1-1 and 1-2.';

test('a draft names team-mates with one power, only in a team round under the rule', () => {
  const flaws = (tournament) =>
    english(describeDraft(tournament, 1).value.flaws).map(({ sentence }) => sentence);
  expect(flaws(event(['p1', 'p8']))).toEqual([CLASH]);
  expect(describeDraft(event(['p1', 'p8']), 1).value.isBest).toBe(false);
  expect(flaws(event(['p1', 'p8'], { teamRound: false }))).toEqual([]);
  expect(flaws(event(['p1', 'p8'], {}, false))).toEqual([]);
});

test('picks at the table, and turning the rule on, warn of a clash', () => {
  const picks = Object.fromEntries(
    ['p9', 'p8', ...ids(10, 14)].map((player, seat) => [POWERS[seat], player]),
  );
  const picked = assignPowers(event(['p1', 'p9']), {
    board: 'b2',
    seats: picks,
    version: versionOf(boards[1].seats),
  });
  expect(accepted(picked).warnings.map(({ code }) => code)).toEqual(['team-power']);
  const set = accepted(
    setTeamRules(event(['p1', 'p8'], {}, false), { rounds: [1], bestGames: null, powers: true }),
  );
  expect([set.tournament.rules.teamPowers, set.warnings[0].code]).toEqual([true, 'team-power']);
});

test('a team of eight must share a power, and the draft says that it can do no better', () => {
  const tournament = aTournament({
    players: 56,
    teams: [team(ids(1, 8))],
    rounds: [{ ...called(56), teamRound: true }],
    rules: { teamPowers: true },
  });
  const described = english(describeDraft(draft(tournament), 1).value);
  expect(described).toMatchObject({ isBest: true, totals: { 'team-power': 1 } });
  expect(described.notes[0]).toContain('Owls has more seats than there are powers');
});

test('a team’s players are shown with their powers once the round is released', () => {
  const members = (round) => english(describeMembers(event(['p1', 'p10'], round), team(['p1', 'p10'])));
  expect(members({})).toBe('Player 1 (Austria), Player 10 (France)');
  expect(members({ state: 'draft' })).toBe('Player 1, Player 10');
});
