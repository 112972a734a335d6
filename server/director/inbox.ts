import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import { boardStatus, boardTitle, tableTitle } from '../../tournament/board-call.ts';
import type { PlacedBoard } from '../../tournament/lookup.ts';
import { findPlayer } from '../../tournament/lookup.ts';
import type { Player } from '../../tournament/player.ts';
import { answerCall } from '../../tournament/reports/calls.ts';
import { acceptAllReports, acceptReport, rejectReport } from '../../tournament/reports/decide.ts';
import { decideTakenBack } from '../../tournament/reports/going-back.ts';
import { inboxOf } from '../../tournament/reports/inbox.ts';
import { REPORT_SOURCES } from '../../tournament/reports/report.ts';
import { resultVersion } from '../../tournament/results/record.ts';
import { reinstatePlayer, removePlayer } from '../../tournament/roster/withdraw.ts';
import { settleClaim } from '../../tournament/sign-up/signing-up.ts';
import { doubledBy, fillingPlaces } from '../../tournament/sign-up/waiting-list.ts';
import { allOf, type Message, say, type Words } from '../../words/message.ts';
import type { Action, Done } from '../http/actions.ts';
import { action, command, done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { sendsMail } from '../messages/state.ts';
import type { ShownReport } from '../presenters/report.ts';
import { shownReport } from '../presenters/report.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { replaceLink } from './revoking.ts';
import { roomPage, roomTabs } from './room-tabs.ts';

interface BoardLine {
  readonly id: string;
  readonly title: Message;
  readonly table: Words;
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
  /** `double` is whoever has the same name or address. */
  readonly applicants: readonly (Player & { readonly double: Player | null })[];
  readonly claimed: readonly Player[];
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

export const INBOX_ACTIONS: Readonly<Record<string, Action>> = {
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
      : fillingPlaces(removePlayer(tournament, { player: refuse })),
  ),
  claim: action({ player: field.raw, replace: field.ticked }, answerClaim),
};

export const INBOX_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/inbox',
  access: 'director',
  page,
  actions: INBOX_ACTIONS,
});

/** Only the address's owner is then given the link: by mail, or else by the director. */
async function answerClaim(
  visit: DirectorVisit,
  { player, replace }: { player: string; replace: boolean },
): Promise<Checked<Done>> {
  const { services, tournament } = visit;
  const isOpen = findPlayer(tournament, player)?.claimed;
  const settled = done(await visit.run((current) => settleClaim(current, { player, isReplaced: replace })));
  if (!settled.ok || !replace || !isOpen) return settled;
  await replaceLink(visit, 'player', player);
  const byMail = await sendsMail(services.store, tournament.slug);
  if (byMail) await services.store.outbox.add(tournament.slug, [{ kind: 'link', player }]);
  return accept({
    summary: byMail
      ? say('The old link no longer works. The new one is being mailed')
      : say('The old link no longer works. Send the new one to their address yourself'),
    next: directorPath(tournament, 'players', player),
  });
}

function page(visit: DirectorVisit): Page {
  const { tournament } = visit;
  const { reports, calls, takenBack, owing, pendingPlayers, claimed, size } = inboxOf(tournament);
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
      applicants: pendingPlayers.map((player) => ({
        ...player,
        double: doubledBy(tournament.players, player) ?? null,
      })),
      claimed,
      reports: reports.map((report) => shownReport(tournament, report)),
      plain: plain.length > 1 ? plain.map(({ version }) => version) : [],
    }),
  );
}
