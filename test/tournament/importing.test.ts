import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  describePlan,
  type ImportChoices,
  importSheet,
  planImport,
} from '../../tournament/importing/import-sheet.ts';
import { allBoards } from '../../tournament/lookup.ts';
import { forgetAliases } from '../../tournament/roster/aliases.ts';
import { editPlayer, playerVersion } from '../../tournament/roster/edit.ts';
import { mergePlayers } from '../../tournament/roster/merge.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { aBoard, accepted, apply, aTournament, counts, refusalOf } from '../builders.ts';
import { english } from '../english.ts';
import { read } from '../formats/sheet-files.ts';

const LIKELY: ImportChoices = {
  answering: () => '',
  keepsDetails: false,
  keepsScores: false,
  reason: 'Sheet',
};

async function importing(before: Tournament, text: string, choices: Partial<ImportChoices> = {}) {
  const sheet = await read(text, before);
  const { questions, plan } = planImport(before, sheet, { ...LIKELY, ...choices });
  if (!plan.ok) throw new Error(english(plan.problem.message));
  const { tournament } = accepted(importSheet(before, sheet, { ...LIKELY, ...choices }, plan.value.version));
  const said = [...plan.warnings.map(({ message }) => message), plan.value.scores ?? '']
    .map((words) => english(words))
    .join(' ');
  const people = tournament.players.map(({ name, email }) => `${name} ${email}`.trim());
  return {
    tournament,
    people,
    said,
    sheet,
    plan: plan.value,
    chosen: questions.map(({ chosen }) => chosen.id),
  };
}

const ADA = aTournament({ players: [{ name: 'Ada Invented', email: 'a@x.org', club: 'Owls', paid: true }] });
const board = (header: string, row: (index: number) => string) =>
  [
    `Board,Power,Player,${header}`,
    ...[...'AEFGIRT'].map((power, index) => `1,${power},Player ${index + 1},${row(index)}`),
  ].join('\n');
const FINAL = [0, 12, 5, 0, 2, 3, 12];
const resultIn = ({ rounds }: Tournament) => rounds[0]?.boards[0]?.result;

describe('who a row is', () => {
  test.each([
    ['Ada Invented,b@x.org', ['take p1'], ['Ada Invented b@x.org']],
    ['Ada Married,a@x.org', ['take p1'], ['Ada Married a@x.org']],
    ['Ada Inventid,', ['take p1'], ['Ada Inventid a@x.org']],
    ['Invented Ada,', ['keep p1'], ['Ada Invented a@x.org']],
    ['Bo Invented,a@x.org\nAda Invented,a@x.org', ['new'], ['Ada Invented a@x.org', 'Bo Invented a@x.org']],
    ['Ada Inventid,b@x.org', ['new'], ['Ada Invented a@x.org', 'Ada Inventid b@x.org']],
    ['"Invented, Ada",', [], ['Ada Invented a@x.org']],
    ['Adà Invented,A@X.org', [], ['Adà Invented a@x.org']],
  ])('%j', async (rows, chosen, people) => {
    expect(await importing(ADA, `Name,Email\n${rows}`)).toMatchObject({ chosen, people });
  });

  test.each(['take p1', 'keep p1', 'new'])(
    'the answer “%s” is remembered, for the old sheet too',
    async (answer) => {
      const first = await importing(ADA, 'Name,Email\nAda Invented,b@x.org', { answering: () => answer });
      for (const email of ['a@x.org', 'b@x.org'])
        expect(await importing(first.tournament, `Name,Email\nAda Invented,${email}`)).toMatchObject({
          chosen: [],
          people: first.people,
        });
    },
  );

  test('someone who was merged or renamed does not come back, until that is forgotten', async () => {
    const merged = apply(
      aTournament({ players: ['Robert Invented', 'Bob Invented'] }),
      (now) => mergePlayers(now, { keep: 'p1', drop: 'p2' }),
      (now) =>
        editPlayer(now, {
          player: 'p1',
          name: 'Rob Madeup',
          version: playerVersion(now.players[0] as never),
        }),
    );
    expect((await importing(merged, 'Bob Invented\nRobert Invented')).tournament).toBe(merged);
    const forgotten = apply(merged, (now) => forgetAliases(now, { player: 'p1' }));
    expect((await importing(forgotten, 'Bob Invented')).people).toHaveLength(2);
  });

  test('a slip in a later round is asked about, but not two like names on one board', async () => {
    const rounds = (second: string) =>
      `Round,Board,Power,Player\n1,1,A,Ada Invented\n${second},Ada Inventde\n3,1,A,Ada Invented`;
    const nobody = aTournament({ players: 0 });
    expect(await importing(nobody, rounds('2,1,A'))).toMatchObject({
      chosen: ['keep row-0'],
      people: ['Ada Invented'],
    });
    expect(await importing(nobody, rounds('1,1,E'))).toMatchObject({
      chosen: [],
      people: ['Ada Invented', 'Ada Inventde'],
    });
  });

  test('the World Diplomacy Database’s second Ada is not its first, in a later sheet too', async () => {
    const first = await importing(ADA, 'Name,HOMONYME\nAda Invented,1');
    expect(await importing(first.tournament, 'Name,HOMONYME\nAda Invented,2')).toMatchObject({
      chosen: [],
      people: { length: 2 },
    });
  });

  test('of two with one name, it is asked which', async () => {
    const twins = aTournament({ players: ['Al Same', 'Al Same'] });
    const { tournament } = await importing(twins, 'Name,Paid\nAl Same,yes', { answering: () => 'keep p2' });
    expect(tournament.players.map(({ paid }) => paid)).toEqual([false, true]);
  });
});

