// The only place where Topboard uses the internet, and only when the director asks.

import type { SourcePhase } from '../../adjudicator/game/from-phases.ts';
import { comparePhases, FIRST_PHASE, nextPhase, type Phase } from '../../adjudicator/phase.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { parseBackstabbrPage, seasonOfPage } from '../../formats/games/backstabbr.ts';
import { say, sentences } from '../../words/message.ts';

export const BACKSTABBR = 'https://www.backstabbr.com';

const FETCH_LIMITS = { seconds: 45, megabytes: 3, seasons: 90 } as const;

const GAME_ADDRESS =
  /^(?:https?:\/\/)?(?:www\.)?backstabbr\.com(\/game\/[\w%~-][\w%.~-]*\/\d+|\/sandbox\/\d+)(?:[/?#].*)?$/i;

/** Only the path is taken from what was typed, so no address can lead to another host. */
export async function fetchBackstabbrGame(
  address: string,
  origin: string,
  signal = AbortSignal.timeout(FETCH_LIMITS.seconds * 1000),
): Promise<Checked<SourcePhase[]>> {
  const path = GAME_ADDRESS.exec(address)?.[1];
  if (!path)
    return refuse(
      'not-backstabbr',
      'address',
      say('That is not the address of a Backstabbr game or sandbox. Copy it from the browser’s address bar.'),
    );
  const latest = await fetchPage(origin + path, signal);
  if (!latest.ok) return latest;
  const now = seasonOfPage(latest.value);
  const phases: SourcePhase[] = [];
  for (const phase of now ? seasonsBefore(now) : []) {
    const page = await fetchPage(`${origin}${path}/${phase.year}/${phase.season}`, signal);
    if (!page.ok && page.problem.code === 'no-such-page') continue;
    const season = page.ok ? parseBackstabbrPage(page.value, phase) : page;
    if (!season.ok) return season;
    phases.push(...season.value);
  }
  const last = parseBackstabbrPage(latest.value);
  return last.ok ? accept([...phases, ...last.value]) : last;
}

function seasonsBefore(now: Phase): Phase[] {
  const seasons: Phase[] = [];
  for (let phase = FIRST_PHASE; comparePhases(phase, now) < 0; phase = nextPhase(phase)) {
    if (phase.kind !== 'retreats') seasons.push(phase);
  }
  return seasons.slice(-FETCH_LIMITS.seasons);
}

async function fetchPage(url: string, signal: AbortSignal): Promise<Checked<string>> {
  const instead = say('Save the page in a browser and choose the file instead.');
  try {
    const ask = (): Promise<Response> => fetch(url, { signal, redirect: 'manual' });
    // The site fails now and then, and a second try usually works.
    const reply = await ask().then((first) => (first.status >= 500 ? ask() : first));
    if (reply.status === 404)
      return refuse('no-such-page', 'address', say('Backstabbr has no such game. Check the address.'));
    if (!reply.ok || !reply.body)
      return refuse(
        'backstabbr-failed',
        'address',
        sentences(say('Backstabbr answered with error {status}.', { status: reply.status }), instead),
      );
    const chunks: Uint8Array[] = [];
    let room = FETCH_LIMITS.megabytes * 2 ** 20;
    for await (const chunk of reply.body) {
      chunks.push(chunk);
      room -= chunk.length;
      if (room < 0)
        return refuse(
          'backstabbr-failed',
          'address',
          sentences(say('That page is too big to be a game.'), instead),
        );
    }
    return accept(Buffer.concat(chunks).toString());
  } catch {
    const cause = signal.aborted
      ? say('Backstabbr took too long to answer.')
      : say('Backstabbr could not be reached. This laptop may have no internet.');
    return refuse('backstabbr-unreachable', 'address', sentences(cause, instead));
  }
}
