// A director with no plan: they open pages at random, fill in whatever is there, and press any button.

import { expect, test, vi } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { readArchive } from '../../db/archives.ts';
import { readPragma } from '../../db/database.ts';
import { readHolding } from '../../db/holdings.ts';
import { isAnyRoundInPlay, type LogEntry, readLog } from '../../db/log.ts';
import { openStore } from '../../db/store.ts';
import { accept } from '../../diplomacy/problem.ts';
import { type Random, seededRandom, shuffled } from '../../diplomacy/random.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { holdingFrom, partsOf } from '../../server/web-home/copies.ts';
import { simulateResult } from '../../tournament/demo/simulate.ts';
import { allBoards, variantOf } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { NO_SIGN_UP } from '../../tournament/sign-up/terms.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { checkTournament } from '../../tournament/validity.ts';
import { aTournament } from '../builders.ts';
import { english, french } from '../english.ts';
import { csvOf } from '../formats/sheet-files.ts';
import { mailed } from '../messages/events.ts';
import { linkIn, withDiscord, withMail } from '../messages/stand-ins.ts';
import { crawl, openSite, type Site } from '../site.ts';
import { LinkWatch } from './link-watch.ts';
import { expectPagesTold } from './live-watch.ts';

// The server's own seatings must follow the seed too, or a failure could not be repeated.
const seatings = vi.hoisted(() => ({ seed: 0 }));
vi.mock('../../server/director/seat-round.ts', async (original) => ({
  ...(await original<object>()),
  newSeed: () => ++seatings.seed,
}));