test('changed details are shown and stored, unless the director keeps those that are here', async () => {
  const sheet = 'Name,Club,Paid,WDR\nAda Invented,Larks,no,12';
  const { tournament, plan } = await importing(ADA, sheet);
  expect(tournament.players).toMatchObject([{ club: 'Larks', paid: false, wdrId: '12' }]);
  expect(english(plan.players[0]?.details[0] ?? '')).toBe(
    'Changes the club from “Owls” to “Larks”, the WDR id from none to “12” and paid from yes to no.',
  );
  expect((await importing(ADA, sheet, { keepsDetails: true })).tournament.players).toMatchObject([
    { club: 'Owls', paid: true, wdrId: '12' },
  ]);
});

describe('a board that is here', () => {
  const holding = (parts: Parameters<typeof aBoard>[0]) =>
    aTournament({ rounds: [{ boards: [aBoard(parts)] }] });
  const centres = { 1904: counts(2, 8, 5, 3, 4, 4, 8), 1909: counts(...FINAL) };
  const draw = { type: 'draw', powers: ['england', 'turkey'] } as const;

  test('goes from in play to finished, and keeps its earlier years', async () => {
    const { tournament } = await importing(
      holding({ centres }),
      board('SCs,Year', (index) => `${FINAL[index]},1909`),
    );
    expect([tournament.rounds[0]?.state, resultIn(tournament)]).toEqual([
      'finished',
      { centres, eliminated: {}, ending: { type: 'time' } },
    ]);
  });

  test('keeps a draw and a year that the sheet does not give', async () => {
    const drawn = holding({ centres, ending: draw });
    expect(
      (
        await importing(
          drawn,
          board('SCs', (index) => `${FINAL[index]}`),
        )
      ).tournament,
    ).toBe(drawn);
  });

  test('is not taken back by an older sheet', async () => {
    const drawn = holding({ centres, ending: draw });
    const { tournament, said } = await importing(
      drawn,
      board('SCs,Year', (index) => `${Object.values(centres[1904])[index]},1904`),
    );
    expect([tournament === drawn, said]).toEqual([true, expect.stringContaining('The sheet stops before')]);
  });

  test('gets its powers from a later board call', async () => {
    const call = board('', () => '');
    const awaiting = await importing(aTournament(), call.replace(/^1,.,/gm, '1,,'));
    expect(allBoards(awaiting.tournament)[0]?.board.seats.map(({ power }) => power)).toEqual(
      Array(7).fill(null),
    );
    expect(
      allBoards((await importing(awaiting.tournament, call)).tournament).map((each) => each.board.seats),
    ).toEqual([aBoard().seats]);
  });

  test('with another player is refused, naming the seat', async () => {
    await expect(
      importing(holding({}), board('', () => '').replace('Player 3', 'Cy Fiction')),
    ).rejects.toThrow('France is Player 3 here, and Cy Fiction in the sheet.');
  });
});

test('a sheet’s other scores are traced to their system, and stored only if asked', async () => {
  const squares = board(
    'SCs,Year,Score',
    (index) => `${FINAL[index]},1907,${((100 * (FINAL[index] ?? 0) ** 2) / 326).toFixed(1)}`,
  );
  expect((await importing(aTournament(), squares)).plan.scores).toBeNull();
  const carnage = aTournament({ rules: { scoring: 'carnage' } });
  const { said, tournament } = await importing(carnage, squares);
  expect(said).toMatch(
    /7 scores in the sheet differ from what Carnage.* gives here.*those of Sum of Squares/i,
  );
  const overrides = (each: Tournament) =>
    each.rounds[0]?.boards[0]?.seats.map(({ override }) => override?.score);
  expect(overrides(tournament)).toEqual(Array(7).fill(undefined));
  expect(overrides((await importing(carnage, squares, { keepsScores: true })).tournament)).toEqual([
    0, 44.2, 7.7, 0, 1.2, 2.8, 44.2,
  ]);
  expect((await importing(carnage, squares.replace('7.7', '9.7'))).said).toContain(
    'None of Topboard’s systems',
  );
});

test('a plan is refused once the tournament has moved under it, but not for a change elsewhere', async () => {
  const { sheet, plan } = await importing(ADA, 'Name,Club\nAda Invented,Larks\nBo Madeup,');
  const meanwhile = async (text: string) =>
    importSheet((await importing(ADA, text)).tournament, sheet, LIKELY, plan.version);
  expect(refusalOf(await meanwhile('Name,Club\nAda Invented,Wrens'))).toBe('stale at file');
  expect(accepted(await meanwhile('Cy Fiction')).summary).toBe(
    'Imported a sheet with 1 new player and 1 changed player',
  );
});

