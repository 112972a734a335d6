import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { checkRecord } from '../adjudicator/game/check-record.ts';
import type { GameEntry } from '../adjudicator/game/record.ts';
import type { Clock } from '../tournament/clock/clock.ts';
import type { Club } from '../tournament/club/club.ts';
import type { Screen } from '../tournament/room/screens.ts';
import { ApiTokens } from './api-tokens.ts';
import { AwardBallots } from './award-ballots.ts';
import { Backups } from './backups.ts';
import { connect, type Database, MIGRATIONS, prepare, schemaVersion } from './database.ts';
import { CLUB_MAPPING } from './facts/club-facts.ts';
import { type Journal, openJournal } from './journal.ts';
import { Ledger } from './ledger.ts';
import { Links } from './links.ts';
import { Settings } from './settings.ts';
import { SignIns } from './sign-ins.ts';
import { Tournaments } from './tournaments.ts';
import { Turns } from './turns.ts';

/** Everything that is kept in one data folder. */
export interface Store {
  readonly folder: string;
  readonly database: Database;
  readonly turns: Turns;
  readonly links: Links;
  readonly apiTokens: ApiTokens;
  readonly ballots: AwardBallots;
  readonly tournaments: Tournaments;
  readonly club: Ledger<Club>;
  readonly games: Journal<GameEntry>;
  readonly clocks: Journal<Clock>;
  readonly screens: Journal<Screen>;
  /** At most one entry: a picture in base64. */
  readonly logos: Journal<string>;
  readonly settings: Settings;
  readonly signIns: SignIns;
  readonly backups: Backups;
}

export function databaseFile(folder: string): string {
  return join(folder, 'topboard.db');
}

export function backupFolder(folder: string): string {
  return join(folder, 'backups');
}

export async function openStore(folder: string, migrations = MIGRATIONS): Promise<Store> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await access(folder, constants.W_OK);
  const database = await connect(databaseFile(folder), migrations);
  const settings = new Settings(database);
  const backups = new Backups(database, backupFolder(folder), () => settings.get('backup-copies'));
  try {
    const version = await schemaVersion(database);
    if (version > 0 && version < migrations.length) await backups.make('before-upgrade');
    await prepare(database, migrations);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  const turns = new Turns(database);
  return {
    folder,
    turns,
    club: new Ledger(turns, CLUB_MAPPING),
    games: openJournal(turns, checkRecord),
    clocks: openJournal(turns),
    screens: openJournal(turns),
    logos: openJournal(turns),
    links: new Links(database),
    apiTokens: new ApiTokens(database),
    ballots: new AwardBallots(database),
    database,
    settings,
    backups,
    tournaments: new Tournaments(database, turns),
    signIns: new SignIns(database, settings),
  };
}
