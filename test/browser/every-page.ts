// Invented tournaments that between them bring out every page. Whatever people typed is in Greek letters.

import { formsOn } from '../../bench/forms.ts';
import { importArchive } from '../../db/archives.ts';
import { readDirectory } from '../../db/directory.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import { VARIANTS } from '../../diplomacy/variants.ts';
import { linkPath } from '../../server/http/paths.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { newSeat } from '../../tournament/board.ts';
import { SHOWS } from '../../tournament/room/screens.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import { bestOf } from '../../tournament/setup/common-totals.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { inGreekLetters as typed } from '../pseudo-language.ts';
import { openSite, type Site, TESTER } from '../site.ts';

const NAMES =
  'Ada Okoro,Bo Berg,Cy Dumont,Dana Weiss,Emil Roux,Fay Haddad,Gus Lind,Hana Mori,Ivo Petit,Jo Silva,Kai Novak,Lea Blanc,Mo Idris,Nia Vega,Ola Ruiz,Ola Ruis'.split(
    ',',
  );

const YEARS = { 1901: counts(3, 5, 5, 5, 4, 6, 4), 1902: counts(0, 9, 7, 5, 4, 6, 3) };
const ENDED = { centres: YEARS, ending: { type: 'draw', powers: ['england', 'france', 'russia'] } };

function event(slug: string, parts: object) {
  const players = NAMES.map((name) => ({ name: typed(name), club: typed('Owls') }));
  return aTournament({ slug, name: `${typed('Open')} ${slug}`, venue: typed('Lyon'), players, ...parts });
}

function underWay() {
  const ended = aBoard({ table: '1', ...ENDED });
  const replacements = [{ player: 'p8', year: 1902, credit: 'split' }];
  const seats = ended.seats
    .with(1, { ...ended.seats[1], replacements })
    .with(2, { ...ended.seats[2], override: { score: 12.5, reason: typed('Late') } });
  return event('1', {
    rules: {
      sitOutPoints: 10,
      selfRegistration: true,
      tieBreaks: ['best-game'],
      total: { ...DEFAULT_RULES.total, weights: [1], rest: 0 },
      topBoard: { decides: 3, method: 'french' },
    },
    apart: [['p1', 'p9']],
    teams: [{ id: 't1', name: typed('Owls'), players: ids(1, 3) }],
    adjustments: [{ id: 'a1', player: 'p1', points: 2.5, reason: typed('Invented') }],
    awards: [
      { id: 'w1', name: typed('Best stab'), power: null, winners: ['p2'], voting: false },
      { id: 'w2', name: typed('Best hat'), power: null, winners: [], voting: true },
    ],
    rounds: [
      {
        teamRound: true,
        startsAt: '2027-02-06T09:30',
        attendance: new Map([['p9', 'sitting-out']]),
        boards: [{ ...ended, seats }],
      },
      {
        boards: [
          aBoard({ id: 'b2', name: '2-1', table: '12', centres: { 1901: YEARS[1901] } }),
          aBoard({
            id: 'b3',
            name: '2-2',
            players: ids(8, 14),
            owners: { 1901: { par: 'italy' }, 1902: { par: 'france' } },
          }),
        ],
      },
      {},
    ],
  });
}

function variants() {
  const boardOf = (variant: string, index: number) =>
    aBoard({
      id: `b${index + 2}`,
      name: `1-${index + 2}`,
      variant,
      seats: powersOf(VARIANTS.find(({ id }) => id === variant)).map((power, place) =>
        newSeat(power, place === 0 ? `p${index + 8}` : null),
      ),
    });
  const rotating = aBoard({
    variant: 'one-chair-short',
    players: ids(1, 3),
    centres: { 1902: counts(5, 4, 4, 5, 4, 6, 4) },
  });
  return event('4', { rounds: [{ boards: [rotating, ...['1812-overture', 'known-world'].map(boardOf)] }] });
}

/** With a race for its cut. Another copy has the cut confirmed. */
function championship(slug: string) {
  const ranking = (id: string) => ({
    id,
    name: `${typed('Title')} ${id}`,
    total: bestOf(1),
    tieBreaks: null,
    throughRound: 1,
    awarded: 2,
  });
  return event(slug, {
    rules: {
      total: { weights: [1, 0.5], weightsFrom: [{ results: 3, weights: [1, 1] }], rest: 0 },
      tieBreaks: ['dropped-results'],
      cut: { afterRound: 1, players: 7, multiplier: 1.5, qualifyBy: '1' },
      topBoard: { ties: 'higher-total', lastYear: 1909 },
      rankings: [ranking('1'), ranking('2')],
      roundLimit: { most: 2, throughRound: 3 },
    },
    rounds: [
      { boards: [aBoard(ENDED), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14), ...ENDED })] },
      { alwaysCounts: true },
      {},
    ],
  });
}

/** Weeks ahead, and full. */
function beforehand() {
  const questions = [
    { id: 'q1', text: typed('Diet'), choices: [typed('Any'), typed('Vegan')], required: true },
    { id: 'q2', text: typed('Room'), choices: [], required: false },
  ];
  const players = [
    { plans: [1], paid: true, amountPaid: 40, paidBy: typed('Cash'), claimed: true },
    { plans: [2], answers: { q1: typed('Vegan') } },
    { status: 'pending', queued: 1 },
  ];
  return event('8', {
    about: `# ${typed('Welcome')}\n\n${typed('An invented event')}`,
    contact: typed('Ada'),
    signUp: { offered: true, opensAt: '', closesAt: '2037-03-01T09:00', places: 2, questions },
    fees: {
      currency: '€',
      payAt: '',
      amounts: ['Full', 'Student'].map((name) => ({ name: typed(name), amount: 40 })),
    },
    bulletins: [{ id: 'n1', text: typed('Lunch'), board: null, player: null }],
    players: players.map((player, index) => ({ ...player, name: typed(NAMES[index]), email: typed('ada') })),
    rounds: [{ startsAt: '2037-03-07T09:30' }, {}],
  });
}

