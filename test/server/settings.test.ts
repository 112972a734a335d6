// The rules in words: what is typed for a total, and what is shown before it is saved.
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { readTotal } from '../../server/forms/total.ts';
import { Form } from '../../server/http/form.ts';
import { bestOf, COMMON_TOTALS, weighing } from '../../tournament/setup/common-totals.ts';
import { eventPresets } from '../../tournament/setup/event-presets.ts';
import { aTournament, refusalOf } from '../builders.ts';
import { english } from '../english.ts';
import { openSite } from '../site.ts';
import { awarded } from '../tournament/standings/boards.ts';

describe('a total', () => {
  const SHOWN = { totalRule: 'best', best: '2', over: 'rounds', percentages: '100% 100%' };
  const typing = (fields) => readTotal(new Form(Object.entries({ ...SHOWN, ...fields })), bestOf(2));

  test.each([
    [{}, bestOf(2)],
    [{ best: '3' }, bestOf(3)],
    [{ best: '' }, weighing([])],
    [{ totalRule: '100-80-40' }, weighing([1, 0.8, 0.4])],
    [{ percentages: '100 100 80 40' }, weighing([1, 1, 0.8, 0.4])],
    [{ percentages: '100/80/40%' }, weighing([1, 0.8, 0.4])],
    [{ percentages: '100 %, 50 %' }, weighing([1, 0.5])],
    [{ percentages: '100 33.33' }, weighing([1, 1 / 3])],
    [{ percentages: '3%' }, weighing([0.03])],
    [{ percentages: '' }, weighing([])],
    [
      { best: '3', over: 'games', rest: '12,5' },
      { ...bestOf(3), over: 'games', rest: 0.125 },
    ],
    [
      { 'from.0.results': '4', 'from.0.percentages': '100 50' },
      { ...bestOf(2), weightsFrom: [{ results: 4, weights: [1, 0.5] }] },
    ],
  ])('typed as %j is understood', (fields, total) => {
    expect(typing(fields).value).toEqual(total);
  });

  test.each([
    [{ percentages: '3' }, 'doubtful-percentage at percentages'],
    [{ percentages: '1 1 0.5' }, 'doubtful-percentage at percentages'],
    [{ percentages: '100,50' }, 'doubtful-comma at percentages'],
    [{ percentages: 'best two' }, 'not-a-number at percentages'],
    [{ percentages: '100 -50' }, 'not-a-number at percentages'],
    [{ rest: '0.5' }, 'doubtful-percentage at rest'],
    [{ best: '2.5' }, 'out-of-range at best'],
    [{ best: '3', percentages: '100 50' }, 'two-answers at percentages'],
    [{ 'from.0.results': '4' }, 'blank at from.0.percentages'],
  ])('typed as %j is asked about', (fields, refusal) => {
    expect(refusalOf(typing(fields))).toBe(refusal);
  });
});

test('every preset, every common total and an odd one survive a save that changes nothing', async () => {
  const site = await openSite(aTournament({ rounds: 5 }));
  const odd = { ...weighing([0.123456, 0.05]), rest: 0.01, weightsFrom: [{ results: 3, weights: [2 / 7] }] };
  const totals = [odd, ...COMMON_TOTALS.map(({ total }) => total)].map(
    (total) => aTournament({ rules: { total } }).rules,
  );
  for (const rules of [...totals, ...eventPresets(english).map((preset) => preset.rules)]) {
    await site.run((tournament) => ({
      ok: true,
      warnings: [],
      value: { command: 'edit-rules', summary: { text: 'Set' }, tournament: { ...tournament, rules } },
    }));
    expect((await site.director.submit(`${site.desk}/settings`, 'rules')).text).toContain(
      'Nothing needed changing',
    );
    for (const { id } of rules.rankings)
      expect((await site.director.submit(`${site.desk}/ranking-list?edit=${id}`, 'save')).text).toContain(
        'Nothing needed changing',
      );
  }
});

test('in mid-event, a change is saved only once the ranks that it moves have been shown', async () => {
  const rounds = [
    [50, 40],
    [1, 30],
  ].map((scores, index) => ({ boards: [awarded(scores, { id: `b${index}`, name: `${index}` })] }));
  const { director, desk, site, stored, anyone } = await openSite(aTournament({ rounds }));
  const again = (page, key) =>
    director.post(page.path, formsOn(page.html).find((form) => form.key === key).fields);

  const shown = await director.submit(`${desk}/settings`, 'rules', { best: 1 });
  expect(shown.text).toMatch(
    /Nothing is saved yet.*moves the ranks of 2 players.*Player 1 2 → 1 Player 2 1 → 2/,
  );
  expect((await stored()).rules.total).toEqual(bestOf(0));
  await again(shown, 'rules');
  expect((await stored()).rules.total).toEqual(bestOf(1));

  const doubled = await director.submit(`${desk}/rounds/2/settings`, 'edit', {
    alwaysCounts: 'on',
    multiplier: '150%',
  });
  expect(doubled.text).toContain('Player 2 2 → 1');
  await again(doubled, 'edit');
  for (const page of ['', '/standings', '/rules'])
    expect((await anyone.fetch(site + page)).text).toMatch(
      /(?=.*Scores in round 2 count 150%)(?=.*round 2 in full)/,
    );

  expect((await director.submit(`${desk}/settings`, 'rules', { lastYear: 1909 })).text).toContain(
    'Changed the last year',
  );
});

test('a cut, a limit and a further ranking are set from the pages, and undone', async () => {
  const { director, anyone, desk, site, stored } = await openSite(
    aTournament({ rounds: [{ boards: [awarded([5, 9])] }, {}] }),
  );
  await director.submit(`${desk}/ranking-list`, 'save', {
    name: '<b>Club</b>',
    totalRule: '100-80-40',
    throughRound: 1,
  });
  const typed = {
    cutAfter: 1,
    cutPlayers: 20,
    cutPercentage: '150',
    cutBy: 'ranking-b-club-b',
    mostRounds: 3,
  };
  const refused = await director.submit(`${desk}/settings`, 'rules', typed);
  expect([refused.text.includes('Choose 14 or 21'), refused.html.includes('value="150"')]).toEqual([
    true,
    true,
  ]);
  await director.submit(`${desk}/settings`, 'rules', { ...typed, cutPlayers: 7 });
  expect((await stored()).rules).toMatchObject({
    cut: { afterRound: 1, players: 7, multiplier: 1.5, qualifyBy: 'ranking-b-club-b' },
    roundLimit: { most: 3, throughRound: null },
  });
  const page = await anyone.fetch(`${site}/rankings/ranking-b-club-b`);
  expect([page.html.includes('<b>Club'), /Only round 1 counts.* 1 Player 2/.test(page.text)]).toEqual([
    false,
    true,
  ]);

  const confirmed = await director.submit(`${desk}/cut`, 'confirm');
  expect((await anyone.fetch(site)).text).toContain('Who made the cut Player 1, Player 2');
  await director.submit(`${desk}/history`, 'undo', {
    revision: /name="revision" value="(\d+)"/.exec(confirmed.html)[1],
  });
  expect((await stored()).madeCut).toEqual([]);
});
