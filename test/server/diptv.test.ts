import { expect, test } from 'vitest';
import { resultsSchema } from '../../formats/diptv/results-json.ts';
import type { Secrecy } from '../../tournament/rules.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { openSite } from '../site.ts';

const RESULTS = '/api/v1/tournaments/test-open/results';

/** A finished round, one in play, and one that is seated and not yet released. */
function anEvent(secrecy: Secrecy) {
  return aTournament({
    rules: { secrecy },
    players: [
      ...ids(1, 7).map((id, index) => ({ email: `${id}@example.org`, wdrId: index === 1 ? '4002' : '' })),
      { name: 'Hal Waiting', status: 'pending' },
    ],
    rounds: [
      {
        startsAt: '2031-03-08T09:30',
        boards: [
          aBoard({
            centres: { 1908: counts(0, 12, 16, 0, 0, 0, 0) },
            eliminated: { austria: 1904 },
            ending: { type: 'draw', powers: ['england', 'france'] },
          }),
        ],
      },
      { boards: [aBoard({ id: 'b2', name: '2-1', centres: { 1903: counts(5, 5, 5, 5, 5, 5, 4) } })] },
      { state: 'draft', boards: [aBoard({ id: 'b3', name: 'Unreleased' })] },
    ],
  });
}

async function published(secrecy: Secrecy) {
  const { anyone, director } = await openSite(anEvent(secrecy));
  const { html } = await anyone.fetch(RESULTS);
  expect((await director.fetch(RESULTS)).html).toBe(html);
  expect(html).not.toMatch(/example\.org|Unreleased|Hal Waiting/);
  const { rounds, ...event } = resultsSchema.parse(JSON.parse(html));
  expect(rounds[3]?.games).toEqual({});
  return { ...event, ended: rounds[1]?.games['1-1'], inPlay: rounds[2]?.games['2-1'] };
}

const CONCEALED = { score: null, final_scs: null, elimination_year: null };

test('while live, the results have every released board and the standings, in DipTV’s words', async () => {
  const { ended, inPlay, results, ...event } = await published('live');
  expect(event).toMatchObject({ name: 'Test Open', year: 2031, url: '/t/test-open' });
  expect(new Date(ended?.started ?? '')).toEqual(new Date(2031, 2, 8, 9, 30));
  expect(ended?.draw).toEqual({ season: 'spring', year: 1909, powers: ['England', 'France'] });
  expect(ended?.players).toMatchObject({
    'Austria-Hungary': { name: 'Player 1', score: 0, final_scs: 0, elimination_year: 1904, in_draw: false },
    England: { name: 'Player 2', wdr_id: 4002, score: 36, final_scs: 12, in_draw: true },
    Germany: { final_scs: 0, elimination_year: null },
  });
  expect(inPlay?.players.Turkey?.final_scs).toBe(4);
  expect(results[0]).toMatchObject({
    player_name: 'Player 3',
    ranking: 1,
    score: expect.closeTo(64 + 2500 / 166),
  });
});

test('while frozen, they stop at the last finished round', async () => {
  const { ended, inPlay, results } = await published('frozen');
  expect(ended?.players.France?.score).toBe(64);
  expect(Object.values(inPlay?.players ?? {})).toMatchObject(Array(7).fill(CONCEALED));
  expect(results[0]).toMatchObject({ score: 64, score_breakdown: [{ round: 1, score: 64, dropped: false }] });
});

test('while hidden, they say who plays what and no more', async () => {
  const { ended, results } = await published('hidden');
  expect([results, ended?.draw]).toEqual([[], null]);
  expect(ended?.players['Austria-Hungary']).toEqual({
    name: 'Player 1',
    location: '',
    wdr_id: null,
    ...CONCEALED,
  });
});

test('results that were public are withdrawn as soon as the director hides them', async () => {
  const { anyone, director, desk } = await openSite(anEvent('live'));
  expect((await anyone.fetch(RESULTS)).html).toContain('"ranking"');
  await director.submit(`${desk}/settings`, 'rules', { secrecy: 'hidden' });
  expect((await anyone.fetch(RESULTS)).html).not.toMatch(/"ranking"|"final_scs": ?\d/);
});
