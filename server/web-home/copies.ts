// A tournament as it crosses the link: named parts, each sent whole, and only if it has changed.

import { z } from 'zod';
import { tournamentFromFacts } from '../../db/facts/tournament-from-facts.ts';
import { tournamentFacts } from '../../db/facts/tournament-to-facts.ts';
import type { Holding } from '../../db/holdings.ts';
import type { Journal } from '../../db/journal.ts';
import type { Store } from '../../db/store.ts';
import { kept } from '../../diplomacy/kept.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { parseJson } from '../../formats/json.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { mailStopsSchema } from '../../formats/tournament-file/journals-schema.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { findBoard } from '../../tournament/lookup.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { checkTournament } from '../../tournament/validity.ts';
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

const FACTS = z.array(
  z.object({ table: z.string(), row: z.record(z.string(), z.union([z.string(), z.number(), z.null()])) }),
);

/** As its rows, since a file leaves out what only a running event needs, such as the reports that were rejected. */
const factsOf = kept((tournament: Tournament) => ({
  text: JSON.stringify(tournamentFacts(tournament, null)),
}));
const jsonOf = kept((entries: readonly unknown[]) => ({ text: JSON.stringify(entries) }));

export function partsOf({
  tournament,
  games,
  clocks,
  screens,
  logo,
  mailStops,
  links,
  motions,
}: Holding): Parts {
  return {
    tournament: factsOf(tournament).text,
    clocks: jsonOf(clocks).text,
    screens: jsonOf(screens).text,
    logo: JSON.stringify(logo === null ? [] : [logo]),
    mailStops: JSON.stringify(mailStops),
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
  const tournament =
    parts.tournament === undefined ? before?.tournament : tournamentFrom(slug, parts.tournament);
  if (!tournament) return UNREADABLE;
  let holding: Holding = { ...bareArchive(tournament), links: [], motions: [], ...before, tournament };
  for (const [name, text] of Object.entries(parts).filter(([name]) => name !== 'tournament')) {
    const json = parseJson(text);
    const part = json.ok && Array.isArray(json.value) ? readPart(store, holding, name, json.value) : null;
    if (!part) return UNREADABLE;
    holding = { ...holding, ...part };
  }
  return accept(holding);
}

/** Its slug is the link's, whatever the rows say. */
function tournamentFrom(slug: string, text: string): Tournament | null {
  try {
    const tournament = tournamentFromFacts(slug, FACTS.parse(JSON.parse(text)));
    const isSound =
      tournament &&
      checkTournament(tournament).ok &&
      parseTournamentFile(formatTournamentFile(bareArchive(tournament))).ok;
    return isSound ? tournament : null;
  } catch {
    return null;
  }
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
    case 'mailStops':
      return only(name, mailStopsSchema.safeParse(entries).data);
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
