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
import { say, sentences } from '../../words/message.ts';
import { readByPower, readEnding } from '../forms/result.ts';
import { type Action, command, type Done } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import type { LinkVisit } from '../http/visit.ts';

const CALL_TAKEN_BACK = refuse(
  'call-taken-back',
  'ending',
  say(
    'The director has cancelled the call of time, so nothing was sent. Continue the game, and report the year as still in play.',
  ),
);

export const REPORT = { year: field.number, called: field.ticked };

export async function sendReport(
  visit: LinkVisit,
  { year, called }: ValuesOf<typeof REPORT>,
): Promise<Checked<Done>> {
  const { form, placed } = visit;
  const variant = variantOf(visit.tournament, placed.board);

  const counts = readByPower(form, 'count', variant);
  if (!counts.ok) return counts;
  const ending = readEnding(form, { ...NO_RESULT, centres: { [year]: counts.value } }, variant);
  if (!ending.ok) return ending;
  if (ending.value?.type === 'win')
    return refuse(
      'unconfirmed',
      'ending',
      say('Only the director can confirm that win. Send the counts, then call the director.'),
    );
  return send(
    visit,
    { year, counts: counts.value, ending: ending.value },
    called && ending.value?.type === 'time',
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

export async function endOnLastCounts(
  visit: LinkVisit,
  { version }: { version: string },
): Promise<Checked<Done>> {
  const last = lastReported(visit);
  if (last?.version !== version) return staleRefusal(say('this board’s counts'));
  return send(visit, { year: last.year, counts: last.counts, ending: { type: 'time' } }, true);
}

export const withdrawSent: Action<LinkVisit> = command(
  { year: field.number, version: field.raw },
  (tournament, sent, { placed }: LinkVisit) =>
    withdrawReport(tournament, { ...sent, board: placed.board.id, source: 'table' }),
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
    ? say('It will count when the director accepts it.')
    : say('It is in the standings.');
  return accept(
    {
      summary: sentences(
        say('The director’s laptop has your report for {year}.', { year: report.year }),
        fate,
      ),
    },
    sent.warnings,
  );
}
