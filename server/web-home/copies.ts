// A tournament as it crosses the link: named parts, each sent whole, and only if it has changed.

import { z } from 'zod';
import type { Holding } from '../../db/holdings.ts';
import type { Journal } from '../../db/journal.ts';
import type { Store } from '../../db/store.ts';
import { kept } from '../../diplomacy/kept.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { parseJson } from '../../formats/json.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { findBoard } from '../../tournament/lookup.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { QUESTION } from './protocol.ts';

export type Parts = Readonly<Record<string, string>>;

const GAME = 'game ';

const LINKS = z.array(
  z.object({
    kind: z.enum(['player', 'table', 'recorder']),
    holder: z.string(),
    token: z.string().regex(/^[\w-]{22}$/),
    code: z.string().regex(/^[A-Z2-9]{8}$/),
  }),
);
const MOTIONS = z.array(
  z.object({
    question: QUESTION,
    votesBefore: z.number(),
    fate: z.enum(['ended', 'counts', 'seats', 'cancelled', 'restart']),
  }),
);

const UNREADABLE = refuse(
  'bad-copy',
  '',
  say('The copy could not be read. Use the same Topboard on both sides.'),
);

const fileOf = kept((tournament: Tournament) => ({
  text: JSON.stringify(JSON.parse(formatTournamentFile(bareArchive(tournament)))),
}));
const jsonOf = kept((entries: readonly unknown[]) => ({ text: JSON.stringify(entries) }));

export function partsOf({ tournament, games, clocks, screens, logo, links, motions }: Holding): Parts {
  return {
    tournament: fileOf(tournament).text,
    clocks: jsonOf(clocks).text,
    screens: jsonOf(screens).text,
    logo: JSON.stringify(logo === null ? [] : [logo]),
    links: JSON.stringify(links),
    motions: JSON.stringify(motions),
    ...Object.fromEntries(Object.entries(games).map(([board, game]) => [GAME + board, jsonOf(game).text])),
  };
}

/** A game that has gone is sent as an empty one. */
export function changedParts(sent: Parts, now: Parts): Parts {
  const all = { ...Object.fromEntries(Object.keys(sent).map((name) => [name, '[]'])), ...now };
  return Object.fromEntries(Object.entries(all).filter(([name, text]) => text !== sent[name]));
}

/** Checked as any file is. A part that was not sent is as in `before`. */
export function holdingFrom(
  store: Store,
  slug: string,
  parts: Parts,
  before: Holding | null,
): Checked<Holding> {
  const file =
    parts.tournament === undefined ? before && accept(before) : parseTournamentFile(parts.tournament);
  if (!file?.ok) return file ?? UNREADABLE;
  const { tournament } = file.value;
  if (tournament.slug !== slug) return UNREADABLE;
  let holding: Holding = { ...bareArchive(tournament), links: [], motions: [], ...before, tournament };
  for (const [name, text] of Object.entries(parts).filter(([name]) => name !== 'tournament')) {
    const json = parseJson(text);
    const part = json.ok && Array.isArray(json.value) ? readPart(store, holding, name, json.value) : null;
    if (!part) return UNREADABLE;
    holding = { ...holding, ...part };
  }
  return accept(holding);
}

function readPart(
  store: Store,
  { tournament, games }: Holding,
  name: string,
  entries: unknown[],
): Partial<Holding> | undefined {
  const checked = <Entry>({ mapping }: Journal<Entry>): readonly Entry[] | undefined => {
    const read = mapping.check(entries as Entry[]);
    return read.ok ? read.value : undefined;
  };
  const only = <Key extends keyof Holding>(
    key: Key,
    value: Holding[Key] | undefined,
  ): Partial<Holding> | undefined => (value === undefined ? undefined : { [key]: value });
  switch (name) {
    case 'clocks':
      return only(name, checked(store.clocks));
    case 'screens':
      return only(name, checked(store.screens));
    case 'logo':
      return only(name, entries.length === 0 ? null : checked(store.logos)?.[0]);
    case 'links':
      return only(name, LINKS.safeParse(entries).data);
    case 'motions':
      return only(name, MOTIONS.safeParse(entries).data);
  }
  const board = name.slice(GAME.length);
  const isGame = name.startsWith(GAME) && (entries.length === 0 || findBoard(tournament, board));
  const game = isGame ? checked(store.games) : undefined;
  return only('games', game && { ...games, [board]: game });
}
