import type { LogEntry } from '../../db/log.ts';
import { isVoteOutcome } from '../../tournament/undo.ts';

const MOMENT = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

/** By the laptop's own clock, which is the room's. */
export function formatMoment(instant: number): string {
  return MOMENT.format(instant);
}

export function historyLines(entries: readonly LogEntry[]): object[] {
  return entries.map((entry) => ({
    ...entry,
    when: formatMoment(entry.at),
    undoable: entry.undoneBy === null && entry.reversible && !isVoteOutcome(entry.command),
  }));
}
