import { describeResult, formatCounts } from '../../diplomacy/result.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { resultOf } from '../../tournament/reports/report.ts';
import type { Report } from '../../tournament/tournament.ts';
import type { LinkVisit } from '../http/visit.ts';

/** What the director has turned down of this link's reports. */
export function rejectedLines(
  { view, tournament, placed }: LinkVisit,
  source: Report['source'],
): { year: number; summary: string }[] {
  const variant = variantOf(tournament, placed.board);
  return view.rejected
    .filter((report) => report.source === source)
    .map((report) => ({
      year: report.year,
      summary: [
        formatCounts(report.counts, variant),
        ...(report.ending ? [describeResult(resultOf(report), variant)] : []),
      ].join('; '),
    }));
}
