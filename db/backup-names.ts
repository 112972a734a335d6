import { say } from '../words/message.ts';

export const BACKUP_REASONS = {
  timed: say('Automatic, every few minutes'),
  release: say('A round was released'),
  'round-end': say('A round ended'),
  lock: say('A tournament was locked'),
  revocation: say('A link or token was cancelled'),
  stop: say('Topboard was stopped'),
  asked: say('You asked for it'),
  'before-upgrade': say('Before an upgrade'),
  'before-restore': say('Before a restore'),
  'before-replace': say('Before a tournament was replaced'),
  'before-import': say('Before a sheet was imported'),
  'before-delete': say('Before a tournament was deleted'),
} as const;

export type BackupReason = keyof typeof BACKUP_REASONS;

export interface Backup {
  readonly name: string;
  readonly at: number;
  readonly reason: BackupReason;
}

const NAME = /^topboard-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z-([a-z-]+)\.db$/;

/** Sorts by time, and has no colon, which Windows would refuse. */
export function formatBackupName(at: number, reason: BackupReason): string {
  return `topboard-${new Date(at).toISOString().replace(/[:.]/g, '')}-${reason}.db`;
}

export function parseBackupName(name: string): Backup | null {
  const [, day, hour, minute, second, millisecond, reason = ''] = NAME.exec(name) ?? [];
  const at = Date.parse(`${day}T${hour}:${minute}:${second}.${millisecond}Z`);
  return isReason(reason) && !Number.isNaN(at) ? { name, at, reason } : null;
}

function isReason(text: string): text is BackupReason {
  return Object.hasOwn(BACKUP_REASONS, text);
}

const HOUR_MS = 60 * 60 * 1000;

/** Of the timed backups: the last 12, and the newest from each of the last 24 hours and 30 days that have one. */
const TIMED_KEPT = [
  { periodMs: 1, count: 12 },
  { periodMs: HOUR_MS, count: 24 },
  { periodMs: 24 * HOUR_MS, count: 30 },
];
const KEPT_FOR_EACH_OTHER_REASON = 20;

/** Takes backups newest first. Counts rather than ages, so a laptop left shut for a year loses nothing. */
export function surplusBackups(backups: readonly Backup[]): Backup[] {
  const kept = new Set<Backup>();
  for (const reason of Object.keys(BACKUP_REASONS)) {
    const own = backups.filter((backup) => backup.reason === reason);
    const tiers = reason === 'timed' ? TIMED_KEPT : [{ periodMs: 1, count: KEPT_FOR_EACH_OTHER_REASON }];
    for (const { periodMs, count } of tiers) {
      const period = (backup: Backup | undefined): number =>
        Math.floor((backup?.at ?? Number.NaN) / periodMs);
      const newestOfEach = own.filter((backup, index) => period(backup) !== period(own[index - 1]));
      for (const backup of newestOfEach.slice(0, count)) kept.add(backup);
    }
  }
  return backups.filter((backup) => !kept.has(backup));
}
