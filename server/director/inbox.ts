import type { Checked } from '../../diplomacy/problem.ts';
import type { Counts } from '../../diplomacy/result.ts';
import { boardTitle, tableTitle } from '../../tournament/board-call.ts';
import { type PlacedBoard, variantOf } from '../../tournament/lookup.ts';
import { answerCall } from '../../tournament/reports/calls.ts';
import { acceptAllReports, acceptReport, rejectReport } from '../../tournament/reports/decide.ts';
import { type InboxReport, inboxOf } from '../../tournament/reports/inbox.ts';
import { REPORT_SOURCES } from '../../tournament/reports/report.ts';
import { reinstatePlayer, removePlayer } from '../../tournament/roster/withdraw.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Route } from '../http/route.ts';
import { command, type Done, screen } from '../http/screen.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { chipsOf } from '../presenters/power.ts';
import type { Page } from '../rendering/page.ts';
import { boardKey } from '../services.ts';
import { roomPage } from './room.ts';

export const INBOX_ROUTES: readonly Route[] = screen({
  path: '/director/t/:slug/inbox',
  access: 'director',
  page,
  actions: {
    decide,
    'accept-all': command((tournament, form) => acceptAllReports(tournament, { versions: form.all('seen') })),
    answer: command((tournament, form) => answerCall(tournament, { board: form.raw('board') })),
    admit: command((tournament, form) =>
      form.has('approve')
        ? reinstatePlayer(tournament, { player: form.raw('approve') })
        : removePlayer(tournament, { player: form.raw('refuse') }),
    ),
  },
});

async function decide(visit: DirectorVisit): Promise<Checked<Done>> {
  const { form, services, tournament } = visit;
  const choice = {
    board: form.raw('board'),
    source: form.choice('source', REPORT_SOURCES),
    year: form.number('year'),
    version: form.raw('version'),
  };
  const decided = await command((current) =>
    (form.has('reject') ? rejectReport : acceptReport)(current, choice),
  )(visit);
  if (decided.ok && form.has('reject') && choice.source === 'table') {
    services.turnedDown.set(boardKey(tournament, choice.board), choice.year);
    services.broadcast.announce(tournament.slug);
  }
  return decided;
}

function page(visit: DirectorVisit): Page {
  const { tournament } = visit;
  const { reports, calls, owing, pendingPlayers, size } = inboxOf(tournament);
  const line = ({ board }: PlacedBoard): object => ({
    id: board.id,
    title: boardTitle(board),
    table: tableTitle(board),
  });
  const plain = reports.filter(({ conflict }) => !conflict);
  return roomPage(visit, 'inbox', 'director/inbox', {
    isEmpty: size + owing.length === 0,
    trusts: tournament.rules.trustsReports,
    calls: calls.map(line),
    owing: owing.map(line),
    applicants: pendingPlayers,
    reports: reports.map((report) => shownReport(tournament, report)),
    plain: plain.length > 1 && plain.map(({ version }) => version),
  });
}

function shownReport(
  tournament: Tournament,
  { board, report, version, warnings, conflict, ends }: InboxReport,
): object {
  const chips = chipsOf(variantOf(tournament, board));
  const row = (year: string, counts: Counts | null | undefined): object[] =>
    counts
      ? [
          {
            year,
            counts: chips.map(({ id }) => ({ count: counts[id], leads: counts[id] !== report.counts[id] })),
          },
        ]
      : [];
  return {
    ...report,
    version,
    title: boardTitle(board),
    ends,
    conflict: conflict?.message,
    acceptable: conflict?.type !== 'impossible',
    warnings: warnings.map(({ message }) => message),
    chart: {
      chips,
      years: [
        ...row('Sent', report.counts),
        ...row('Stored', conflict?.stored),
        ...row('Other', conflict?.rival?.counts),
      ],
    },
  };
}
