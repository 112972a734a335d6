// Every page, in French and in a generated language that is longer still: all of it translated, and none of it clipped.
import { readdirSync } from 'node:fs';
import { chromium, type Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { notationFor } from '../../adjudicator/notation.ts';
import { PROVINCES } from '../../diplomacy/map/provinces.ts';
import { FORMULA_WORDS } from '../../scoring/formula/words.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { requireBrowser } from '../../scripts/browser.mjs';
import { inGreekLetters, installPseudoLanguage, latinWordsIn, PSEUDO } from '../pseudo-language.ts';
import { crawl, type Site } from '../site.ts';
import { openEveryPage } from './every-page.ts';
import { clippedText, readableText } from './text-faults.ts';

const filled = vi.hoisted(() => new Set<string>());
vi.mock('../../server/rendering/template.ts', () => ({
  template: (name: string) => (data: object) => {
    filled.add(name);
    return { template: name, data };
  },
}));

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1280, height: 720 };

/** The same in every language: names of our own and of scoring systems, and orders on a board that writes them in English. */
const PROPER_NAMES = new Set(
  latinWordsIn(
    [
      'Topboard English Français',

      ...SCORING_SYSTEMS.map(({ name }) => (typeof name === 'string' ? name : '')),
      ...PROVINCES.map(({ id }) => notationFor('en').place(id)),
    ].join(' '),
  ),
);

const FORMULA_NAMES = latinWordsIn(FORMULA_WORDS.map(({ name }) => name).join(' '));

const ADDRESSES = /\S*[/\\]\S*/g;

beforeAll(installPseudoLanguage);

/** One of each kind, for each tournament: the rest differ only in their names and numbers. */
function isNewKind(seen: Set<string>) {
  return (path: string) => {
    const kind = path.replace(/(players|people|scoring|game)\/[^/]+$/, '$1/*').replace(/=[^&]*/g, '');
    if (
      seen.has(kind) ||
      /\/(files|paper|backups|print|api)\/|\/(log|report|rescue)$|^\/manual\/|test-page/.test(path)
    )
      return false;
    // Previews are slow to make, and `test/print` reads them.
    if (/\/t\/\w+\/print/.test(path) && path !== '/director/t/1/print') return false;
    seen.add(kind);
    return true;
  };
}

/** With the pages that only a form leads to. */
async function pagesOf(site: Site, starts: string[], language: string) {
  const director = site.director.speaking(language);
  const within = isNewKind(new Set());
  const pages = [];
  for (const start of starts) pages.push(...(await crawl(director, start, within)));

  const file = new File([(await director.fetch('/director/t/1/files/tournament')).bytes], '1.json');
  pages.push(
    await director.submit('/director/t/2/import', 'read', {
      _preview: 'yes',
      pasted: inGreekLetters('Ada Okor\nZed New'),
    }),
    await director.submit('/director/open', 'read', { _preview: 'yes', file }),
    await director.submit('/director/t/1/boards/b2', 'result', { 'count.0.france': 40 }),
    await director.submit('/director/t/1/players', 'paid', { paid: 'p1', unpaid: '' }),
  );
  vi.spyOn(site.services.address, 'reachesPhones').mockReturnValue(true);
  pages.push(await director.fetch('/t/2/screens/main'));
  return withNewWords(pages.filter(({ html }) => html.startsWith('<!doctype')));
}

/** Those pages that say something which no page before them did. */
function withNewWords(pages) {
  const seen = new Set<string>();
  return pages.filter(({ html }) => {
    const before = seen.size;
    for (const text of html.replace(/<svg.*?<\/svg>|\d/gs, '').split(/<[^>]*>/))
      seen.add(text.replace(/\S*\/\S*/g, ''));
    return seen.size > before;
  });
}

async function faultsOn(tab: Page, { path, html }, language: string) {
  await tab.route(
    '**/shown',
    (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body: html }),
    { times: 1 },
  );
  await tab.goto('/shown');
  await tab.evaluate(() => {
    for (const details of document.querySelectorAll('details')) details.open = true;
    return document.fonts.ready.then(() => null);
  });
  const words =
    language === PSEUDO ? latinWordsIn((await tab.evaluate(readableText)).replace(ADDRESSES, '')) : [];
  const faults = [...new Set(words)]
    .filter(
      (word) => !PROPER_NAMES.has(word) && !(path.endsWith('/own-systems') && FORMULA_NAMES.includes(word)),
    )
    .map((word) => `not a message: ${word}`);
  const slides = await tab.locator('.slide').count();
  for (const size of slides > 0 ? [LAPTOP] : [PHONE, LAPTOP]) {
    await tab.setViewportSize(size);
    for (let slide = 0; slide < Math.max(slides, 1); slide++) {
      const show = `for (const [index, one] of document.querySelectorAll('.slide').entries()) one.hidden = index !== ${slide};`;
      const clipped = await tab.evaluate<string[]>(`${show} (${clippedText})()`);
      faults.push(...clipped.map((fault) => `at ${size.width}: ${fault}`));
    }
  }
  return faults.map((fault) => `${path} ${fault}`);
}

async function openTab(origin: string) {
  const browser = await chromium.launch({
    executablePath: await requireBrowser(),
    args: ['--no-proxy-server'],
  });
  onTestFinished(() => browser.close());
  const tab = await (await browser.newContext({ baseURL: origin })).newPage();
  // A live page would fetch itself again, from an address that is not its own.
  await tab.addInitScript('window.EventSource = class { close() {} }');
  return tab;
}

test.each([PSEUDO, 'fr'])(
  'in %s, every page is translated and nothing on it is clipped',
  { timeout: 400_000 },
  async (language) => {
    const { site, starts } = await openEveryPage();
    filled.clear();
    const pages = await pagesOf(site, starts, language);
    const templates = readdirSync('views/templates', { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.hbs') && !file.startsWith('parts'))
      .map((file) => file.replace('\\', '/').replace('.hbs', ''));
    expect(templates.filter((name) => !filled.has(name))).toEqual([]);
    expect(pages.filter(({ status }) => status >= 500).map(({ path }) => path)).toEqual([]);

    const tab = await openTab(site.origin);
    const faults = [];
    for (const page of pages) faults.push(...(await faultsOn(tab, page, language)));
    expect(faults).toEqual([]);
  },
);

test('that test would notice bare English, and text that does not fit', async () => {
  const tab = await openTab('http://127.0.0.1:1');
  const html = `<button title="Undo" style="width: 30px; white-space: nowrap">${inGreekLetters('Far too long to fit')}</button>`;
  expect(await faultsOn(tab, { path: '/', html }, PSEUDO)).toEqual([
    '/ not a message: Undo',
    expect.stringMatching(/at 360: .* in button/),
    expect.stringMatching(/at 1280: .* in button/),
  ]);
});
