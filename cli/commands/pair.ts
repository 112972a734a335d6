import { makeCode } from '../../server/web-home/home/codes.ts';
import { orComplain } from '../complaint.ts';
import { type DataOption, storedTournament, withExistingStore, withStore } from '../stored.ts';

export async function run(slug: string | undefined, { data }: DataOption): Promise<void> {
  // A new web home may never have been served.
  await (slug === undefined ? withStore : withExistingStore)(data, async (store) => {
    if (slug !== undefined) await storedTournament(store, slug);
    console.log(orComplain(await makeCode(store, slug ?? null, Date.now())));
  });
}
