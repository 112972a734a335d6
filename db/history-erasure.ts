// Taking a person out of the log. A change that loses its rows can no longer be undone, and so cannot bring them back.

import type { RawBuilder, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { isObject } from '../diplomacy/json-shape.ts';
import { findPlayer } from '../tournament/lookup.ts';
import type { Alias, PlayerId } from '../tournament/player.ts';
import { aliasKey, knownAs } from '../tournament/roster/aliases.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { inEnglish } from '../words/languages.ts';
import type { Words } from '../words/message.ts';
import { say } from '../words/message.ts';
import { formatStored, parseStored } from '../words/stored.ts';
import type { Database } from './database.ts';
import type { Edit, Row } from './facts/fact.ts';

/** Of one player, and any duplicate that was merged into them, or with null of everyone. Gives the names that each has had. */
export async function erasePlayerRows(
  database: Database,
  before: Tournament,
  id: PlayerId | null,
): Promise<Map<PlayerId, Set<string>>> {
  const player = findPlayer(before, id);
  const known = player ? knownAs(player) : [];
  const isKnown = (kind: Alias['kind'], text: Row[string] | undefined): boolean =>
    known.some((alias) => aliasKey(alias) === aliasKey({ kind, text: String(text) }));
  const isTheirs = (row: Row): boolean =>
    id === null ||
    row.id === id ||
    (!findPlayer(before, String(row.id)) && (isKnown('name', row.name) || isKnown('email', row.email)));

  const names = new Map(
    before.players
      .filter((one) => id === null || one === player)
      .map((one) => [
        one.id,
        new Set(knownAs(one).flatMap(({ kind, text }) => (kind === 'name' ? text : []))),
      ]),
  );
  const detailed = new Set<number>();
  const changes = await database
    .selectFrom('change')
    .select(['revision', 'command', 'undoes'])
    .where('subject', '=', before.slug)
    .orderBy('revision')
    .execute();
  for (const { revision, command, undoes } of changes) {
    const edits = await editsOf(database, revision);
    const rowsOf = (table: string): Row[] =>
      edits
        .filter((edit) => edit.table === table)
        .flatMap(({ before, after }) => [before, after].filter((row) => row !== null));
    const own = rowsOf('player').filter(isTheirs);
    const hasNotice = rowsOf('bulletin').some(
      (row) => row.player !== null && (id === null || row.player === id),
    );
    if (own.length === 0 && !hasNotice) continue;
    for (const row of own) names.get(String(row.id))?.add(String(row.name));
    // Such a summary quotes each detail, before and after.
    if (command === 'edit-player' || (undoes !== null && detailed.has(undoes))) detailed.add(revision);
    const summary = say('Changed the details of {name}', { name: String(own[0]?.name) });
    const reworded = detailed.has(revision) && {
      summary: inEnglish(summary),
      summary_message: formatStored(summary),
    };
    await database
      .updateTable('change')
      .set({ edits: '[]', ...reworded })
      .where('revision', '=', revision)
      .execute();
  }
  return names;
}

/** One at a time, since a change may hold a whole event. */
async function editsOf(database: Database, revision: number): Promise<Edit[]> {
  const { edits } = await database
    .selectFrom('change')
    .select('edits')
    .where('revision', '=', revision)
    .executeTakeFirstOrThrow();
  return JSON.parse(edits);
}

/** Whole names only, the longest first. The new name is left alone, though it may hold an old one. */
export function replacing(names: readonly string[], name: string): (text: string) => string {
  const escaped = [name, ...names]
    .sort((a, b) => b.length - a.length)
    .map((one) => one.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&'));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) => text.replace(pattern, () => name);
}

/** These parts of a stored message are ours, and are looked up in the catalogues. */
const NOT_TYPED = ['text', 'context', 'name', 'list', 'between', 'shown', 'zone', 'languageCode'];

export async function replaceInHistory(
  database: Database,
  isWithin: RawBuilder<SqlBool>,
  names: readonly string[],
  name: string,
): Promise<void> {
  const replace = replacing(names, name);
  const inWords = (json: string | null, english: string): [string, string | null] => {
    const words = mapTyped(parseStored(json, english), replace) as Words;
    return [inEnglish(words), formatStored(words)];
  };
  const changes = await database
    .selectFrom('change')
    .select(['revision', 'actor', 'actor_message', 'summary', 'summary_message'])
    .where(isWithin)
    .execute();
  for (const change of changes) {
    if (replace(change.actor) === change.actor && replace(change.summary) === change.summary) continue;
    const [actor, actor_message] = inWords(change.actor_message, change.actor);
    const [summary, summary_message] = inWords(change.summary_message, change.summary);
    await database
      .updateTable('change')
      .set({ actor, actor_message, summary, summary_message })
      .where('revision', '=', change.revision)
      .execute();
  }
  for (const old of names.filter((one) => one !== name))
    await database
      .updateTable('change')
      .set({ edits: '[]' })
      .where(isWithin)
      .where(sql<boolean>`instr(edits, ${JSON.stringify(old).slice(1, -1)})`)
      .execute();
}

/** `areValues`: its keys are a sentence's own placeholders, whatever they are called. */
function mapTyped(part: unknown, replace: (text: string) => string, areValues = false): unknown {
  if (typeof part === 'string') return replace(part);
  if (Array.isArray(part)) return part.map((item) => mapTyped(item, replace));
  if (!isObject(part)) return part;
  return Object.fromEntries(
    Object.entries(part).map(([key, value]) => [
      key,
      !areValues && NOT_TYPED.includes(key) ? value : mapTyped(value, replace, key === 'values'),
    ]),
  );
}
