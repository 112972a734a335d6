// Every board in play on one screen, with whatever each needs of the director.

import { readReportTimes } from '../../db/report-times.ts';
import type { Counts } from '../../diplomacy/result.ts';
import { lastCounts, lastYear } from '../../diplomacy/result.ts';
import { powersOf } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import {
  boardStatus,
  boardsInTableOrder,
  boardTitle,
  callByName,
  tableTitle,
} from '../../tournament/board-call.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { MINUTE } from '../../tournament/clock/clock.ts';
import { minutesSince } from '../../tournament/clock/minutes-since.ts';
import type { PlacedPublicBoard } from '../../tournament/lookup.ts';
import { hasEnded, namesOf, playerName, variantOf } from '../../tournament/lookup.ts';
import { inboxOf } from '../../tournament/reports/inbox.ts';
import type { PublicRound } from '../../tournament/round.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { waitingFor } from '../../tournament/votes/open-vote.ts';
import { describeProposal } from '../../tournament/votes/wording.ts';
import { joined, type Message, say, type Words } from '../../words/message.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { clocksOf } from '../room/journals.ts';
import type { ShownClock } from './clock.ts';
import { boardClock } from './clock.ts';
import type { Chip } from './power.ts';
import { chipsOf } from './power.ts';
import type { ShownReport } from './report.ts';
import { shownReport } from './report.ts';

interface WaitingReport extends ShownReport {
  readonly counts: string;
  /** It has something that the director must read before deciding. */
  readonly isDoubtful: boolean;
}

interface BoardRow {
  readonly id: string;
  readonly table: string;
  readonly name: Words;
  readonly title: Words;
  readonly year: number | null;
  readonly counts: readonly { readonly count: number | null; readonly leads: boolean }[];
  /** For a board of another variant, whose counts do not fit the columns. */
  readonly otherCounts: string | null;
  readonly clock: ShownClock | null;
  readonly reported: { readonly at: number; readonly ago: Message } | null;
  /** How it ended. */
  readonly ending: Message | null;
  readonly calls: boolean;
  readonly reports: readonly WaitingReport[];
  readonly vote: { readonly motion: string; readonly proposal: Words; readonly waiting: Message } | null;
  readonly isTakenBack: boolean;
  readonly owes: boolean;
  readonly needsDirector: boolean;
}

export interface ControlRoom {
  readonly chips: readonly Chip[];
  readonly rows: readonly BoardRow[];
  readonly players: readonly { readonly name: string; readonly place: Message }[];
}

/** A board that has been silent for longer has, as good as, never reported. */
const LONGEST_SILENCE_MS = 24 * 60 * MINUTE;

const URGENCIES: readonly ((row: BoardRow) => boolean)[] = [
  ({ calls }) => calls,
  ({ reports, isTakenBack }) => reports.length > 0 || isTakenBack,
  ({ vote }) => vote !== null,
  ({ owes }) => owes,
  ({ ending }) => ending === null,
  () => true,
];

/** Null unless a round is in play. */
export async function controlRoom(visit: DirectorVisit): Promise<ControlRoom | null> {
  const { tournament, services } = visit;
  const rounds = tournament.rounds.filter(({ state }) => state === 'released');
  if (rounds.length === 0) return null;
  const now = services.now();
  const clocks = await clocksOf(visit);
  const times = await readReportTimes(
    services.store.database,
    tournament.slug,
    Date.now() - LONGEST_SILENCE_MS,
  );
  const inbox = inboxOf(tournament);
  const chips = chipsOf(variantOf(tournament));
  const rowOf = (placed: PlacedPublicBoard): BoardRow => {
    const { board } = placed;
    const inOrder = (counts: Counts): string =>
      powersOf(variantOf(tournament, board))
        .map((power) => counts[power])
        .join(' ');
    const counts = lastCounts(board.result);
    const most = Math.max(...Object.values(counts ?? {}));
    const isListed = (list: readonly PlacedPublicBoard[]): boolean =>
      list.some((other) => other.board.id === board.id);
    const reports = inbox.reports
      .filter(({ report }) => report.board === board.id)
      .map((waiting) => ({
        ...shownReport(tournament, waiting),
        counts: inOrder(waiting.report.counts),
        isDoubtful: waiting.conflict !== null || waiting.warnings.length > 0,
      }));
    const [calls, isTakenBack, at] = [isListed(inbox.calls), isListed(inbox.takenBack), times.get(board.id)];
    const ended = hasEnded(tournament, board);
    return {
      id: board.id,
      table: board.table,
      name: boardCalled(board.name),
      title: boardTitle(board),
      year: lastYear(board.result),
      counts: chips.map(({ id }) => ({ count: counts?.[id] ?? null, leads: counts?.[id] === most })),
      otherCounts: counts && board.variant !== tournament.variant ? inOrder(counts) : null,
      clock: boardClock(tournament, clocks, placed, now),
      reported: at === undefined || ended ? null : { at, ago: minutesSince(at, now) },
      ending: ended ? boardStatus(tournament, board) : null,
      calls,
      reports,
      vote: voteOn(visit, board),
      isTakenBack,
      owes: isListed(inbox.owing),
      needsDirector: calls || isTakenBack || reports.length > 0,
    };
  };
  const urgency = (row: BoardRow): number => URGENCIES.findIndex((holds) => holds(row));
  return {
    chips,
    rows: rounds
      .flatMap((round) => boardsInTableOrder(round).map((board) => rowOf({ round, board })))
      .sort((a, b) => urgency(a) - urgency(b)),
    players: whereabouts(tournament, rounds),
  };
}

function voteOn({ tournament, services }: DirectorVisit, board: PublicBoard): BoardRow['vote'] {
  const box = services.votes.on(tournament, board.id);
  if (!box) return null;
  return {
    motion: box.id,
    proposal: describeProposal(box.vote.question.proposal, variantOf(tournament, board)),
    waiting: namesOf(
      tournament,
      waitingFor(tournament, box.vote).map(({ player }) => player),
    ),
  };
}

function whereabouts(tournament: PublicTournament, rounds: readonly PublicRound[]): ControlRoom['players'] {
  const seats = rounds.flatMap((round) => callByName(tournament, round));
  const seated = new Set(seats.map(({ player }) => player));
  return [
    ...seats.map(({ name, board, powerName }) => ({
      name,
      place: joined(' · ', [tableTitle(board), boardTitle(board), powerName]),
    })),
    ...tournament.players
      .filter(({ id }) => !seated.has(id))
      .map(({ id }) => ({ name: playerName(tournament, id), place: say('Not playing') })),
  ];
}
