// A server in this process, on a real SQLite file, and visitors who fill in its forms as a browser would.

import { onTestFinished } from 'vitest';
import { formsOn, unescaped } from '../bench/forms.ts';
import { importArchive } from '../db/archives.ts';
import type { LinkKind } from '../db/links.ts';
import { openStore } from '../db/store.ts';
import { linkPath } from '../server/http/paths.ts';
import { serve } from '../server/serve.ts';
import { bareArchive } from '../tournament/archive.ts';
import type { Command } from '../tournament/change.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { english } from './english.ts';
import { scratchFolder } from './product.ts';

type Fields = Record<string, string | number | readonly string[] | File>;

export const TESTER = { actor: 'Tester' };

function linksOn(html: string) {
  return [...html.matchAll(/<a [^>]*href="(\/[^"#]*)"/g)].map(([, href = '']) => unescaped(href));
}

export class Visitor {
  readonly origin: string;
  readonly headers: Record<string, string>;

  constructor(origin: string, headers: Record<string, string> = {}) {
    this.origin = origin;
    this.headers = headers;
  }

  /** The same person, with a browser in another language. */
  speaking(language: string) {
    return new Visitor(this.origin, { ...this.headers, 'accept-language': language });
  }

  protected send(path: string, options: RequestInit) {
    return fetch(this.origin + path, options);
  }

  async fetch(path: string, options: RequestInit = {}) {
    const reply = await this.send(path, {
      redirect: 'manual',
      ...options,
      headers: { ...this.headers, ...options.headers },
    });
    const cookie = reply.headers.get('set-cookie')?.split(';')[0];
    if (cookie) this.headers.cookie = cookie;
    const bytes = new Uint8Array(await reply.arrayBuffer());
    const html = new TextDecoder().decode(bytes);
    const text = unescaped(html.replace(/<[^>]*>/g, ' ')).replace(/\s+/g, ' ');
    return { status: reply.status, headers: reply.headers, path, bytes, html, text };
  }

  /** Opens a page, and returns the way to send one of its forms, now or after something else has happened. */
  async open(path: string, key: string) {
    const page = await this.fetch(path);
    const form = formsOn(page.html).find((other) => other.key === key);
    if (!form) throw new Error(`${path} (${page.status}) has no form “${key}”: ${page.text.slice(0, 400)}`);
    return (changes: Fields = {}) => this.post(form.to || path, form.fields, changes);
  }

  async submit(path: string, key: string, changes: Fields = {}) {
    return (await this.open(path, key))(changes);
  }

  async post(path: string, fields: URLSearchParams, changes: Fields = {}) {
    const typed = Object.entries(changes).flatMap(([name, values]) =>
      [values].flat().map((value) => [name, value] as const),
    );
    const all = [...[...fields].filter(([name]) => !(name in changes)), ...typed];
    const body = all.some(([, value]) => value instanceof File) ? new FormData() : new URLSearchParams();
    for (const [name, value] of all)
      (body as FormData).append(name, value instanceof File ? value : String(value));
    const reply = await this.fetch(path, { method: 'POST', body });
    return reply.status === 303 ? this.fetch(reply.headers.get('location') ?? '') : reply;
  }
}

export async function openSite(
  tournament?: Tournament,
  // With no stand-in, a fetch fails before it reaches any address.
  { backstabbr = '', folder = scratchFolder(), trustProxy = [] as string[], inhibitor = undefined } = {},
) {
  const time = { ahead: 0 };
  const now = () => Date.now() + time.ahead;
  const start = (port: number) =>
    serve(store, { host: '127.0.0.1', port, backstabbr, trustProxy, inhibitor, now });
  const stop = async () => {
    await running.stop();
    await store.close();
  };
  let store = await openStore(folder);
  let running = await start(0);
  onTestFinished(stop);
  if (tournament) {
    const imported = await importArchive(store, TESTER, bareArchive(tournament), false);
    if (!imported.ok) throw new Error(english(imported.problem.message));
  }
  const { port } = running.services.address;
  const origin = `http://127.0.0.1:${port}`;
  const slug = tournament?.slug ?? '';
  const signedIn = async (assists: string | null) =>
    new Visitor(origin, {
      cookie: `topboard-${port}=${await store.signIns.open({ name: '', assists }, Date.now())}`,
    });

  return {
    get store() {
      return store;
    },
    get services() {
      return running.services;
    },
    /** On the same port, so that pages opened before it can still be sent. */
    async restart(meanwhile = () => {}) {
      await stop();
      meanwhile();
      store = await openStore(folder);
      running = await start(port);
    },
    time,
    origin,
    site: `/t/${slug}`,
    desk: `/director/t/${slug}`,
    anyone: new Visitor(origin),
    director: await signedIn(null),
    assistant: (of = slug) => signedIn(of),
    stored: async () => (await store.tournaments.read(slug)) as Tournament,
    async run(command: Command) {
      const outcome = await store.tournaments.run(slug, TESTER, command);
      if (!outcome.ok) throw new Error(english(outcome.problem.message));
      return outcome.value;
    },
    async link(kind: LinkKind, holder: string) {
      const link = await store.links.find({ tournament: slug, kind, holder });
      if (!link) throw new Error(`No ${kind} link for ${holder}`);
      return linkPath(link);
    },
  };
}

/** Every page that can be reached by links from `start`, as far as `within` allows. */
export async function crawl(visitor: Visitor, start: string, within: (path: string) => boolean) {
  const pages = new Map<string, Awaited<ReturnType<Visitor['fetch']>>>();
  const waiting = new Set([start]);
  for (const path of waiting) {
    const page = await visitor.fetch(path);
    pages.set(path, page);
    for (const link of linksOn(page.html).filter(within)) waiting.add(link);
  }
  return [...pages.values()];
}

/** The fields of the result form's first row. */
export function resultFields(year: number, centres: number[], row = 0) {
  const powers = ['austria', 'england', 'france', 'germany', 'italy', 'russia', 'turkey'];
  return {
    [`year.${row}`]: year,
    ...Object.fromEntries(powers.map((power, index) => [`count.${row}.${power}`, centres[index] ?? ''])),
  };
}

export type Site = Awaited<ReturnType<typeof openSite>>;