const SEEDS = Array.from({ length: Number(process.env.MODEL_SEEDS ?? 2) }, (_, index) => index + 1);
const WATCHED_EVERY = Number(process.env.MODEL_WATCH ?? 10);
const ACTIONS_PER_SEED = Number(process.env.MODEL_ACTIONS ?? 700);
const WORDS = [
  'Ada',
  'Łukasz Żółć',
  '<script>x</script>',
  '=1+1',
  'a/b?c#d',
  '森川',
  '0',
  '1',
  '2',
  '3',
  '1.5',
  '-4',
  '1903',
  '1907',
  '',
  'FET',
  'Par - Bur',
  'centres * 2',
  'North\nSouth\nEast',
];
const CUT = { afterRound: 2, players: 7, multiplier: 1.5, qualifyBy: null };
const NOT_RELEASED = 409;
const BROKEN = /\[object |undefined|\bNaN\b|<script>x|>[^<]*\{[a-z]\w*[,}]/;

const pick = <T>(items: readonly T[], random: Random) => items[Math.floor(random() * items.length)] as T;

async function pagesToVisit(site: Site, tournament: Tournament, random: Random) {
  const round = `rounds/${pick(tournament.rounds, random)?.number ?? 1}`;
  const board = pick(allBoards(tournament), random)?.board;
  const player = pick(tournament.players, random);
  const atDesk = [
    ...[
      'players',
      'rounds',
      'settings',
      'event',
      'top-board',
      'top-board',
      'cut',
      'results',
      '',
      'ranking-list',
      'inbox',
      'clock',
      'screens',
      'ceremony',
      'awards',
      'adjustments',
      'team-list',
      'own-systems',
      'rulings',
      'people',
      'club-board',
      'about',
      'sign-up',
      'sign-up',
      'fees',
      'announce',
      'personal-data',
    ],
    ...[
      'history',
      'history',
      'history',
      'history?games=yes',
      round,
      round,
      round,
      round,
      `${round}/roll-call`,
      `${round}/roll-call`,
      `${round}/settings`,
      `${round}/new-board`,
    ],
    ...(random() < 0.3
      ? [
          'variants',
          `${round}/new-board?variant=${pick(['1812-overture', 'one-chair-short', 'known-world'], random)}`,
        ]
      : []),
    ...(board
      ? ['', '', '', '/seats', '/settings', '/votes', '/links', '/centres'].map(
          (tab) => `boards/${board.id}${tab}`,
        )
      : []),
    ...(player ? [`players/${player.id}`] : []),
  ];
  const phones = await Promise.all([
    board && site.link('table', board.id),
    board && site.link('recorder', board.id),
    player && site.link('player', player.id),
  ]);
  return {
    board,
    paths: [
      ...atDesk.map((path) => [site.desk, path].filter(Boolean).join('/')),
      ...phones.filter((path) => path !== undefined),
      `${site.site}/sign-up`,
      ...(phones[2] ? [`${phones[2]}/sign-up`, `${phones[2]}/mail`] : []),
    ],
  };
}

function fillIn(body: string, random: Random) {
  const fields: Record<string, string | string[]> = {};
  const sometimes = (chance: number) => random() < chance;
  const decoded = (value = '') =>
    value.replaceAll('&quot;', '"').replaceAll('&#x3D;', '=').replaceAll('&amp;', '&');
  const selects = [...body.matchAll(/<select[^>]* name="([^"]+)"[^>]*>([\s\S]*?)<\/select>/g)];
  for (const [, name = '', options = ''] of selects) {
    if (
      !options.includes(' selected') ||
      sometimes(2 / selects.length) ||
      (/value="" selected/.test(options) && selects.length < 9)
    )
      fields[name] = decoded(pick([...options.matchAll(/value="([^"]*)"/g)], random)?.[1]);
  }
  for (const [tag, name = ''] of body.matchAll(/<(?:input|textarea)[^>]* name="([^"]+)"[^>]*>/g)) {
    const value = decoded(/ value="([^"]*)"/.exec(tag)?.[1]);
    if (tag.includes('type="checkbox"') && sometimes(0.15)) fields[name] = [fields[name] ?? [], value].flat();
    else if (tag.includes('type="radio"') && sometimes(name.startsWith('answer') ? 0.03 : 0.2))
      fields[name] = value;
    else if (
      !/type="(hidden|checkbox|radio|file)"/.test(tag) &&
      sometimes(tag.includes('required') && !value ? 1 : 0.03)
    )
      fields[name] = pick(WORDS, random);
  }
  const button = pick([...body.matchAll(/<button(?![^>]*type="button")[^>]*>/g)], random)?.[0] ?? '';
  const [, name, value] = /name="([^"]+)" value="([^"]*)"/.exec(button) ?? [];
  return name ? { ...fields, [name]: decoded(value) } : fields;
}

async function expectWhole(site: Site, tournament: Tournament) {
  const { rows } = standingsOf(tournament);
  const ranks = rows.flatMap(({ rank }) => rank ?? []);
  expect(ranks.every((rank, index) => rank === index + 1 || rank === ranks[index - 1])).toBe(true);
  expect(rows.every(({ total }) => Number.isFinite(total))).toBe(true);

  for (const { rows } of standingsOf(tournament).rankings)
    expect(rows.every(({ total }) => Number.isFinite(total))).toBe(true);

  const reopened = await openStore(site.store.folder);
  const fromDisk = (await reopened.tournaments.read(tournament.slug)) as Tournament;
  expect(await readPragma(reopened.database, 'foreign_key_check')).toBeUndefined();
  await reopened.close();
  expect(fromDisk).toEqual(tournament);
  expect(checkTournament(fromDisk)).toMatchObject({ ok: true });

  const { value: holding } = await site.store.queue.transact(async (transaction) =>
    accept(await readHolding(site.store, transaction, tournament.slug)),
  );
  expect(
    holdingFrom(site.store, tournament.slug, partsOf(holding), null).value,
    'a web home gets all of it',
  ).toEqual(holding);

  const exported = formatTournamentFile(await readArchive(site.store, tournament, Date.now()));
  const imported = parseTournamentFile(exported);
  expect(imported).toMatchObject({ ok: true, warnings: [] });
  if (imported.ok) expect(JSON.parse(formatTournamentFile(imported.value))).toEqual(JSON.parse(exported));
}

/** Brings back an export of some time ago, with a name mistyped, while something else may happen. */
async function importAtRandom(site: Site, exports: string[], random: Random) {
  const tournament = await site.stored();
  exports.push(csvOf(tournament, pick(['players', 'boards'], random)));
  const pasted = pick(exports.slice(-4), random).replace(
    `Player ${pick([1, 2, 3, 99], random)},`,
    'Playr Invented,',
  );
  const path = `${site.desk}/import`;
  const review = () => site.director.submit(path, 'read', { pasted, _preview: 'yes' });
  const shown = await review();
  const form = formsOn(shown.html).find(({ key }) => key === 'import');
  expect([shown.status, BROKEN.exec(shown.html)?.[0]]).toEqual([200, undefined]);
  if (!form || !shown.text.includes('It will store') || tournament.locked) return;
  await site.director.post(path, form.fields);
  expect((await review()).text).toContain('There is nothing to import');
}

/** Undoes any change at all. Where a later one is in the way, following the advice must lead on and never back. */
async function undoAtRandom(site: Site, links: LinkWatch, random: Random) {
  const history = await readLog(site.store.database, 'test-open', {
    before: Number.MAX_SAFE_INTEGER,
    limit: 60,
    games: false,
  });
  const standing = history.filter(({ undoneBy, reversible }) => undoneBy === null && reversible);
  let change: LogEntry | undefined = pick(standing, random);
  while (change) {
    const { revision } = change;
    const { status, text } = await site.director.submit(`${site.desk}/history`, 'undo', { revision });
    expect(status).toBeLessThan(500);
    await links.check('undo');
    if (!text.includes('Undo that first')) return;
    change = standing.find(
      (later) =>
        later.revision > revision &&
        text.includes(`depends on it: “${english(later.summary).replace(/\s+/g, ' ')}”`),
    );
    expect(change, text.slice(0, 600)).toBeDefined();
  }
}

/** Left to chance, a run may never seat a round or take a sign-up, and most of the rest depends on those. */
async function moveOn(site: Site, action: number) {
  const tryForm = async (path: string, key: string, changes: (body: string) => object) => {
    const form = formsOn((await site.director.fetch(path)).html).find((one) => one.key === key);
    if (form)
      expect((await site.director.post(path, form.fields, changes(form.body))).status).toBeLessThan(500);
  };
  await tryForm(`${site.site}/sign-up`, 'sign-up', () => ({
    name: `Late ${action}`,
    email: `late${action}@example.org`,
  }));
  // Its forms depend on what has gone out by now, so a random visit could not be repeated.
  await tryForm(`${site.desk}/outbox`, 'reminder', () => ({}));
  const round = (await site.stored()).rounds.find((one) => !isReleased(one));
  if (!round) return;
  const path = `${site.desk}/rounds/${round.number}`;
  if (round.state === 'draft') return tryForm(path, 'release', () => ({}));
  await tryForm(`${path}/roll-call`, 'roll-call', () => ({ everyone: 'yes' }));
  await tryForm(`${path}/roll-call`, 'roll-call', (body) => ({
    way: /name="way" value="([^"]+)"/.exec(body)?.[1] ?? [],
  }));
}

