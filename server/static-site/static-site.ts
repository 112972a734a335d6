// The public site as static files: the same pages, rendered for the same audience, with relative links.

import { posix } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { promisify } from 'node:util';
import { slugify } from '../../diplomacy/names.ts';
import { usualLanguage } from '../../print/document.ts';
import { createApp } from '../app.ts';
import { PageCache } from '../http/page-cache.ts';
import { publicPath } from '../http/paths.ts';
import { download } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { allAssets } from '../rendering/assets.ts';
import { innerBrowser } from './inner-browser.ts';

/** Up to its fragment. The `#` of an escaped character, as in `King&#x27;s`, does not start one. */
const LINK = /\b(href|src)="(\/(?:&#|[^"#])*)/g;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export function staticSiteRoute(pages: readonly Route[]): Route {
  return get('director', '/director/t/:slug/files/site', async (visit) =>
    download(`${visit.tournament.slug}-site.zip`, await publishSite(visit, pages)),
  );
}

async function publishSite(
  { services, tournament, language }: DirectorVisit,
  pages: readonly Route[],
): Promise<Uint8Array> {
  const { strToU8, zip } = await import('fflate');
  const app = createApp({ ...services, isStaticSite: true, pages: new PageCache(services.now) }, pages);
  const open = innerBrowser(app, usualLanguage(tournament, language));
  const home = publicPath(tournament);
  const fileOf = new Map([[home, 'index.html']]);
  const files: Record<string, Uint8Array> = {};
  // The map grows as links are found, and its iterator follows.
  for (const [address, file] of fileOf) {
    const html = await open(address);
    files[file] = strToU8(
      html.replace(LINK, (_, attribute: string, written: string) => {
        const target = unescaped(written).split('?')[0] ?? '';
        if (target.startsWith(`${home}/`) && !fileOf.has(target))
          fileOf.set(target, freeFileName(target.slice(home.length + 1), fileOf));
        return `${attribute}="${posix.relative(posix.dirname(file), fileOf.get(target) ?? target.slice(1))}`;
      }),
    );
    await letOthersRun();
  }
  for (const [name, { bytes }] of allAssets()) files[`assets/${name}`] = bytes;
  files['standings.json'] = strToU8(await open(`/api/v1/tournaments/${tournament.slug}/standings`));
  return promisify(zip)(files);
}

/** A path is percent-encoded, so what HTML then escapes in it is written by number. */
function unescaped(path: string): string {
  return path.replace(/&#(x[\da-f]+|\d+);/gi, (_, code: string) => String.fromCodePoint(Number(`0${code}`)));
}

/** A board may be called anything, and a file may not. */
function freeFileName(path: string, fileOf: ReadonlyMap<string, string>): string {
  const steps = path.split('/').map((step) => slugify(decodeURIComponent(step)) || 'page');
  const stem = steps.map((step) => (WINDOWS_DEVICE.test(step) ? `${step}-page` : step)).join('/');
  const taken = new Set(fileOf.values());
  let name = `${stem}.html`;
  for (let copy = 2; taken.has(name); copy++) name = `${stem}-${copy}.html`;
  return name;
}
