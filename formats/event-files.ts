// The files that hold a whole event: a tournament file, or a DipTV tournament with its games.

import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import type { Archive } from '../tournament/archive.ts';
import { type Message, say } from '../words/message.ts';
import { isDiptv, readDiptvEvent } from './diptv/event.ts';
import { isSavedGame } from './games/saved-game.ts';
import type { GivenFile, GivenText } from './given-file.ts';
import { decodeFile } from './text.ts';
import { parseTournamentFile } from './tournament-file/parse.ts';

export interface ReadEvent {
  readonly archive: Archive;
  /** Null if every file is Unicode. */
  readonly encoding: string | null;
}

/** `chosen` is the encoding of those files that are not Unicode. Without it, theirs is guessed. */
export function readEventFiles(
  files: readonly GivenFile[],
  chosen: string | null = null,
): Checked<ReadEvent> {
  const texts = files.map(({ name, bytes }) => ({ name, ...decodeFile(bytes, chosen) }));
  const encoding = texts.find((text) => text.encoding)?.encoding ?? null;
  const read = archiveOf(texts);
  return read.ok ? accept({ archive: read.value, encoding }, read.warnings) : read;
}

function archiveOf(texts: readonly GivenText[]): Checked<Archive> {
  if (texts.some(({ text }) => isDiptv(text))) return readDiptvEvent(texts);
  const [first, second] = texts;
  if (!first) return refuse('no-file', 'file', say('Choose a tournament file first.'));
  const elsewhere = whereItBelongs(first.text);
  if (elsewhere) return refuse('not-an-event', 'file', elsewhere);
  if (!second) return parseTournamentFile(first.text);
  const message = say('Only a DipTV event comes in several files. Open these one at a time.');
  return refuse('several-files', 'file', message);
}

/** Null for what may be a tournament file, however damaged. */
function whereItBelongs(text: string): Message | null {
  if (/"format"\s*:\s*"topboard/.test(text) && /^\s*\{/.test(text)) return null;
  if (text.trim() === '') return say('There is nothing in this file. Save it again, or choose another.');
  if (text.startsWith('SQLite format'))
    return say('This is a backup. Open it from the list of tournaments, with “Restore a backup”.');
  if (isSavedGame(text))
    return say('This is one saved game. Open its tournament, then give it on its board’s Game tab.');
  if (/^\s*[{[]/.test(text)) return null;
  return say(
    'This is not a JSON file. If it is a spreadsheet or a list of players, create the tournament first, then import it under Files.',
  );
}
