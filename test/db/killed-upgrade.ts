// A program that upgrades the folder named, and is killed when the work is done but not committed.
import { sql } from 'kysely';
import { MIGRATIONS } from '../../db/migrations/migrations.ts';
import { openStore } from '../../db/store.ts';
import { trialMigration } from './trial-migration.ts';

await openStore(process.argv[2] ?? '', {
  migrations: [
    ...MIGRATIONS,
    trialMigration,
    async (database) => {
      // More than SQLite keeps in memory, so that some of the upgrade has reached the disk.
      await sql`insert into setting values ('ballast', hex(randomblob(4000000)))`.execute(database);
      process.kill(process.pid, 'SIGKILL');
    },
  ],
});
