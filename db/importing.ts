import type { Checked } from '../diplomacy/problem.ts';
import { changed } from '../tournament/change.ts';
import type { Tournament } from '../tournament/tournament.ts';
import type { Receipt } from './ledger.ts';
import type { Author } from './log.ts';
import type { Store } from './store.ts';

/** Stores a whole tournament. One that has its slug is backed up, then replaced by a change that can be undone. */
export async function importTournament(
  { tournaments, backups }: Store,
  author: Author,
  tournament: Tournament,
): Promise<Checked<Receipt>> {
  if (!(await tournaments.read(tournament.slug))) {
    return tournaments.create(author, {
      command: 'import',
      summary: `Imported ${tournament.name}`,
      tournament,
    });
  }
  await backups.make('before-replace');
  return tournaments.run(tournament.slug, author, () =>
    changed('replace', `Replaced everything with ${tournament.name} from a file`, tournament),
  );
}
