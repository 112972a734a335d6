import { readArchive } from '../../db/archives.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { DIRECTOR } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { type DataOption, storedTournament, withExistingStore } from '../stored.ts';

export async function run(slug: string, { data }: DataOption): Promise<void> {
  const archive = await withExistingStore(data, async (store) =>
    readArchive(store, viewOf(await storedTournament(store, slug), DIRECTOR).tournament, Date.now()),
  );
  process.stdout.write(formatTournamentFile(archive));
}
