import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { DIRECTOR, viewOf } from '../../tournament/view.ts';
import { type DataOption, storedTournament, withExistingStore } from '../stored.ts';

export async function run(slug: string, { data }: DataOption): Promise<void> {
  const stored = await withExistingStore(data, (store) => storedTournament(store, slug));
  process.stdout.write(formatTournamentFile(viewOf(stored, DIRECTOR).tournament));
}
