// The forms by which a table reports.

import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import type { Counts } from '../../diplomacy/result.ts';
import { lastCounts, lastYear, NO_RESULT } from '../../diplomacy/result.ts';
import { staleRefusal } from '../../tournament/editing.ts';
import { findBoard, variantOf } from '../../tournament/lookup.ts';
import { awaitedResult } from '../../tournament/reports/awaited.ts';
import { withdrawReport } from '../../tournament/reports/decide.ts';
import { findReport } from '../../tournament/reports/report.ts';
import { submitReport } from '../../tournament/reports/submit.ts';
import type { Report } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import { say } from '../../words/message.ts';
import { readByPower, readEnding } from '../forms/result.ts';
import { type Action, command, type Done } from '../http/actions.ts';
import type { LinkVisit } from '../http/visit.ts';

const CALL_TAKEN_BACK = refuse(
  'call-taken-back',
  'ending',
  say(
    'The call of time has been taken back, so nothing was sent. Play on, and report the year as still in play.',
  ),
);

export async function sendReport(visit: LinkVisit): Promise<Checked<Done>> {
  const { form, placed } = visit;
  const variant = variantOf(visit.tournament, placed.board);
  const year = form.number('year');
  const counts = readByPower(form, 'count', variant);
  if (!counts.ok) return counts;
  const ending = readEnding(form, { ...NO_RESULT, centres: { [year]: counts.value } }, variant);
  if (!ending.ok) return ending;
  if (ending.value?.type === 'win')
    return refuse(
      'unconfirmed',
      'ending',
      say('Only the director can confirm that win. Send the counts, and call them over.'),
    );
  return send(
    visit,
    { year, counts: counts.value, ending: ending.value },
    form.has('called') && ending.value?.type === 'time',
  );
}

/** The counts on which the board would end now, and their version for the form that offers to. */
export function lastReported({
  tournament,
  placed,
}: LinkVisit): { year: number; counts: Counts; version: string } | null {
  const awaited = awaitedResult(tournament, placed);
  const [year, counts] = [lastYear(awaited), lastCounts(awaited)];
  return year !== null && counts ? { year, counts, version: versionOf([year, counts]) } : null;
}

export async function endOnLastCounts(visit: LinkVisit): Promise<Checked<Done>> {
  const last = lastReported(visit);
  if (last?.version !== visit.form.raw('version')) return staleRefusal(say('this board’s counts'));
  return send(visit, { year: last.year, counts: last.counts, ending: { type: 'time' } }, true);
}

export const withdrawSent: Action<LinkVisit> = command((tournament, form, { placed }) =>
  withdrawReport(tournament, {
    board: placed.board.id,
    source: 'table',
    year: form.number('year'),
    version: form.raw('version'),
  }),
);

async function send(
  visit: LinkVisit,
  told: Omit<Report, 'board' | 'source'>,
  answersCall: boolean,
): Promise<Checked<Done>> {
  const report = { ...told, board: visit.placed.board.id, source: 'table' } as const;
  const sent = await visit.run((tournament) =>
    answersCall && !findBoard(tournament, report.board)?.board.timeCalled
      ? CALL_TAKEN_BACK
      : submitReport(tournament, report),
  );
  if (!sent.ok) return sent;
  const fate = findReport(visit.tournament, report)
    ? say('It counts once the director accepts it')
    : say('It is in the standings');
  return accept(
    { summary: say('The director’s laptop has your report for {year}. {fate}', { year: report.year, fate }) },
    sent.warnings,
  );
}
