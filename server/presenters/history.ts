import type { LogEntry } from '../../db/log.ts';
import { isVoteOutcome } from '../../tournament/undo.ts';
import { type Message, moment } from '../../words/message.ts';

interface HistoryLine extends Pick<LogEntry, 'revision' | 'actor' | 'summary' | 'undoneBy'> {
  readonly when: Message;
  readonly undoable: boolean;
}

export interface History {
  readonly entries: readonly HistoryLine[];
}

export function historyLines(entries: readonly LogEntry[], zone: string | null = null): HistoryLine[] {
  return entries.map(({ revision, actor, summary, undoneBy, at, reversible, command }) => ({
    revision,
    actor,
    summary,
    undoneBy,
    when: moment(at, 'day-and-time', zone),
    undoable: undoneBy === null && reversible === 1 && !isVoteOutcome(command),
  }));
}
