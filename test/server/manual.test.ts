import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { helpFor } from '../../server/manual/sections.ts';
import { ROUTES } from '../../server/routes.ts';
import { aTournament } from '../builders.ts';
import { crawl, openSite } from '../site.ts';

/** Files and streams, which are no pages. */
const NO_PAGE = /\/(events|status|log|rescue|test-page|backups\/:name|print\/:document|files\/.+)$/;

test('every doc can be reached, every link and picture leads somewhere, and each director’s page has its section', async () => {
  const { anyone } = await openSite();
  const pages = await crawl(anyone, '/manual', (path) => path.startsWith('/manual'));
  const docs = readdirSync('docs').filter((name) => name.endsWith('.md') && name !== 'README.md');
  expect(pages.map(({ path }) => path)).toEqual(
    expect.arrayContaining(docs.map((name) => `/manual/${name.slice(0, -3)}`)),
  );

  const links = pages.flatMap(({ path, html }) =>
    [.../<article[\s\S]*<\/article>/.exec(html)[0].matchAll(/<(?:a href|img src)="(?!https:)([^"]*)"/g)].map(
      ([, to]) => (to.startsWith('#') ? path + to : to),
    ),
  );
  const helps = ROUTES.filter(
    ({ method, path }) => method === 'get' && path.startsWith('/director') && !NO_PAGE.test(path),
  ).map(({ path }) => [path, helpFor(path)]);
  expect(helps.filter(([, help]) => help === '/manual')).toEqual([]);
  const broken = [];
  for (const link of new Set([...links, ...helps.map(([, help]) => help)])) {
    const [path, id] = link.split('#');
    const { status, html } = await anyone.fetch(path.startsWith('/') ? path : `/${path}`);
    if (status !== 200 || (id && !html.includes(` id="${id}"`))) broken.push(link);
  }
  expect(broken).toEqual([]);
});

test('a page links to its section, and an address cannot lead out of the manual', async () => {
  const { anyone, director, desk } = await openSite(aTournament());
  expect((await director.fetch(`${desk}/clock`)).html).toContain('href="/manual/room#the-clock"');
  for (const path of ['/manual/..%2F..%2Fpackage', '/manual/images/..%2F..%2Ftopboard.js'])
    expect((await anyone.fetch(path)).status).toBe(404);
});