async function livePages({ site, link, stored }: Site, board) {
  const { players, rounds } = await stored();
  const player = board?.seats[0]?.player ?? players[0]?.id;
  const pages = [
    '',
    '/standings',
    '/about',
    '/race',
    '/rules',
    '/players',
    `/players/${player}`,
    `/rounds/${rounds.length}`,
  ];
  return [
    ...pages.map((page) => site + page),
    ...(player ? [await link('player', player)] : []),
    ...(board ? [await link('table', board.id), `${site}/boards/${board.name}`] : []),
  ];
}

const reached = new Set<string>();

test.each(SEEDS)(
  'seed %i: whatever a director does, the tournament holds together and every page shows',
  { timeout: 900_000 },
  async (seed) => {
    const random = seededRandom(seed);
    seatings.seed = seed * 1000;
    const site = await openSite(
      aTournament({
        players: mailed(16),
        signUp: { ...NO_SIGN_UP, offered: true, places: 17 },
        rounds: 3,
        rules: { topBoard: { decides: 1, method: 'french' }, cut: seed % 2 === 0 ? CUT : null },
      }),
    );
    const [smtp, discord] = [await withMail(site), await withDiscord(site)];
    const links = new LinkWatch(site);
    await links.check();
    const exports: string[] = [];
    for (let action = 1; action <= ACTIONS_PER_SEED; action++) {
      const tournament = await site.stored();
      const { board, paths } = await pagesToVisit(site, tournament, random);
      const path = tournament.locked && random() < 0.5 ? `${site.desk}/event` : pick(paths, random);
      // Two directors share the desk, and one of them reads French.
      const language = action % 3 === 0 ? 'fr' : 'en';
      const director = site.director.speaking(language);
      const page = await director.fetch(path);
      const form = shuffled(formsOn(page.html), random).find(
        ({ key }) => key !== 'sign-out' && key !== 'erase',
      );
      const changes: Record<string, string | string[] | number> = fillIn(form?.body ?? '', random);
      if (board && ['result', 'report', 'sheet'].includes(form?.key) && random() < 0.9) {
        const variant = variantOf(tournament, board);
        const [year, counts] =
          Object.entries(simulateResult(variant, random, variant.firstCountYear + 6).centres).at(-1) ?? [];
        if (form.key === 'sheet') changes.table = board.name;
        const row = form.key === 'result' ? '.0' : '';
        changes[`year${row}`] = year ?? '';
        for (const [power, count] of Object.entries(counts ?? {})) changes[`count${row}.${power}`] = count;
      }
      if (form?.key === 'sign-up') changes.email = `s${Math.ceil(random() * 4)}@example.org`;
      if (form?.key === 'check-in') changes.name = `yer ${Math.ceil(random() * 20)}`;
      if (form?.key === 'confirm' && path.endsWith('/cut') && random() < 0.8) delete changes.players;
      if (form?.key === 'roll-call' && form.body.includes('name="way"') && random() < 0.6) {
        for (const name of Object.keys(changes).filter((key) => /^(answer|offer|no-offer)\./.test(key)))
          delete changes[name];
        changes.way = pick([...form.body.matchAll(/name="way" value="([^"]+)"/g)], random)[1];
      } else if (form?.key === 'roll-call' && random() < 0.5) changes.everyone = 'yes';
      let answer = page;
      const send = async () => {
        if (form) answer = await director.post(form.to || path, form.fields, changes);
        const moves = /name="moves" value="([^"]+)"/.exec(answer.html)?.[1];
        if (form && moves) answer = await director.post(path, form.fields, { ...changes, moves });
      };
      if (action % WATCHED_EVERY === 0) await expectPagesTold(site, await livePages(site, board), send);
      else await send();
      for (const { status, html } of [page, answer]) {
        expect({
          action,
          path,
          form: form?.key,
          failed: status >= 500,
          broken: html.startsWith('%PDF') ? undefined : BROKEN.exec(html)?.[0],
          language: /<html lang="(\w+)"/.exec(html)?.[1] ?? language,
        }).toEqual({ action, path, form: form?.key, failed: false, broken: undefined, language });
      }
      await links.check(form?.key ?? '');
      const { locked, rounds } = await site.stored();
      expect(await isAnyRoundInPlay(site.store.database, 0), 'the laptop is kept awake').toBe(
        !locked && rounds.some(({ state }) => state === 'released'),
      );
      if (action % 70 === 1) {
        await moveOn(site, action);
        await links.check('moving on');
      }
      if (action % 45 === 0) {
        await importAtRandom(site, exports, seededRandom(seed + action));
        await links.check('import');
      }
      if (action % 8 === 0) await undoAtRandom(site, links, random);
      if (action % 25 === 0) await expectWhole(site, await site.stored());
      if (action % 350 === 0) {
        const pages = await crawl(
          site.director,
          site.desk,
          (link) => !/^\/(scoring|manual)|test-page|lot=|\/(paper|backups)\/|\/print\?/.test(link),
        );
        const bad = pages.filter(
          ({ status, html, headers }) =>
            ![200, NOT_RELEASED].includes(status) ||
            (headers.get('content-type')?.includes('html') && BROKEN.test(html)),
        );
        expect(bad.map(({ path, status, html }) => `${path} ${status} ${BROKEN.exec(html)?.[0]}`)).toEqual(
          [],
        );
      }
    }
    const history = await readLog(site.store.database, 'test-open', {
      before: Number.MAX_SAFE_INTEGER,
      limit: ACTIONS_PER_SEED,
      games: false,
    });
    for (const { to, text, subject } of smtp.mails) {
      const others = (text.match(/\/p\/[\w-]+/g) ?? []).filter((link) => link !== linkIn({ text }));
      expect([to.includes(','), others, /undefined|\[object /.test(subject + text)]).toEqual([
        false,
        [],
        false,
      ]);
    }
    expect(
      discord.posts.filter(({ content }) => /undefined|\[object |\/p\/|[^\\]<script/.test(content)),
    ).toEqual([]);
    if (smtp.mails.length > 0 && discord.posts.length > 0) reached.add('mail and posts');
    expect(history.filter(({ summary }) => french(summary) === english(summary))).toEqual([]);
    const commands = await site.store.database.selectFrom('change').select('command').distinct().execute();
    expect(commands.length).toBeGreaterThan(25);
    for (const { command } of commands) reached.add(command);
    if (links.returns > 0) reached.add('a link that came back');
  },
);

test('between them, those runs got as far as seating boards, recording results and undoing', () => {
  expect([...reached]).toEqual(
    expect.arrayContaining([
      'apply-draw',
      'record-result',
      'import-sheet',
      'undo',
      'a link that came back',
      'sign-up',
      'mail and posts',
    ]),
  );
});
