import { beforeEach, describe, expect, test, vi } from 'vitest';
import { DOCUMENTS } from '../../print/documents.ts';
import { imposed } from '../../print/imposition.ts';
import { PAPER_IDS, PAPERS, paperFor } from '../../print/paper.ts';
import { countPages, type PrintOrder, preview, print } from '../../print/print.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { english } from '../english.ts';
import { openSite } from '../site.ts';
import { openLinked } from '../web-home/installations.ts';
import { orderOf, sourcesOf, wordsOn } from './drawing.ts';
import { outsideMargins, overlapping, readPages, readPdf, scanQr } from './reading.ts';
import { printInThisThread } from './same-thread.ts';

const SCRIPTS = [
  'Zoë Węgrzyn',
  'Ольга Ветрова',
  'Νίκος Αλμυρός',
  '森川 はるき',
  '陈晓东',
  'สมชาย',
  'Trần Hữu',
];
const LONGEST = [
  `${'Wolfeschlegelstein-'.repeat(6)}Berger`,
  'W'.repeat(120),
  'de la '.repeat(19).trim(),
  '長'.repeat(120),
  'A B',
  'C D',
  'E F',
];

function event(names: string[], name = 'Test Open') {
  return aTournament({
    name,
    venue: name,
    rules: { lastYear: 1903, scoring: 'carnage' },
    players: names.map((player) => ({ name: player, club: player })),
    teams: [{ id: 't1', name, players: ['p1', 'p2', 'p3'] }],
    rounds: [
      {
        teamRound: true,
        boards: [
          aBoard({ table: '1', centres: { 1903: counts(6, 7, 5, 4, 4, 4, 4) }, ending: { type: 'time' } }),
        ],
      },
    ],
  });
}

async function printed(tournament: Tournament, document: string, order: Partial<PrintOrder> = {}) {
  const result = await print(sourcesOf(tournament), orderOf(document, order));
  if (!result.ok) throw new Error(english(result.problem.message));
  return result.value;
}

describe.each(PAPER_IDS)('on %s', (paper) => {
  test.each(DOCUMENTS.map(({ id }) => id))(
    '%s keeps the longest names inside the margins, apart, and on as many pages as short ones',
    async (id) => {
      const longest = event(LONGEST, 'The Most Honourable '.repeat(6).trim());
      const pages = await readPages((await printed(longest, id, { paper })).pdf);
      expect(pages).toHaveLength(countPages(sourcesOf(event([...'ABCDEFG'])), orderOf(id, { paper })));
      expect(
        preview(sourcesOf(longest), { document: id, round: 1, paper, language: 'en', choices: {} }),
      ).toMatchObject({
        value: { pages: pages.length },
      });
      for (const page of pages) {
        const { width, height, pieces } = page;
        expect([width, height].sort()).toEqual([PAPERS[paper].width, PAPERS[paper].height]);
        expect(pieces.length).toBeGreaterThan(0);
        expect([outsideMargins(page), overlapping(page)]).toEqual([[], []]);
      }
    },
  );
});

test('slips keep the longest names inside the margins, and apart', async () => {
  const pages = await readPages(
    (await printed(event(LONGEST), 'order-pads', { choices: { cover: 'yes' } })).pdf,
  );
  expect(pages.flatMap((page) => [...outsideMargins(page), ...overlapping(page)])).toEqual([]);
});

test.each([
  'order-pads',
  'score-sheets',
  'board-call',
  'standings',
  'table-signs',
  'roll-call',
  'badges',
  'report',
])('%s prints every script', async (id) => {
  const { pdf, unprintable } = await printed(event(SCRIPTS), id);
  const text = (await readPdf(pdf)).join('').replaceAll(' ', '');
  expect(SCRIPTS.filter((name) => !text.includes(name.replaceAll(' ', '')))).toEqual([]);
  expect(unprintable).toEqual([]);
});

test.each(DOCUMENTS.filter(({ round }) => round !== 'seated').map(({ id }) => id))(
  '%s prints with nobody registered',
  async (id) => {
    const pages = await readPdf((await printed(aTournament({ players: 0 }), id)).pdf);
    expect(pages.length).toBeGreaterThan(0);
    expect(pages.every((text) => text.includes('Test Open') || text.includes('Provinces'))).toBe(true);
  },
);

