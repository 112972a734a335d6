import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OPENING_POSITION } from '../../adjudicator/position.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import { VARIANTS } from '../../diplomacy/variants.ts';
import { DOCUMENTS } from '../../print/documents.ts';
import { PAPER_IDS } from '../../print/paper.ts';
import { countPages, print } from '../../print/print.ts';
import { newSeat } from '../../tournament/board.ts';
import { largeEvent } from '../browser/large-event.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { orderOf, sourcesOf, wordsOn } from './drawing.ts';
import { readPdf } from './reading.ts';

const COUNTS = counts(6, 7, 5, 4, 4, 4, 4);
const ENDED = { centres: { 1903: COUNTS }, ending: { type: 'time' } } as const;

describe.each(PAPER_IDS)('14 boards and 101 players, to 1908, on %s', (paper) => {
  const event = largeEvent(14, { rules: { lastYear: 1908 } });
  const sources = sourcesOf(event);

  test.each(['en', 'fr'])('in %s, the pack takes 40 pages at most and the pads 196', (language) => {
    expect(event.players).toHaveLength(101);
    expect(
      countPages(sources, orderOf('round-pack', { paper, language, choices: { pads: 'no' } })),
    ).toBeLessThanOrEqual(40);
    expect(countPages(sources, orderOf('order-pads', { paper, language }))).toBe(196);
  });

  test('the pack still has each board’s sign, power cards and score sheet', () => {
    const pages = wordsOn(sources, orderOf('round-pack', { paper, choices: { pads: 'no' } })).slice(-28);
    for (let table = 1; table <= 14; table++) {
      const [sign, sheet] = pages.slice(2 * table - 2);
      expect(sign).toContain(`Table|${table}|`);
      // On both faces of the sign, and of the card.
      expect(sign.match(/Turkey\|/g)).toHaveLength(4);
      expect(sheet).toContain(`Board 1-${table} score sheet`);
    }
  });
});

describe('a compact sheet', () => {
  const padOf = (lastYear: number | null, board = {}, games = undefined) => {
    const event = aTournament({
      rules: { lastYear },
      rounds: [{ boards: [aBoard({ players: ['p1'], ...board })] }],
    });
    return wordsOn(sourcesOf(event, games), orderOf('order-pads'));
  };
  const seasonsIn = (pages: string[]) => pages.join().match(/(Spring|Fall) \d+/g);
  const recorded = (year: number, season: string) =>
    new Map([
      [
        'b1',
        { position: OPENING_POSITION, isMovement: true, nextMovement: { year, season, kind: 'movement' } },
      ],
    ]);

  test.each([
    ['to 1903', 1903, {}, 1, 'Spring 1901', 'Fall 1903', 6],
    ['to 1908', 1908, {}, 2, 'Spring 1901', 'Fall 1908', 16],
    ['to 1909', 1909, {}, 2, 'Spring 1901', 'Fall 1909', 18],
    ['to 1912', 1912, {}, 3, 'Spring 1901', 'Fall 1912', 24],
    ['with its own last year', 1903, { lastYear: 1907 }, 2, 'Spring 1901', 'Fall 1907', 14],
    ['with no last year', null, {}, 2, 'Spring 1901', 'Fall 1909', 18],
    ['joined after 1904', 1908, { centres: { 1904: COUNTS } }, 1, 'Spring 1905', 'Fall 1908', 8],
    [
      'with no last year, joined after 1911',
      null,
      { centres: { 1911: COUNTS } },
      2,
      'Spring 1912',
      'Fall 1919',
      16,
    ],
    ['that has ended', 1903, ENDED, 1, 'Spring 1901', 'Fall 1903', 6],
    ['with no opening units', 1908, { variant: 'perestroika' }, 2, 'Spring 1901', 'Fall 1908', 16],
  ])('for a game %s', (_, lastYear, board, length, first, last, count) => {
    const pages = padOf(lastYear, board);
    const seasons = seasonsIn(pages);
    expect([pages.length, seasons[0], seasons.at(-1), new Set(seasons).size]).toEqual([
      length,
      first,
      last,
      count,
    ]);
    expect(pages.at(-1)).toContain('Spare box');
    expect(pages.at(-1).includes('ask for another sheet')).toBe(lastYear === null);
  });

  test('has 12 lines, retreats and the power in each season, and builds in each fall', () => {
    const [first, second] = padOf(1908);
    expect(first).toMatch(/Spring 1901\|1\|2\|3\|4\|Retreats\|Fall 1901.*A Bud\|A Vie\|F Tri/);
    expect(second).toMatch(/Spring 1906\|(\d+\|){12}Retreats\|Fall 1906\|(\d+\|){12}Retreats\|Builds\|/);
    expect(second.match(/Austria/g)).toHaveLength(1 + 6);
  });

  test('starts from the recorded game, unless the counts have left it behind', () => {
    expect(padOf(1908, {}, recorded(1903, 'fall'))[0]).toMatch(/^[^F]*Fall 1903.*A Bud/);
    const [page] = padOf(1908, { centres: { 1905: COUNTS } }, recorded(1903, 'fall'));
    expect([seasonsIn([page])[0], page.includes('A Bud')]).toEqual(['Spring 1906', false]);
  });

  test.each(VARIANTS)('for $id takes two pages a player, each with room for builds', (variant) => {
    const seats = powersOf(variant).map((power, index) => newSeat(power, index === 0 ? 'p1' : null));
    const pages = padOf(null, { variant: variant.id, seats });
    expect(pages.map((page) => page.includes('Player 1') && page.includes('Builds'))).toEqual([true, true]);
  });
});

