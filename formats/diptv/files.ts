// Sorts the given files into one event, and the game that goes with each board.

import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { isObject } from '../../diplomacy/json-shape.ts';
import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, problem, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';
import type { GivenText } from '../given-file.ts';
import { conform, parseJson } from '../json.ts';
import { type DiptvEvent, type DiptvGame, eventSchema, gameSchema } from './documents.ts';
import { someOf } from './warnings.ts';

export interface Documents {
  readonly event: DiptvEvent;
  /** By the name of the board. */
  readonly games: ReadonlyMap<string, DiptvGame>;
}

interface Parsed {
  readonly name: string;
  readonly json: object;
}

export function readDocuments(files: readonly GivenText[]): Checked<Documents> {
  const parsed: Parsed[] = [];
  for (const { name, text } of files) {
    if (!isDiptv(text))
      return inFile(name, say('This is neither a DipTV tournament nor one of its games. Leave it out.'));
    const json = parseJson(text);
    if (!json.ok) return inFile(name, json.problem.message);
    if (isObject(json.value)) parsed.push({ name, json: json.value });
  }
  const [first, ...others] = parsed.filter(({ json }) => 'rounds' in json);
  if (!first) {
    const message = say(
      'A DipTV game does not name its players. Give the tournament’s file too, together with its games.',
    );
    return refuse('no-diptv-tournament', 'file', message);
  }
  const second = others.find(({ json }) => !isDeepStrictEqual(json, first.json));
  if (second) {
    const message = say('{first} and {second} are both DipTV tournaments. Give one, with its games.', {
      first: first.name,
      second: second.name,
    });
    return refuse('two-diptv-tournaments', 'file', message);
  }
  const unused = new Set<string>();
  const event = conformed(eventSchema, first, unused);
  if (!event.ok) return event;
  const games = gamesOf(
    event.value,
    parsed.filter(({ json }) => !('rounds' in json)),
    unused,
  );
  if (!games.ok) return games;
  const message = say('These DipTV fields are not used: {fields}.', {
    fields: someOf([...unused].sort(), 20),
  });
  return accept(
    { event: event.value, games: games.value },
    unused.size > 0 ? [problem('unused-fields', '', message)] : [],
  );
}

/** Either kind of document. It goes by the fields' names, so that a damaged file is still known for what it is. */
export function isDiptv(text: string): boolean {
  return (
    !/"format"\s*:\s*"topboard/.test(text) &&
    /"(?:scoring_system|dbn_coverage|sc_chart|is_top_board)"\s*:|^\s*\{.*"rounds"\s*:\s*\{/s.test(text)
  );
}

function gamesOf(
  event: DiptvEvent,
  files: readonly Parsed[],
  unused: Set<string>,
): Checked<Documents['games']> {
  const boards = Object.values(event.rounds).flatMap((round) => Object.keys(round.games));
  const games = new Map<string, DiptvGame>();
  for (const file of files) {
    const game = conformed(gameSchema, file, unused);
    if (!game.ok) return game;
    const board = boardOfFile(file.name, boards);
    if (board === undefined) {
      const message = say(
        'No board has this name. Name each game’s file after its board, as in “{board}.json”.',
        {
          board: boards.find((name) => !games.has(name)) ?? 'R1GA',
        },
      );
      return inFile(file.name, message);
    }
    if (games.has(board) && !isDeepStrictEqual(games.get(board), game.value))
      return inFile(
        file.name,
        say('Board {board} has two files, which differ. Give only the newer one.', { board }),
      );
    games.set(board, game.value);
  }
  return accept(games);
}

/** A browser may add to a file's name, as in "R1GA (1).json.txt", or replace characters in it. */
function boardOfFile(file: string, boards: readonly string[]): string | undefined {
  const stem = file.replace(/(?:\.json|\.txt)+$/i, '');
  const loosely = (name: string): string =>
    foldName(name)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
  for (const name of [stem, stem.replace(/ ?\(\d+\)$/, '')]) {
    if (boards.includes(name)) return name;
    const [alike, other] = boards.filter((board) => loosely(board) === loosely(name));
    if (alike !== undefined && other === undefined) return alike;
  }
  return undefined;
}

function conformed<T>(schema: z.ZodType<T>, { name, json }: Parsed, unused: Set<string>): Checked<T> {
  const read = conform(schema, json);
  if (!read.ok) return inFile(name, read.problem.message);
  for (const field of unusedFields(json, read.value)) unused.add(field);
  return read;
}

/** Those that hold something. Each is named once, however many boards have it. */
function unusedFields(given: unknown, read: unknown): string[] {
  if (Array.isArray(given) && Array.isArray(read))
    return given.flatMap((item, index) => unusedFields(item, read[index]));
  if (!isObject(given) || !isObject(read)) return [];
  return Object.entries(given).flatMap(([key, value]) => {
    if (Object.hasOwn(read, key)) return unusedFields(value, read[key]);
    const isEmpty = [null, '', [], {}].some((empty) => isDeepStrictEqual(value, empty));
    return isEmpty ? [] : [key];
  });
}

function inFile(file: string, fault: Message): Refusal {
  return refuse('diptv-file', 'file', say('{place}: {fault}', { place: file, fault }));
}
