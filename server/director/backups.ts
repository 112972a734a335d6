import { readFile } from 'node:fs/promises';
import { isAbsolute, resolve } from 'node:path';
import { BACKUP_REASONS } from '../../db/backup-names.ts';
import { isUnused } from '../../db/log.ts';
import { restore } from '../../db/restore.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { joined, type Message, moment, say, type Words } from '../../words/message.ts';
import { action, type Done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { download } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

interface BackupLine {
  readonly name: string;
  readonly when: Message;
  readonly reason: Message;
  readonly kilobytes: number;
  readonly lastChange: Words | null;
}

export interface BackupsData {
  readonly backups: readonly BackupLine[];
  readonly folder: string;
  readonly secondFolder: string | null;
}

const BACKUPS = template<BackupsData>('director/backups');

export const BACKUP_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/backups',
    access: 'director',
    page,
    actions: {
      async make({ services }) {
        await services.store.backups.make('asked');
        return accept({ summary: say('Made a backup') });
      },
      restore: action({ name: field.raw }, async (visit, { name }) =>
        restoreFrom(visit, await readBackup(visit, name)),
      ),
      upload: async (visit) =>
        visit.uploads[0]
          ? restoreFrom(visit, visit.uploads[0].bytes)
          : refuse('no-file', 'file', say('Choose a backup file first.')),
      'second-folder': action({ folder: field.text }, chooseSecondFolder),
    },
  }),
  get('director', '/director/backups/:name', async (visit) =>
    download(visit.param('name'), await readBackup(visit, visit.param('name'))),
  ),
];

async function readBackup({ services }: DirectorVisit, name: string): Promise<Uint8Array> {
  return readFile(found(await services.store.backups.pathOf(name), 'backup'));
}

async function restoreFrom({ services }: DirectorVisit, backup: Uint8Array): Promise<Checked<Done>> {
  const wasUnused = await isUnused(services.store.database);
  const restored = await restore(services.store, backup);
  if (!restored.ok) return restored;
  const summary = say('Restored {tournaments, plural, one {# tournament} other {# tournaments}}', {
    tournaments: restored.value,
  });
  if (wasUnused) return accept({ summary, next: '/director' });
  return accept({
    summary: joined('. ', [summary, say('What was here before is now the newest backup')]),
  });
}

const BAD_FOLDER = refuse(
  'bad-folder',
  'folder',
  say(
    'Topboard cannot use that as a second folder. Give the full path of a folder that exists, such as E:\\ or /Volumes/STICK.',
  ),
);

const FIRST_COPY_MS = 5000;

/** It is tried with a real copy, since even looking at a folder can hang. */
async function chooseSecondFolder(
  { services: { store } }: DirectorVisit,
  { folder }: { folder: string },
): Promise<Checked<Done>> {
  const { settings, backups } = store;

  if (folder && (!isAbsolute(folder) || resolve(folder) === resolve(backups.folder))) return BAD_FOLDER;
  const before = await settings.get('backup-copies');
  if (folder) await backups.make('asked');
  await backups.copyTo(folder || null);
  if (!folder) return accept({ summary: say('Backups are no longer copied') });
  const lag = await backups.second.settle(FIRST_COPY_MS);
  if (!lag?.hasFailed) return accept({ summary: say('Backups are now copied to {folder}', { folder }) });
  await backups.copyTo(before);
  return BAD_FOLDER;
}

async function page({ services: { store } }: DirectorVisit): Promise<Page> {
  const backups: BackupLine[] = [];
  for (const backup of await store.backups.list()) {
    backups.push({
      name: backup.name,
      when: moment(backup.at),
      reason: BACKUP_REASONS[backup.reason],
      kilobytes: Math.ceil(backup.bytes / 1024),
      lastChange: await store.backups.lastChangeIn(backup),
    });
  }
  return {
    title: say('Backups'),
    body: BACKUPS({
      backups,
      folder: store.backups.folder,
      secondFolder: await store.settings.get('backup-copies'),
    }),
  };
}
