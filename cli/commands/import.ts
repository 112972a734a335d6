import { importTournament } from '../../db/importing.ts';
import { Complaint, orComplain } from '../complaint.ts';
import { readTournamentFile } from '../input.ts';
import { COMMAND_LINE, type DataOption, withStore } from '../stored.ts';

export async function run(
  file: string,
  { data, replace }: DataOption & { replace?: boolean },
): Promise<void> {
  const tournament = await readTournamentFile(file);
  await withStore(data, async (store) => {
    if (!replace && (await store.tournaments.read(tournament.slug))) {
      throw new Complaint(
        `${file}: there is already a tournament at “${tournament.slug}”. Add --replace to replace it, or change the file’s slug.`,
      );
    }
    orComplain(await importTournament(store, COMMAND_LINE, tournament), file);
  });
  console.error(`Imported ${tournament.name}. Its address is /t/${tournament.slug}.`);
}
