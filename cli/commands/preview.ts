import { isSavedGame, previewOfGame } from '../../formats/games/saved-game.ts';
import { decodeText } from '../../formats/text.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { Complaint, orComplain } from '../complaint.ts';
import { archiveIn, type EncodingOption, isDocument, readFiles } from '../event-input.ts';

export async function run(paths: string[], options: EncodingOption): Promise<void> {
  const files = await readFiles(paths);
  const texts = files.filter(isDocument).map(({ name, bytes }) => ({ name, text: decodeText(bytes).text }));
  if (texts.some(({ name, text }) => isSavedGame(text) || /\.html?$/i.test(name))) {
    if (texts.length < files.length)
      throw new Complaint('A saved game and a sheet cannot be read together. Give them one at a time.');
    console.log(JSON.stringify({ game: orComplain(previewOfGame(texts)) }, null, 2));
    return;
  }
  const archive = await archiveIn(files, options);
  if (!archive.isPlayerList) {
    process.stdout.write(formatTournamentFile(archive));
    return;
  }
  const players = archive.tournament.players.map(({ name, email, club, wdrId, preferences }) => ({
    name,
    email: email || undefined,
    club: club || undefined,
    wdrId: wdrId || undefined,
    preferences: preferences.length > 0 ? preferences : undefined,
  }));
  console.log(JSON.stringify({ players }, null, 2));
}
