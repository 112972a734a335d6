// What each page says of who holds its tournament, and of how fresh the web home is.

import { formatCode } from '../../db/links.ts';
import { heldElsewhere, type LaptopPairing } from '../../db/pairings.ts';
import { asTyped } from '../../print/typed-address.ts';
import { type Message, moment, say, sentences } from '../../words/message.ts';
import { directorPath } from '../http/paths.ts';
import type { Visit } from '../http/visit.ts';
import type { Services } from '../services.ts';

export interface HomeStatus {
  readonly words: Message;
  readonly isWell: boolean;
}

export interface HomeBanner extends HomeStatus {
  /** For the director: where to act on it, and where the page's script asks for it afresh. */
  readonly page: string | null;
  readonly poll: string | null;
}

const MINUTE = 60_000;
/** A change that is on its way is not yet cause for alarm. */
const ON_ITS_WAY_MS = 3000;

export function ageInWords(milliseconds: number): Message {
  const minutes = Math.floor(milliseconds / MINUTE);
  if (minutes < 1) return say('less than a minute');
  if (minutes < 120) return say('{minutes, plural, one {# minute} other {# minutes}}', { minutes });
  const hours = Math.floor(minutes / 60);
  return hours < 48
    ? say('{hours, plural, one {# hour} other {# hours}}', { hours })
    : say('{days, plural, one {# day} other {# days}}', { days: Math.floor(hours / 24) });
}

/** When a web home's copy was last up to date. Null while it is, and where there is no copy. */
export function copyAsOf({
  pairing,
  services,
  caller,
}: Pick<Visit, 'pairing' | 'services' | 'caller'>): number | null {
  const isCopy = pairing?.side === 'home' && pairing.holder !== 'home';
  return isCopy && !services.laptops.isHere(caller.slug ?? '') ? pairing.asOf : null;
}

export function uplinkStatus({ uplinks }: Services, slug: string, pairing: LaptopPairing): HomeStatus {
  const {
    behindSince = Date.now(),
    trouble = null,
    homeAheadMs = 0,
    hasSent = false,
  } = uplinks.of(slug) ?? {};
  const isBehind = trouble || (behindSince !== null && Date.now() - behindSince > ON_ITS_WAY_MS);
  const waiting = {
    holding: null,
    elsewhere: null,
    'handing-back': heldElsewhere(pairing),
    ending: say('The link will end once the web home has been told.'),
  }[pairing.state];
  if (trouble?.code === 'unknown-secret') return { isWell: false, words: trouble.message };
  if (isBehind) {
    const since = say('The web home is not up to date, since {time}.', {
      time: moment(behindSince ?? Date.now(), 'time'),
    });
    return { isWell: false, words: sentences(waiting, since, trouble?.message) };
  }
  if (waiting) return { isWell: false, words: waiting };
  if (!hasSent) return { isWell: false, words: say('Connecting to the web home…') };
  if (Math.abs(homeAheadMs) < MINUTE / 2) return { isWell: true, words: say('The web home is up to date.') };
  const words = say(
    'The web home is up to date, but its clock and this laptop’s differ by {seconds} seconds, so game clocks are wrong there. Set the laptop’s clock.',
    { seconds: Math.round(Math.abs(homeAheadMs) / 1000) },
  );
  return { isWell: false, words };
}

export function homeBanner(visit: Visit): HomeBanner | null {
  const { pairing, services, caller, tournament } = visit;
  const { role } = caller.audience;
  if (!pairing || services.isStaticSite) return null;
  if (role !== 'director' && role !== 'assistant') {
    const words = forGuests(visit);
    return words && { words, isWell: false, page: null, poll: null };
  }
  const page = role === 'director' ? directorPath(tournament, 'web-home') : null;
  if (pairing.side === 'laptop' && pairing.state !== 'elsewhere')
    return { ...uplinkStatus(services, tournament.slug, pairing), page, poll: page && `${page}/status` };
  const asOf = copyAsOf(visit);
  const lines = [
    pairing.side === 'version' &&
      say('This is another version of “{slug}”, kept so that nothing is lost.', { slug: pairing.of }),
    heldElsewhere(pairing),
    asOf !== null && say('The newest copy is {age} old.', { age: ageInWords(services.now() - asOf) }),
    pairing.side === 'home' && pairing.offer && say('A laptop has another version. Choose which to keep.'),
    visit.versions.length > 0 &&
      heldElsewhere(pairing) &&
      say('Another version is kept here as a separate tournament.'),
  ];
  return lines.some(Boolean) ? { words: sentences(...lines), isWell: false, page, poll: null } : null;
}

function forGuests(visit: Visit): Message | null {
  const { pairing, services, caller, request } = visit;
  if (pairing?.side === 'version')
    return say('This is not the tournament itself, but another version of it.');
  if (pairing?.side === 'laptop' && heldElsewhere(pairing))
    return say('This tournament has moved, and this page may be out of date. <a>Open it at {home}</a>.', {
      a: pairing.home + request.path,
      home: new URL(pairing.home).host,
    });
  const asOf = copyAsOf(visit);
  if (asOf === null || pairing?.side !== 'home') return null;
  const age = ageInWords(services.now() - asOf);
  if (pairing.holder === 'nobody')
    return say('This is a copy that is {age} old. It is no longer updated.', { age });
  const { hallAddress } = pairing;
  const away = say('The director’s laptop is away, so nothing can be sent here. This page is {age} old.', {
    age,
  });
  if (!hallAddress) return away;
  const inHall = caller.link
    ? say(
        'In the hall, join its Wi-Fi and <a>open this page there</a>, or go to {address} and type <strong>{code}</strong>.',
        {
          a: hallAddress + request.path,
          address: `${asTyped(hallAddress)}/go`,
          code: formatCode(caller.link.code),
        },
      )
    : say('In the hall, join its Wi-Fi and go to <a>{address}</a>.', {
        a: hallAddress + request.path,
        address: asTyped(hallAddress),
      });
  return sentences(away, inHall);
}

/** A chore. Pages give a copy's age in words, so they are made again when the words change. */
export function ageCopies({ store, laptops, pages, broadcast, now }: Services): () => Promise<void> {
  const shown = new Map<string, string>();
  return async () => {
    for (const [slug, pairing] of await store.pairings.all()) {
      if (pairing.side !== 'home' || pairing.holder === 'home' || laptops.isHere(slug)) continue;
      const age = JSON.stringify(ageInWords(now() - pairing.asOf));
      if (age === shown.get(slug)) continue;
      shown.set(slug, age);
      pages.clear();
      broadcast.announce(slug, ['event']);
    }
  };
}
