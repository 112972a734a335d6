// The public site as static files: the same pages, rendered for the same audience, with relative links.

import { posix } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { promisify } from 'node:util';
import { strToU8, zip } from 'fflate';
import { slugify } from '../../diplomacy/names.ts';
import { formatStandings } from '../../formats/standings-json.ts';
import { PUBLIC } from '../../tournament/views/audience.ts';
import { say } from '../../words/message.ts';
import { SPECTATOR_ROUTES } from '../games/spectators.ts';
import { Form } from '../http/form.ts';
import { publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import { Visit } from '../http/visit.ts';
import { PUBLIC_ROUTES } from '../public/routes.ts';
import { allAssets } from '../rendering/assets.ts';
import { STANDINGS_ROUTES } from '../standings/pages.ts';

const LINK = /\b(href|src)="(\/[^"#]*)/g;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export async function publishSite(director: Visit): Promise<Uint8Array> {
  const home = publicPath(director.tournament);
  const fileOf = new Map([[home, 'index.html']]);
  const files: Record<string, Uint8Array> = {};
  // The map grows as links are found, and its iterator follows.
  for (const [address, file] of fileOf) {
    const html = await renderPublicPage(director, address);
    files[file] = strToU8(
      html.replace(LINK, (_, attribute: string, written: string) => {
        const target = written.replaceAll('&#x27;', "'").split('?')[0] ?? '';
        if (target.startsWith(`${home}/`) && !fileOf.has(target))
          fileOf.set(target, freeFileName(target.slice(home.length + 1), fileOf));
        return `${attribute}="${posix.relative(posix.dirname(file), fileOf.get(target) ?? target.slice(1))}`;
      }),
    );
    await letOthersRun();
  }
  for (const [name, { bytes }] of allAssets()) files[`assets/${name}`] = bytes;
  files['standings.json'] = strToU8(JSON.stringify(formatStandings((await publicVisit(director, {})).view)));
  return promisify(zip)(files);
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

async function renderPublicPage(director: Visit, address: string): Promise<string> {
  for (const route of [...PUBLIC_ROUTES, ...STANDINGS_ROUTES, ...SPECTATOR_ROUTES]) {
    const params = route.method === 'get' && route.access === 'public' ? paramsOf(route, address) : null;
    const reply = params && (await route.handle(await publicVisit(director, params)));
    if (reply?.type === 'html') return reply.html;
  }
  throw new Error(`The public site links to ${address}, which is no page`);
}

function paramsOf({ path }: Route, address: string): Record<string, string> | null {
  const found = new RegExp(`^${path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(address);
  return (
    found &&
    Object.fromEntries(
      Object.entries(found.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]),
    )
  );
}

async function publicVisit(director: Visit, params: Record<string, string>): Promise<Visit> {
  const caller = {
    audience: PUBLIC,
    slug: director.tournament.slug,
    name: say('The published site'),
    csrfToken: '',
  };
  const visit = new Visit({
    ...director,
    caller,
    params,
    query: new Form(),
    form: new Form(),
    upload: null,
    published: true,
  });
  await visit.load();
  return visit;
}
