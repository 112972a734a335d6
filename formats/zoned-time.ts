// Between instants and the time on the venue's wall, as `2027-03-06T09:30`. A null zone is this computer's.
import { TZDate } from '@date-fns/tz';

const MINUTE_MS = 60_000;

export function wallClockAt(instant: number, zone: string | null): string {
  const offset = (zone === null ? new Date(instant) : new TZDate(instant, zone)).getTimezoneOffset();
  return new Date(instant - offset * MINUTE_MS).toISOString().slice(0, 16);
}

export function instantAt(wallClock: string, zone: string | null): number {
  if (zone === null) return new Date(wallClock).getTime();
  const [year = 0, month = 1, day = 1, hours = 0, minutes = 0] = wallClock.split(/[-T:]/).map(Number);
  return new TZDate(year, month - 1, day, hours, minutes, zone).getTime();
}
