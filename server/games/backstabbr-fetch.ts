// The only place where Topboard uses the internet, and only when the director asks.

import { comparePhases, FIRST_PHASE, nextPhase, type Phase } from '../../adjudicator/phase.ts';
import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { seasonOfPage } from '../../formats/games/backstabbr.ts';
import type { GivenFile } from '../../formats/given-file.ts';
import { type Message, say, sentences } from '../../words/message.ts';

export const BACKSTABBR = 'https://www.backstabbr.com';

const FETCH_LIMITS = { seconds: 45, megabytes: 3, seasons: 90, redirects: 5 } as const;

const SITE = /^(?:https?:\/\/)?(?:www\.)?backstabbr\.com(?=\/)/i;
/** `/game/ID/1901/fall` is a season of the short address, and not a game that is called ID. */
const GAME_PATH =
  /^(\/(?:game|sandbox)\/\d+(?=\/\d{4}\/(?:spring|fall|winter))|\/game\/(?!\.+\/)[^/\\?#]+\/\d+|\/(?:game|sandbox)\/\d+)(?:[/?#]|$)/i;

const NO_SUCH_GAME = refuse(
  'no-such-page',
  'address',
  say('Backstabbr has no such game. Check the address.'),
);

interface FetchedPage {
  /** After any redirects. */
  readonly path: string;
  readonly bytes: Buffer;
}

/** Each season's page, in order. Only a path is ever taken from an address, so none can lead to another host. */
export async function fetchBackstabbrGame(
  address: string,
  origin: string,
  signal = AbortSignal.timeout(FETCH_LIMITS.seconds * 1000),
): Promise<Checked<GivenFile[]>> {
  const typed = SITE.test(address) ? GAME_PATH.exec(address.replace(SITE, ''))?.[1] : undefined;
  if (!typed)
    return refuse(
      'not-backstabbr',
      'address',
      say('That is not the address of a Backstabbr game or sandbox. Copy it from the browser’s address bar.'),
    );
  const latest = await fetchPage(origin, typed, signal);
  if (!latest.ok) return latest;
  const game = GAME_PATH.exec(latest.value.path)?.[1] ?? typed;
  const now = seasonOfPage(latest.value.bytes.toString());
  const pages: FetchedPage[] = [];
  for (const phase of now ? seasonsBefore(now) : []) {
    const page = await fetchPage(origin, `${game}/${phase.year}/${phase.season}`, signal);
    if (!page.ok && page.problem.code !== NO_SUCH_GAME.problem.code) return page;
    // For a season that was never played, the site may show another one.
    const shown = page.ok ? seasonOfPage(page.value.bytes.toString()) : null;
    if (page.ok && shown && comparePhases(shown, phase) === 0) pages.push(page.value);
  }
  return accept([...pages, latest.value].map(({ path, bytes }) => ({ name: path, bytes })));
}

function seasonsBefore(now: Phase): Phase[] {
  const seasons: Phase[] = [];
  for (let phase = FIRST_PHASE; comparePhases(phase, now) < 0; phase = nextPhase(phase)) {
    if (phase.kind !== 'retreats') seasons.push(phase);
  }
  return seasons.slice(-FETCH_LIMITS.seasons);
}

async function fetchPage(origin: string, asked: string, signal: AbortSignal): Promise<Checked<FetchedPage>> {
  try {
    let path = asked;
    for (let redirects = 0; redirects <= FETCH_LIMITS.redirects; redirects++) {
      const reply = await ask(origin + path, signal);
      const location = reply.status >= 300 && reply.status < 400 ? reply.headers.get('location') : null;
      if (location === null) return await pageIn(reply, path);
      await reply.body?.cancel();
      const next = redirectedPath(location, origin, path);
      if (!next.ok) return next;
      path = next.value;
    }
    return failed('redirected', say('Backstabbr keeps sending Topboard from one page to another.'));
  } catch {
    const cause = signal.aborted
      ? say('Backstabbr took too long to answer.')
      : say('Backstabbr could not be reached. This laptop may have no internet.');
    return failed('backstabbr-unreachable', cause);
  }
}

/** The site fails now and then, and a second try usually works. */
async function ask(url: string, signal: AbortSignal): Promise<Response> {
  const once = (): Promise<Response> => fetch(url, { signal, redirect: 'manual' });
  const first = await once();
  return first.status >= 500 ? once() : first;
}

/** A redirect is followed only to another page of a game, on the same site. */
function redirectedPath(location: string, origin: string, from: string): Checked<string> {
  const target = new URL(location, origin + from);
  if (target.origin !== origin && !SITE.test(target.href))
    return failed(
      'redirected',
      say('Backstabbr sent Topboard to another site ({site}), and Topboard does not follow.', {
        site: target.host,
      }),
    );
  if (/^\/(sign_?in|log_?in)\b/i.test(target.pathname))
    return refuse(
      'private-game',
      'address',
      say(
        'This game is private, so Backstabbr asks you to sign in. Sign in with your browser, save the page of each season, and choose those files instead.',
      ),
    );
  return GAME_PATH.test(target.pathname) ? accept(target.pathname) : NO_SUCH_GAME;
}

async function pageIn(reply: Response, path: string): Promise<Checked<FetchedPage>> {
  if (reply.status === 404) return NO_SUCH_GAME;
  if (!reply.ok || !reply.body)
    return failed(
      'backstabbr-failed',
      say('Backstabbr answered with error {status}.', { status: reply.status }),
    );
  const chunks: Uint8Array[] = [];
  let room = FETCH_LIMITS.megabytes * 2 ** 20;
  for await (const chunk of reply.body) {
    chunks.push(chunk);
    room -= chunk.length;
    if (room < 0) return failed('backstabbr-failed', say('That page is too big to be a game.'));
  }
  return accept({ path, bytes: Buffer.concat(chunks) });
}

function failed(code: string, cause: Message): Refusal {
  return refuse(
    code,
    'address',
    sentences(cause, say('Save the page in a browser and choose the file instead.')),
  );
}
