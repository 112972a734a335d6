import type { Counts } from '../../diplomacy/result.ts';
import { boardStatus, boardTitle, tableTitle } from '../../tournament/board-call.ts';
import type { Outcome } from '../../tournament/change.ts';
import { isVoted } from '../../tournament/endings/precedence.ts';
import { type PlacedBoard, variantOf } from '../../tournament/lookup.ts';
import { answerCall } from '../../tournament/reports/calls.ts';
import { acceptAllReports, acceptReport, rejectReport } from '../../tournament/reports/decide.ts';
import { decideTakenBack } from '../../tournament/reports/going-back.ts';
import { type InboxReport, inboxOf } from '../../tournament/reports/inbox.ts';
import { REPORT_SOURCES } from '../../tournament/reports/report.ts';
import { resultVersion } from '../../tournament/results/record.ts';
import { reinstatePlayer, removePlayer } from '../../tournament/roster/withdraw.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { allOf, say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { chipsOf } from '../presenters/power.ts';
import type { Page } from '../rendering/page.ts';
import { roomPage } from './room.ts';

export const INBOX_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/inbox',
  access: 'director',
  page,
  actions: {
    decide: command(decide),
    'taken-back': command((tournament, form) =>
      decideTakenBack(tournament, {
        board: form.raw('board'),
        version: form.raw('version'),
        withdraws: form.has('withdraw'),
      }),
    ),
    'accept-all': command((tournament, form) => acceptAllReports(tournament, { versions: form.all('seen') })),
    answer: command((tournament, form) => answerCall(tournament, { board: form.raw('board') })),
    admit: command((tournament, form) =>
      form.has('approve')
        ? reinstatePlayer(tournament, { player: form.raw('approve') })
        : removePlayer(tournament, { player: form.raw('refuse') }),
    ),
  },
});

function decide(tournament: Tournament, form: Form): Outcome {
  return (form.has('reject') ? rejectReport : acceptReport)(tournament, {
    board: form.raw('board'),
    source: form.choice('source', REPORT_SOURCES),
    year: form.number('year'),
    version: form.raw('version'),
  });
}

function page(visit: DirectorVisit): Page {
  const { tournament } = visit;
  const { reports, calls, takenBack, owing, pendingPlayers, size } = inboxOf(tournament);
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
    takenBack: takenBack.map((placed) => ({
      ...line(placed),
      years: allOf(placed.years.map(String)),
      status: boardStatus(tournament, placed.board),
      version: resultVersion(placed.board),
    })),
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
    voted: isVoted(board, report.ending),
    conflict: conflict?.message,
    acceptable: conflict?.type !== 'impossible',
    warnings: warnings.map(({ message }) => message),
    chart: {
      chips,
      years: [
        ...row(say('Sent'), report.counts),
        ...row(say('Stored'), conflict?.stored),
        ...row(say('Other'), conflict?.rival?.counts),
      ],
    },
  };
}