test('cut piles, stacked in reading order, are in order', () => {
  const sheets = imposed([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 4);
  expect([0, 1, 2, 3].flatMap((pile) => sheets.map((sheet) => sheet[pile])).filter(Boolean)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
});

test('a pad has a cover, each season to the last year with 17 lines, the opening units and a back', async () => {
  const pages = await readPdf(
    (await printed(event(SCRIPTS), 'order-pads', { choices: { 'per-sheet': '1' } })).pdf,
  );
  expect(pages).toHaveLength(7 * 8);
  expect(pages.slice(0, 8).map((text) => /(Spring|Fall) \d+|Convoy|Provinces/.exec(text)?.[0])).toEqual([
    'Convoy',
    'Spring 1901',
    'Fall 1901',
    'Spring 1902',
    'Fall 1902',
    'Spring 1903',
    'Fall 1903',
    'Provinces',
  ]);
  expect(pages[1]).toMatch(/16 17 Retreats Builds.*Austria Zoë Węgrzyn Board 1-1.*A Bud A Vie F Tri/);
  expect(pages[7]).toMatch(/Trl Tyrolia.*Tys Tyrrhenian/);
});

test('a board’s pads show orders in the board’s language, and a blank pad in the document’s', async () => {
  const boards = [
    aBoard({ table: '1', language: 'fr' }),
    aBoard({ id: 'b2', table: '2', players: ids(8, 14) }),
  ];
  const tournament = aTournament({ players: 14, rules: { lastYear: 1901 }, rounds: [{ boards }] });
  const pads = async (language: string, blank: string) =>
    readPdf(
      (await printed(tournament, 'order-pads', { language, choices: { 'per-sheet': '1', blank } })).pdf,
    );
  const pages = await pads('en', 'no');
  expect(pages[0]).toContain('Move A Par - Bou');
  expect(pages[3]).toMatch(/Bou Bourgogne.*Never write Nor, MdN/);
  expect(pages[28]).toContain('Move A Par - Bur');
  expect(pages[31]).toContain('Bur Burgundy');
  expect((await pads('fr', 'yes'))[0]).toContain('Mouvement A Par - Bou');
});

test('long standings repeat their header on every page', async () => {
  const pages = await readPdf((await printed(aTournament({ players: 90 }), 'standings')).pdf);
  expect(pages.map((text) => text.includes('Rank Player Total'))).toEqual([true, true, true]);
});

test.each([
  ['en-US,en;q=0.9', 'letter'],
  ['fr-CA', 'letter'],
  ['en-GB', 'a4'],
  ['de', 'a4'],
  ['', 'a4'],
])('%s prints on %s', (locale, paper) => {
  expect(paperFor(locale)).toBe(paper);
});

describe('from the print page', () => {
  beforeEach(() => {
    printInThisThread();
  });

  const inPlay = () => aTournament({ players: ['김민준', ...'BCDEFG'], rounds: [{ boards: [aBoard()] }] });

  test('printed QR codes lead to the board’s, the player’s and the event’s pages', async () => {
    const { director, anyone, desk, origin } = await openSite(inPlay());
    const send = await director.open(`${desk}/print`, 'print');
    const scanned = async (document: string, part?: number[]) => {
      const address = await scanQr((await send({ document })).bytes, part);
      return (await anyone.fetch(address?.replace(origin, '') ?? '/none')).text;
    };
    expect(await scanned('score-sheets', [0.6, 0.7, 1, 1])).toContain('Report a year');
    expect(await scanned('badges', [0.5, 0, 1, 0.25])).toContain('My boards');
    expect(await scanned('poster')).toContain('Find my board');
  });

  test('the poster can carry the Wi-Fi, before the address', async () => {
    const { director, desk, origin } = await openSite(inPlay());
    await director.submit(`${desk}/room`, 'wifi', { network: 'Hall; 2', password: 'a:b\\c' });
    const { bytes } = await director.fetch(`${desk}/print/poster`);
    expect([await scanQr(bytes, [0, 0, 0.5, 1]), await scanQr(bytes, [0.5, 0, 1, 1])]).toEqual([
      String.raw`WIFI:T:WPA;S:Hall\; 2;P:a\:b\\c;;`,
      `${origin}/t/test-open`,
    ]);
  });

  test('with a web home, the poster, badges and score sheets give both addresses', async () => {
    const { laptop } = await openLinked(inPlay());
    vi.spyOn(laptop.services.address, 'current').mockReturnValue('http://192.0.2.5:1901');
    for (const document of ['poster', 'badges', 'score-sheets']) {
      const [page] = await readPdf(
        (await laptop.director.fetch(`${laptop.desk}/print/${document}?round=1`)).bytes,
      );
      for (const address of [new URL(laptop.wire.origin).host, '192.0.2.5:1901'])
        expect(page, document).toContain(address);
    }
  });

  test('a character that no font has, and an address that has changed, are reported first', async () => {
    const { director, desk, store } = await openSite(inPlay());
    await store.settings.set('address-printed', 'http://192.168.0.9:1901');
    const { text } = await director.fetch(`${desk}/print`);
    expect(text).toContain('Spell 김민준 another way');
    expect(text).toContain('last printed lead to http://192.168.0.9:1901');
  });

  test('a recorded board’s pads start from where it stands', async () => {
    const { director, anyone, desk, link } = await openSite(inPlay());
    await anyone.submit(await link('recorder', 'b1'), 'orders', {
      'orders.austria': 'Vie - Gal',
      adjudicate: 'yes',
    });
    const pages = await readPdf(
      (await director.fetch(`${desk}/print/order-pads?round=1&per-sheet=1&cover=no`)).bytes,
    );
    expect(pages[0]).toMatch(/Fall 1901.*A Bud A Gal F Tri/);
  });

  test('players get blank forms, and nothing else', async () => {
    const { anyone, site } = await openSite(inPlay());
    expect(
      (await readPdf((await anyone.fetch(`${site}/paper/score-sheets?round=1`)).bytes)).join(),
    ).not.toMatch(/1-1|\/go/);
    expect((await anyone.fetch(`${site}/paper/badges`)).status).toBe(404);
  });

  test('a document is in the language chosen for it, or else the tournament’s, or else the reader’s', async () => {
    const standings = async (language: string | null, browser: string, chosen = '') => {
      const { director, desk } = await openSite(aTournament({ language }));
      const { bytes, headers } = await director.fetch(`${desk}/print/standings?language=${chosen}`, {
        headers: { 'accept-language': browser },
      });
      return [
        /Standings|Classement/.exec((await readPdf(bytes))[0])?.[0],
        /[\w-]+\.pdf/.exec(headers.get('content-disposition'))?.[0],
      ];
    };
    const [inEnglish, inFrench] = [
      ['Standings', 'test-open-standings.pdf'],
      ['Classement', 'test-open-classement.pdf'],
    ];
    expect(await standings(null, 'fr')).toEqual(inFrench);
    expect(await standings('fr', 'en')).toEqual(inFrench);
    expect(await standings('fr', 'fr', 'en')).toEqual(inEnglish);
    expect(await standings('zu', 'en')).toEqual(inEnglish);
  });

  test('each preview and each PDF follows its own choice of language, and an unknown choice is refused', async () => {
    const { director, desk } = await openSite(inPlay());
    const send = (fields: object) =>
      director.submit(`${desk}/print`, 'print', { 'poster.language': 'fr', ...fields });
    const { text } = await send({ _preview: 'yes' });
    expect(text).toContain('Les règles en bref');
    expect(text).toContain('Round 1 roll call');
    expect((await readPdf((await send({ document: 'poster' })).bytes))[0]).toContain('Les règles en bref');
    for (const unknown of [{ 'poster.language': 'zu' }, { paper: 'a3' }])
      expect(await send({ document: 'poster', ...unknown })).toMatchObject({
        status: 422,
        text: expect.stringContaining('not one of the choices'),
      });
  });

  test('readers of two languages get their own blank forms', async () => {
    const { anyone, site } = await openSite(inPlay());
    const sheet = async (language: string) =>
      (
        await readPdf(
          (
            await anyone.fetch(`${site}/paper/score-sheets`, { headers: { 'accept-language': language } })
          ).bytes,
        )
      )[0];
    expect(await sheet('fr')).toContain('Feuille de score');
    expect(await sheet('en')).toContain('Score sheet');
  });

  test('a logo must be a picture', async () => {
    const { director, desk } = await openSite(inPlay());
    const pixel = Buffer.from(
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
      'base64',
    );
    expect(
      (await director.submit(`${desk}/print`, 'logo', { file: new File(['words'], 'logo.png') })).text,
    ).toContain('not a PNG or a JPEG');
    expect(
      (await director.submit(`${desk}/print`, 'logo', { file: new File([pixel], 'logo.png') })).html,
    ).toContain('<image ');
    expect((await director.fetch(`${desk}/print/poster`)).html).toContain('/Subtype /Image');
  });
});

test('a One Chair Short sheet gives each player’s countries and points, and every paper names the variant', async () => {
  const board = aBoard({
    variant: 'one-chair-short',
    players: ['p1', 'p2', 'p3'],
    centres: { 1902: counts(5, 4, 4, 5, 4, 6, 4) },
  });
  const tournament = aTournament({ rounds: [{ boards: [board] }] });
  expect(await textOf(tournament, 'score-sheets')).toMatch(
    /Player 1 Austria: 2 France: Player 2 England: 1 Germany:.*Won on points by/,
  );
  for (const document of ['board-call', 'table-signs', 'order-pads'])
    expect(await textOf(tournament, document)).toContain('One Chair Short');
});

test('printed standings show what a handicap and a bonus add', async () => {
  const adjustments = [{ id: 'a1', player: 'p1', points: 2.5, reason: 'Invented' }];
  expect(await textOf(aTournament({ players: [{ handicap: 50 }], adjustments }), 'standings')).toMatch(
    /Adjusted Total 1 Player 1 52.5 52.5/,
  );
});

test.each([
  ['standard', { units: true, provinces: true, grid: true }],
  ['perestroika', { units: false, provinces: true, grid: true }],
  ['provincial', { units: false, provinces: false, grid: false }],
])('paper for %s takes from the standard map only what applies', async (variant, expected) => {
  const tournament = aTournament({ rounds: [{ boards: [aBoard({ variant })] }] });
  const choices = { ownership: 'yes', cover: 'yes' };
  const text = wordsOn(sourcesOf(tournament), orderOf('round-pack', { choices })).join();
  expect({
    units: text.includes('A Bud|A Vie|F Tri'),
    provinces: text.includes('Tyrrhenian'),
    grid: text.includes('Who owns each centre'),
  }).toEqual(expected);
});

test('printed standings say when earlier rounds do not fit', async () => {
  const played = (index: number) =>
    aBoard({ id: `b${index}`, centres: { 1903: counts(6, 7, 5, 4, 4, 4, 4) }, ending: { type: 'time' } });
  const season = (length: number) =>
    aTournament({ rounds: Array.from({ length }, (_, index) => ({ boards: [played(index)] })) });
  expect(await textOf(season(8), 'standings')).toMatch(/Player Round 3 .*also count 2 earlier rounds/);
  expect(await textOf(season(6), 'standings')).not.toContain('earlier');
});

test('French paper has French numbers and ordinals, and says which language it is in', async () => {
  const { pdf, fileName } = await printed(event([...'ABCDEFG']), 'certificates', { language: 'fr' });
  expect(fileName).toBe('diplomes.pdf');
  expect((await readPdf(pdf))[1]).toMatch(/2e place.* A .*sur 7 joueurs/);
  expect(Buffer.from(pdf).toString('latin1')).toContain('/Lang (fr)');
  const adjustments = [{ id: 'a1', player: 'p1', points: 2.5, reason: 'Invented' }];
  expect(
    (await readPdf((await printed(aTournament({ adjustments }), 'standings', { language: 'fr' })).pdf))[0],
  ).toContain('Player 1 2,5 2,5');
});

async function textOf(tournament: Tournament, document: string) {
  return (await readPdf((await printed(tournament, document)).pdf)).join(' ');
}

test('paper follows the rules on votes by name, a board’s own last year and teams’ powers', async () => {
  const names = [
    'Annabel Whitcombe',
    'Bartholomew Okafor',
    'Clémence Duhamel',
    'Dmitri Vasquez',
    'Eleanor Lindqvist',
    'Farouk Pemberton',
    'Gwendolyn Achebe',
  ];
  const under = (openAfter) =>
    aTournament({
      players: names,
      teams: [{ id: 't1', name: 'Owls', players: ids(1, 7) }],
      rounds: [
        {
          teamRound: true,
          boards: [aBoard({ lastYear: 1911, centres: { 1901: counts(4, 5, 5, 5, 5, 5, 5) } })],
        },
      ],
      rules: { lastYear: 1907, teamPowers: true, votes: { ...DEFAULT_RULES.votes, openAfter } },
    });
  const textOf = async (openAfter, id) => {
    const { pdf } = await printed(under(openAfter), id);
    return (await readPages(pdf)).flatMap(({ pieces }) => pieces.map(({ text }) => text)).join(' ');
  };
  expect(await textOf(0, 'ballots')).not.toContain('Fold both slips');
  expect(await textOf(2, 'ballots')).toMatch(/After 2 failed votes.*Write your power/s);
  expect(await textOf(0, 'poster')).not.toContain('in secret');
  expect(await textOf(null, 'score-sheets')).toContain('1911');
  expect(await textOf(null, 'standings')).toMatch(/Achebe\s+\(Turkey\)/);
});
