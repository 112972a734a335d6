// The bytes of a saved game's files. Decoding and replaying them is slow, so the server does it in its worker.

import type { GameRecord } from '../../adjudicator/game/record.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import type { GivenFile } from '../given-file.ts';
import { decodeText } from '../text.ts';
import { readSavedGame, type SavedGame } from './saved-game.ts';

export interface GameRequest {
  readonly files: readonly GivenFile[];
  readonly stored: GameRecord;
}

export function readGameFiles({ files, stored }: GameRequest): Checked<SavedGame> {
  const texts = files.map(({ name, bytes }) => ({ name, text: decodeText(bytes).text }));
  return readSavedGame(texts, stored);
}