describe('options', () => {
  const boards = [aBoard(ENDED), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) })];
  const sources = sourcesOf(aTournament({ players: 15, rules: { lastYear: 1903 }, rounds: [{ boards }] }));
  const pagesOf = (document: string, choices = {}, board = null) =>
    wordsOn(sources, orderOf(document, { choices, board }));

  test.each([
    [{}, 14],
    [{ 'per-sheet': '4' }, 28],
    [{ cover: 'yes' }, 28],
    [{ cover: 'no' }, 21],
    [{ 'per-sheet': '1', cover: 'no' }, 84],
    [{ ended: 'no' }, 7],
    [{ blank: 'yes' }, 1],
    [{ blank: 'yes', copies: 'players' }, 15],
  ])('pads with %j take %i pages', (choices, pages) => {
    expect(pagesOf('order-pads', choices)).toHaveLength(pages);
  });

  test('a blank sheet names its seasons, unless it is for any year', () => {
    expect(pagesOf('order-pads', { blank: 'yes' })[0]).toContain('Fall 1903');
    expect(pagesOf('order-pads', { blank: 'yes', dated: 'no' })[0]).not.toContain('1903');
  });

  test.each(['round-pack', 'order-pads', 'score-sheets', 'table-signs'])(
    '%s can be one board’s alone',
    (document) => {
      expect(
        new Set(
          pagesOf(document, {}, 'b2')
            .join()
            .match(/Board 1-\d/g),
        ),
      ).toEqual(new Set(['Board 1-2']));
    },
  );

  test('a pack for a board that has ended gets no blank pad in place of its own', () => {
    expect(pagesOf('round-pack', { ended: 'no' }, 'b1')).toHaveLength(2);
  });
});

describe('on both sides', () => {
  const anyOrder = fc.constantFrom(...DOCUMENTS).chain((document) =>
    fc.record({
      document: fc.constant(document),
      choices: fc.record(
        Object.fromEntries(
          document.options.map(({ id, choices }) => [
            id,
            fc.constantFrom(...choices.map(([choice]) => choice)),
          ]),
        ),
        { requiredKeys: [] },
      ),
      lastYear: fc.constantFrom(1902, 1908, 1911),
      boards: fc.array(fc.record({ seated: fc.integer({ min: 1, max: 3 }), played: fc.constantFrom(0, 1) }), {
        minLength: 1,
        maxLength: 3,
      }),
    }),
  );

  /** A sheet with several players on it is cut up or pinned up, unless it is their board's or a list to read. */
  function ownerOf(page: string) {
    const [players, boards] = [/Player \d+/g, /Board 1-\d/g].map((name) => [...new Set(page.match(name))]);
    if (/score sheet|Who owns each centre/i.test(page)) return `the table of ${boards}`;
    return page.includes('Fold on the dashed lines') ? `the pad of ${players}` : null;
  }

  test('no page is lost or moved, and a back belongs to whoever has the front', () => {
    const backed = new Set<string>();
    const twoBoards = [
      { seated: 2, played: 0 },
      { seated: 1, played: 1 },
    ];
    const examples = DOCUMENTS.map((document) => [
      {
        document,
        choices: document.id === 'score-sheets' ? { ownership: 'yes' } : {},
        lastYear: 1911,
        boards: twoBoards,
      },
    ]);
    fc.assert(
      fc.property(anyOrder, ({ document, choices, lastYear, boards }) => {
        const round = boards.map(({ seated, played }, index) =>
          aBoard({
            id: `b${index + 1}`,
            name: `1-${index + 1}`,
            players: ids(3 * index + 1, 3 * index + seated),
            centres: played ? { 1901: COUNTS } : undefined,
          }),
        );
        const sources = sourcesOf(
          aTournament({ players: 9, rules: { lastYear }, rounds: [{ boards: round }] }),
        );
        const [single, double] = ['one', 'both'].map((sides) =>
          wordsOn(sources, orderOf(document.id, { choices: { ...choices, sides } })),
        );
        expect(double.filter(Boolean)).toEqual(single);
        for (let index = 0; index < double.length; index += 2) {
          const [front, back] = double.slice(index);
          expect(front).not.toBe('');
          if (!back || ['standings', 'report', 'rules', 'roll-call'].includes(document.id)) continue;
          backed.add(document.id);
          expect(ownerOf(back)).toEqual(ownerOf(front) ?? 'an empty back');
          // Blank pads have no name to tell them apart.
          expect(back).not.toContain('Page 1 of');
        }
      }),
      { numRuns: 80, examples },
    );
    expect([...backed].sort()).toEqual(['order-pads', 'round-pack', 'score-sheets']);
  });

  test('the PDF has the empty backs, and they are counted', async () => {
    const sources = sourcesOf(
      aTournament({ rules: { lastYear: 1911 }, rounds: [{ boards: [aBoard({ players: ids(1, 2) })] }] }),
    );
    const { value } = await print(sources, orderOf('order-pads', { choices: { sides: 'both' } }));
    const owners = (await readPdf(value.pdf)).map((page) => /Player (\d)/.exec(page)?.[1] ?? page);
    expect([value.pages, owners]).toEqual([7, ['1', '1', '1', '', '2', '2', '2']]);
  });
});
