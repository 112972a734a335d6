import { describeResult, formatCounts } from '../../diplomacy/result.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { resultOf } from '../../tournament/reports/report.ts';
import type { Report } from '../../tournament/tournament.ts';
import { joined, type Message } from '../../words/message.ts';
import type { LinkVisit } from '../http/visit.ts';

export interface RejectedLine {
  readonly year: number;
  readonly summary: Message;
}

/** What the director has rejected of this link's reports. */
export function rejectedLines(
  { view, tournament, placed }: LinkVisit,
  source: Report['source'],
): RejectedLine[] {
  const variant = variantOf(tournament, placed.board);
  return view.rejected
    .filter((report) => report.source === source)
    .map((report) => ({
      year: report.year,
      summary: joined(' · ', [
        formatCounts(report.counts, variant),
        report.ending && describeResult(resultOf(report), variant),
      ]),
    }));
}