/** Each step must be taken, or the pages that it brings out would go untested. */
async function send(site: Site, path: string, form: string | RegExp, fields = {}) {
  const key = formsOn((await site.director.fetch(path)).html).find(({ key }) =>
    typeof form === 'string' ? key === form : form.test(key),
  )?.key;
  const { status, text } = await site.director.submit(path, key ?? String(form), fields);
  if (status !== 200) throw new Error(`${path} refused “${key}”: ${text}`);
}

export async function openEveryPage() {
  const site = await openSite();
  const final = {
    rules: { secrecy: 'hidden', topBoard: { decides: 1, method: 'french' } },
    rounds: [{ boards: [aBoard(ENDED)] }, {}],
  };
  const tournaments = [
    underWay(),
    event('2', { rounds: 2 }),
    event('3', final),
    variants(),
    championship('6'),
    championship('7'),
    beforehand(),
    event('5', {
      players: NAMES.slice(0, 7).map(typed),
      rules: { secrecy: 'hidden' },
      rounds: [{ boards: [aBoard(ENDED)] }],
    }),
  ];
  for (const tournament of tournaments)
    await importArchive(site.store, { ...TESTER, actor: typed('Ada') }, bareArchive(tournament), false);
  const link = async (tournament: string, kind, holder: string) =>
    linkPath(await site.store.links.find({ tournament, kind, holder }));
  const [table, recorder] = [await link('1', 'table', 'b2'), await link('1', 'recorder', 'b3')];
  const yearOf = (centres: object) =>
    Object.fromEntries(Object.entries(centres).map(([power, count]) => [`count.${power}`, count]));
  const dispute = {
    'orders.france': 'A Par - Bur\nA Mar S A Par - Bur\nF Bre - Par',
    'orders.germany': 'A Mun - Bur',
  };

  await send(site, '/director/t/1/clock', 'create', { scope: 'round-2' });
  await send(site, table, 'report', { year: 1902, ...yearOf(YEARS[1902]) });
  await send(site, table, 'propose');
  await send(site, table, 'call');
  await send(site, recorder, 'orders', { ...dispute, adjudicate: 'yes' });
  await send(site, recorder, 'orders', { 'orders.france': 'A Bur - Tyr\nA Mar - Mos' });
  await send(site, '/director/t/1/rulings', 'rule', { ...dispute, occasion: typed('Lunch') });
  await send(site, '/t/1/register', 'register', { name: typed('Pia Late') });
  await send(site, '/director/t/1/room', 'invite', { name: typed('Bo') });
  await send(site, '/director/t/1/people', 'link');
  await send(site, '/director/series', 'save', { name: `${typed('Cup')} 7`, tournaments: ['1', '3'] });
  await send(site, '/director/series?start=grand-prix-2010', 'save', {
    name: `${typed('Prix')} 8`,
    tournaments: ['1', '5'],
  });
  const elsewhere = await site.director.submit('/director/series/elsewhere', 'store', {
    _preview: 'yes',
    name: typed('Away'),
    date: '2010-05-29',
    boards: '4 6',
    leagues: (await readDirectory(site.store)).leagues.map(({ id }) => id),
    pasted: `1. ${typed('Zed New')} 50\n2= ${typed('Yan Far')}\n2= ${typed('Xia Lo')}\n40. ${typed('Wu Last')}`,
  });
  await site.director.post(elsewhere.path, formsOn(elsewhere.html).find(({ key }) => key === 'store').fields);
  await send(site, '/director/backups', 'make');
  await send(site, '/director/t/2/rounds/1/roll-call', 'roll-call', { everyone: 'yes' });
  const way = /name="way" value="([^"]+)"/.exec(
    (await site.director.fetch('/director/t/2/rounds/1/roll-call')).html,
  )[1];
  await send(site, '/director/t/2/rounds/1/roll-call', 'roll-call', { way });
  await send(site, '/director/t/3/top-board', 'confirm');
  await send(site, '/director/t/7/cut', 'confirm');
  await send(site, '/director/t/4/boards/b3/votes', 'call', { call: 'yes' });
  for (const _ of [1, 2])
    await send(site, '/director/t/5/ceremony', 'reveal', {
      steps: /name="steps" value="([^"]+)"/.exec(
        (await site.director.fetch('/director/t/5/ceremony')).html,
      )[1],
    });
  await site.store.outbox.add('8', [{ kind: 'link', player: 'p2' }], 3_600_000);
  const rotation = SHOWS.filter((show) => show !== 'rotation');
  for (const slug of ['1', '3', '5', '6'])
    await send(site, `/director/t/${slug}/screens`, 'show-0', {
      show: 'rotation',
      rotation,
      announcement: typed('Lunch'),
    });

  const players = await Promise.all(
    [
      ['1', 'p1'],
      ['2', 'p1'],
      ['3', 'p2'],
      ['3', 'p7'],
      ['4', 'p1'],
      ['5', 'p2'],
      ['8', 'p2'],
    ].map(([slug, player]) => link(slug, 'player', player)),
  );
  const setup = `/setup/${await site.store.signIns.offerSetup()}`;
  const entrances = [
    '/',
    '/director',
    '/sign-in?held=yes',
    '/director/sign-out',
    '/nowhere',
    setup,
    `/hello/${site.services.trials.token}`,
  ];
  return { site, starts: [...entrances, table, recorder, await link('4', 'table', 'b3'), ...players] };
}
