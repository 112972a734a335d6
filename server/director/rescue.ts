// Downloads for when something has gone wrong.

import { archivesInMemory } from '../../db/archives.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { say } from '../../words/message.ts';
import type { Reply } from '../http/reply.ts';
import { download } from '../http/reply.ts';
import type { Route } from '../http/route.ts';
import { get } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';

export const RESCUE_ROUTES: readonly Route[] = [
  get('director', '/director/rescue', rescue),
  get('director', '/director/log', async ({ services, language }) =>
    download(
      'topboard-log.txt',
      (await services.faults.read()) || `${language.text(say('No fault has been logged.'))}\n`,
    ),
  ),
];

/** A whole backup if the database can still be read, and otherwise the tournaments that are in memory. */
async function rescue({ services: { store }, language }: DirectorVisit): Promise<Reply> {
  const backup = await store.backups.asBytes().catch(() => null);
  if (backup) return download('topboard-rescued.db', backup);
  const { strToU8, zipSync } = await import('fflate');
  const files = archivesInMemory(store).map((archive) => [
    `${archive.tournament.slug}.json`,
    strToU8(formatTournamentFile(archive)),
  ]);
  const advice = say(
    'The database could not be read, so these are the tournaments that were in use, without their private links or history. Open each from the list of tournaments, with “Open a tournament file”.',
  );
  return download(
    'topboard-rescued.zip',
    zipSync({ ...Object.fromEntries(files), 'README.txt': strToU8(`${language.text(advice)}\n`) }),
  );
}
