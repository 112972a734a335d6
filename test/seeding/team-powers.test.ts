import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { ids } from '../builders.ts';
import { aRequest, dealt, POWERS, seated, shapes, totalsOf } from './requests.ts';

const teamsOf = (count, size = 7) =>
  Array.from({ length: count }, (_, team) => ids(team * size + 1, (team + 1) * size));
const pairsIn = (teams) =>
  teams.flatMap((team) => team.flatMap((one, place) => team.slice(place + 1).map((other) => [one, other])));
function teamRound(size, teams, rounds, parts = {}) {
  const random = seededRandom(size);
  const history = Array.from({ length: rounds }, () =>
    dealt(shuffled(ids(1, size), random), shapes(Math.ceil(size / 7))),
  );
  return aRequest(size, { teams, apart: pairsIn(teams), history, ...parts });
}
const holder = (boards, player) => POWERS.find((power) => boards.some((board) => board[power] === player));

test.each(['fewest-repeats', 'random', 'preferences'])(
  'seven teams of seven each field every power, by %s',
  (powers) => {
    const preferences = ids(1, 49).map((player, rank) => ({ player, rank, powers: ['france', 'england'] }));
    const request = teamRound(49, teamsOf(7), 0, { powers, preferences });
    const boards = seated(request);
    expect(totalsOf(request, boards)).toMatchObject({ 'team-power': 0, 'not-apart': 0 });
    for (const team of request.teams)
      expect(team.map((player) => holder(boards, player)).sort()).toEqual(POWERS);
    if (powers === 'preferences')
      expect(['p49', 'p48'].map((player) => holder(boards, player))).toEqual(['france', 'england']);
  },
);

test('the rule outranks a repeated power', () => {
  const boards = shapes(2, ['east', 'west']);
  const history = [
    [
      { east: 'p1', west: 'p3' },
      { east: 'p2', west: 'p4' },
    ],
  ];
  const request = aRequest(4, { boards, history, apart: [['p1', 'p2']], teams: [['p1', 'p2']] });
  expect(totalsOf(request, seated({ ...request, teams: [] }))).toMatchObject({
    'team-power': 1,
    'repeated-power': 0,
  });
  expect(totalsOf(request, seated(request))).toMatchObject({ 'team-power': 0, 'repeated-power': 2 });
});

test('pins, boards kept aside, two-board players and a separate group are all respected', () => {
  const boards = shapes(4).with(3, { powers: POWERS, pinned: { france: 'p1' } });
  const alongside = [{ italy: 'outsider' }];
  const teams = [
    ['outsider', 'p1', 'p2', 'p20', 'p27'],
    ['p3', 'p4', 'p21', 'p22'],
  ];
  const separate = ids(14, 20);
  const request = aRequest(27, { boards, alongside, teams, separate, double: ['p3'], powers: 'random' });
  const result = seated(request);
  expect(result[3].france).toBe('p1');
  expect(Object.values(result[0]).sort()).toEqual(separate);
  expect(totalsOf(request, [...result, ...alongside])).toMatchObject({
    'team-power': 0,
    'same-power-twice': 0,
    'twice-on-board': 0,
  });
});

test('a team of eight shares one power, and no more', () => {
  const request = teamRound(56, teamsOf(1, 8), 1);
  expect(totalsOf(request, seated(request))).toMatchObject({ 'team-power': 1, 'repeated-power': 0 });
});