const name = fc.constantFrom(
  'Ada Invented',
  'ada invented',
  'Adà Invented',
  'Ada Inventde',
  'Invented Ada',
  'Bo Invented',
  'Cy Fiction',
  'Dee Fable',
);
const anyList = fc
  .array(
    fc.tuple(
      name,
      fc.constantFrom('', '', 'a@x.org', 'b@x.org', 'c@x.org'),
      fc.constantFrom('', 'Owls', 'Larks'),
      fc.constantFrom('', 'yes', 'no'),
      fc.constantFrom('', 'Reds', 'Blues'),
      fc.constantFrom('', '', 'withdrawn', 'registered'),
      fc.constantFrom('', '', '2', '-1'),
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((rows) => ['Name,Email,Club,Paid,Team,Status,Adjustment', ...rows].join('\n'));
const anyResults = fc
  .uniqueArray(
    fc.record({
      round: fc.integer({ min: 1, max: 3 }),
      name,
      year: fc.constantFrom('', '1905', '1908'),
      final: fc.constantFrom(FINAL, [0, 13, 4, 0, 2, 3, 12]),
      ending: fc.constantFrom('', 'draw', 'in play'),
    }),
    { minLength: 1, selector: ({ round }) => round },
  )
  .map((boards) =>
    boards
      .map(({ round, name, year, final, ending }) =>
        board(
          'Round,SCs,Year,Result,Score',
          (index) => `${round},${final[index]},${year},${final[index] ? ending : ''},${index}`,
        ).replace('Player 2', name),
      )
      .join('\n'),
  );
const anyImport = fc.record({
  text: fc.oneof(anyList, anyResults),
  picks: fc.array(fc.nat(8), { minLength: 12, maxLength: 12 }),
  keepsDetails: fc.boolean(),
  keepsScores: fc.boolean(),
});

test('what is stored is what was shown, and the same sheet again changes nothing', {
  timeout: 120_000,
}, async () => {
  let stored = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(anyImport, { minLength: 1, maxLength: 4 }), async (imports) => {
      let before = aTournament({ players: 0 });
      for (const { text, picks, ...options } of imports) {
        const sheet = await read(text);
        const { questions } = planImport(before, sheet, LIKELY);
        const answers = new Map(
          questions.map(({ place, answers }) => [place, answers[picks[place] ?? 0]?.id ?? '']),
        );
        const choices = { ...LIKELY, ...options, answering: (place: number) => answers.get(place) ?? '' };
        const { plan } = planImport(before, sheet, choices);
        if (!plan.ok) continue;
        const after = accepted(importSheet(before, sheet, choices, plan.value.version)).tournament;
        expect(after).toEqual(plan.value.tournament);

        const shown = (lines: typeof plan.value.players) => lines.filter(({ state }) => state !== 'same');
        const personal = (tournament: Tournament, id: string) =>
          JSON.stringify([
            tournament.players.find((player) => player.id === id),
            tournament.teams.find(({ players }) => players.includes(id))?.name,
            tournament.adjustments.filter(({ player }) => player === id),
          ]);
        const altered = after.players.filter(({ id }) => personal(after, id) !== personal(before, id));
        expect(shown(plan.value.players).map(({ title }) => title)).toEqual(altered.map(({ name }) => name));
        const boardsOf = (tournament: Tournament) =>
          allBoards(tournament).map((each) => JSON.stringify(each.board));
        expect(shown(plan.value.boards)).toHaveLength(
          boardsOf(after).filter((each) => !boardsOf(before).includes(each)).length,
        );

        const again = planImport(after, sheet, choices);
        expect(again.plan.ok && english(describePlan(again.plan.value) ?? '')).toBe('');
        expect(
          again.questions
            .map(({ why }) => english(why))
            .filter((why) => why !== 'Several people have this name.'),
        ).toEqual([]);
        stored += Number(after !== before);
        before = after;
      }
    }),
    { numRuns: Number(process.env.IMPORT_RUNS ?? 400) },
  );
  expect(stored).toBeGreaterThan(300);
});

test('a sheet with no year ends a board at its own last year, and a concession that breaks the rules is pointed out', async () => {
  const before = aTournament({
    rounds: [{ boards: [aBoard({ name: '1', lastYear: 1911 })] }],
    rules: { lastYear: 1907, votes: { ...DEFAULT_RULES.votes, concedesToLeader: true } },
  });
  const { tournament, said } = await importing(
    before,
    board('Centres,Result', (index) => `${FINAL[index]},${index === 2 ? 'Win' : ''}`),
  );
  expect(resultIn(tournament)).toMatchObject({
    centres: { 1911: counts(...FINAL) },
    ending: { power: 'france' },
  });
  expect(said).toContain('France has fewer centres than England and Turkey');
});
