import type { Counts } from '../../diplomacy/result.ts';
import { boardStatus, boardTitle, tableTitle } from '../../tournament/board-call.ts';
import { isVoted } from '../../tournament/endings/precedence.ts';
import { type PlacedBoard, variantOf } from '../../tournament/lookup.ts';
import type { Player } from '../../tournament/player.ts';
import { answerCall } from '../../tournament/reports/calls.ts';
import { acceptAllReports, acceptReport, rejectReport } from '../../tournament/reports/decide.ts';
import { decideTakenBack } from '../../tournament/reports/going-back.ts';
import { type InboxReport, inboxOf } from '../../tournament/reports/inbox.ts';
import { REPORT_SOURCES } from '../../tournament/reports/report.ts';
import { resultVersion } from '../../tournament/results/record.ts';
import { reinstatePlayer, removePlayer } from '../../tournament/roster/withdraw.ts';
import type { Report, Tournament } from '../../tournament/tournament.ts';
import { allOf, type Message, say, sayAs, type Words } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { CentreChart } from '../presenters/board.ts';
import { chipsOf } from '../presenters/power.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { roomPage, roomTabs } from './room-tabs.ts';

interface BoardLine {
  readonly id: string;
  readonly title: Message;
  readonly table: Words;
}

interface ShownReport extends Pick<Report, 'board' | 'source' | 'year'>, Warnings {
  readonly version: string;
  readonly title: Message;
  readonly ends: Words | null;
  readonly voted: boolean;
  readonly conflict: Message | null;
  readonly acceptable: boolean;
  readonly chart: CentreChart;
}

export interface InboxData extends Tabs {
  readonly isEmpty: boolean;
  readonly trusts: boolean;
  readonly calls: readonly BoardLine[];
  readonly owing: readonly BoardLine[];
  readonly takenBack: readonly (BoardLine & {
    readonly years: Message;
    readonly status: Message;
    readonly version: string;
  })[];
  readonly applicants: readonly Player[];
  readonly reports: readonly ShownReport[];
  /** The versions of the reports that contradict nothing, if there are several. */
  readonly plain: readonly string[];
}

const INBOX = template<InboxData>('director/inbox');

const DECISION = {
  board: field.raw,
  source: field.choice(REPORT_SOURCES),
  year: field.number,
  version: field.raw,
  reject: field.ticked,
};

export const INBOX_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/inbox',
  access: 'director',
  page,
  actions: {
    decide: command(DECISION, (tournament, { reject, ...report }) =>
      (reject ? rejectReport : acceptReport)(tournament, report),
    ),
    'taken-back': command(
      { board: field.raw, version: field.raw, withdraw: field.ticked },
      (tournament, { withdraw, ...board }) => decideTakenBack(tournament, { ...board, withdraws: withdraw }),
    ),
    'accept-all': command({ seen: field.all }, (tournament, { seen }) =>
      acceptAllReports(tournament, { versions: seen }),
    ),
    answer: command({ board: field.raw }, answerCall),
    admit: command({ approve: field.raw, refuse: field.raw }, (tournament, { approve, refuse }) =>
      approve
        ? reinstatePlayer(tournament, { player: approve })
        : removePlayer(tournament, { player: refuse }),
    ),
  },
});

function page(visit: DirectorVisit): Page {
  const { tournament } = visit;
  const { reports, calls, takenBack, owing, pendingPlayers, size } = inboxOf(tournament);
  const line = ({ board }: PlacedBoard): BoardLine => ({
    id: board.id,
    title: boardTitle(board),
    table: tableTitle(board),
  });
  const plain = reports.filter(({ conflict }) => !conflict);
  return roomPage(
    'inbox',
    INBOX({
      tabs: roomTabs(tournament, 'inbox'),
      isEmpty: size + owing.length === 0,
      trusts: tournament.rules.trustsReports,
      calls: calls.map(line),
      owing: owing.map(line),
      takenBack: takenBack.map((placed) => ({
        ...line(placed),
        years: allOf(placed.years),
        status: boardStatus(tournament, placed.board),
        version: resultVersion(placed.board),
      })),
      applicants: pendingPlayers,
      reports: reports.map((report) => shownReport(tournament, report)),
      plain: plain.length > 1 ? plain.map(({ version }) => version) : [],
    }),
  );
}

function shownReport(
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
