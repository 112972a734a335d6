import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { readArchiveFile } from '../input.ts';

export async function run(file: string): Promise<void> {
  const archive = await readArchiveFile(file);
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
