// A report that waits for the director.

import type { Counts } from '../../diplomacy/result.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { isVoted } from '../../tournament/endings/precedence.ts';
import { variantOf } from '../../tournament/lookup.ts';
import type { InboxReport } from '../../tournament/reports/inbox.ts';
import type { Report, Tournament } from '../../tournament/tournament.ts';
import { type Message, say, sayAs, type Words } from '../../words/message.ts';
import type { Warnings } from '../http/notices.ts';
import type { CentreChart } from './board.ts';
import { chipsOf } from './power.ts';

export interface ShownReport extends Pick<Report, 'board' | 'source' | 'year'>, Warnings {
  readonly version: string;
  readonly title: Message;
  readonly ends: Words | null;
  readonly voted: boolean;
  readonly conflict: Message | null;
  readonly acceptable: boolean;
  readonly chart: CentreChart;
}

export function shownReport(
  tournament: Tournament,
  { board, report, version, warnings, conflict, ends }: InboxReport,
): ShownReport {
  const chips = chipsOf(variantOf(tournament, board));
  const row = (year: Message, counts: Counts | null | undefined): CentreChart['years'] =>
    counts
      ? [
          {
            year,
            counts: chips.map(({ id }) => ({
              count: counts[id] ?? 0,
              leads: counts[id] !== report.counts[id],
            })),
          },
        ]
      : [];
  return {
    ...report,
    version,
    title: boardTitle(board),
    ends,
    voted: isVoted(board, report.ending),
    conflict: conflict?.message ?? null,
    acceptable: conflict?.type !== 'impossible',
    warnings: warnings.map(({ message }) => message),
    chart: {
      chips,
      years: [
        ...row(say('Sent'), report.counts),
        ...row(say('Stored'), conflict?.stored),
        ...row(sayAs('the other report for that year', 'Other'), conflict?.rival?.counts),
      ],
    },
  };
}
