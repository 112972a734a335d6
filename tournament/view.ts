import { NO_RESULT } from '../diplomacy/result.ts';
import { type Board, type BoardId, boardPlayers } from './board.ts';
import { findBoard, hasEnded } from './lookup.ts';
import type { Player, PlayerId } from './player.ts';
import { type Announcement, announcementsOf } from './room/announcements.ts';
import { isCalled, isReleased, type Round } from './round.ts';
import type { Rules } from './rules.ts';
import { type Standings, standingsOf } from './standings/standings.ts';
import type { Tournament } from './tournament.ts';

export type Audience =
  | { readonly role: 'public' }
  | { readonly role: 'player'; readonly player: PlayerId }
  | { readonly role: 'table' | 'recorder'; readonly board: BoardId }
  | { readonly role: 'assistant'; readonly board: BoardId | null }
  | { readonly role: 'director' };

export const PUBLIC: Audience = { role: 'public' };
export const DIRECTOR: Audience = { role: 'director' };

/** A tournament as one audience may see it. */
export interface View {
  readonly tournament: Tournament;
  /** Null while they are hidden. */
  readonly standings: Standings | null;
  /** Boards whose results were taken out, so that a page can say so instead of "no counts yet". */
  readonly concealed: ReadonlySet<BoardId>;
  readonly isDirector: boolean;
  /** What the awards ceremony has revealed so far, however secret the rest. */
  readonly announced: readonly Announcement[];
}

const views = new WeakMap<Tournament, Map<string, View>>();

/** The one way to read. Pages, PDFs, JSON and exports all start here, and secrets go here and nowhere else. */
export function viewOf(tournament: Tournament, audience: Audience): View {
  // A phone's own view is quick to make and shares the public standings, so only these two are kept.
  if (audience.role !== 'public' && audience.role !== 'director') return restrictedView(tournament, audience);
  const known = views.get(tournament) ?? new Map<string, View>();
  views.set(tournament, known);
  const view =
    known.get(audience.role) ??
    (audience.role === 'director' ? fullView(tournament) : restrictedView(tournament, audience));
  known.set(audience.role, view);
  return view;
}

function fullView(tournament: Tournament): View {
  const standings = once(() => standingsOf(tournament));
  return {
    tournament,
    concealed: new Set(),
    isDirector: true,
    announced:
      tournament.revealed > 0 ? announcementsOf(tournament, standings()).slice(0, tournament.revealed) : [],
    get standings(): Standings {
      return standings();
    },
  };
}

function restrictedView(whole: Tournament, audience: Audience): View {
  const concealed = new Set<BoardId>();
  const isLive = whole.rules.secrecy === 'live';
  const tournament: Tournament = {
    ...whole,
    apart: [],
    rulings: [],
    reports: whole.reports.filter(
      ({ board }) => audience.role !== 'assistant' && isOwn(whole, findBoard(whole, board)?.board, audience),
    ),
    // An award or a penalty says something of the results, so they wait as long as any result does.
    awards: whole.awards.map((award) => (isLive ? award : { ...award, winners: [] })),
    adjustments: whole.rules.secrecy === 'hidden' ? [] : whole.adjustments,
    players: whole.players.flatMap((player) => visiblePlayer(player, whole.rules, audience)),
    rounds: whole.rounds.map((round) => visibleRound(whole, round, audience, concealed)),
  };
  const standings = once(() =>
    audience.role === 'public' ? publicStandings(tournament) : viewOf(whole, PUBLIC).standings,
  );
  return {
    tournament,
    concealed,
    isDirector: false,
    announced: viewOf(whole, DIRECTOR).announced,
    get standings(): Standings | null {
      return standings();
    },
  };
}

function publicStandings(tournament: Tournament): Standings | null {
  const { secrecy } = tournament.rules;
  if (secrecy === 'hidden') return null;
  if (secrecy === 'live') return standingsOf(tournament);
  return standingsOf({
    ...tournament,
    rounds: tournament.rounds.filter((round) => round.state === 'finished'),
  });
}

function visiblePlayer(whole: Player, rules: Rules, audience: Audience): Player[] {
  const player = rules.handicapsRevealed ? whole : { ...whole, handicap: 0 };
  if (audience.role === 'player' && audience.player === player.id) return [player];
  if (player.status === 'pending') return [];
  return [{ ...player, email: '', paid: false, preferences: [], declinesTopBoard: false }];
}

function visibleRound(whole: Tournament, round: Round, audience: Audience, concealed: Set<BoardId>): Round {
  const { secrecy } = whole.rules;
  const showsResults = secrecy === 'live' || (secrecy === 'frozen' && round.state === 'finished');
  const called = round.boards.filter((board) => isCalled(round, board));
  const boards = called.map((board) => {
    if (showsResults || isOwn(whole, board, audience)) return board;
    concealed.add(board.id);
    const seats = board.seats.map((seat) => ({ ...seat, override: null }));
    return { ...board, seats, result: NO_RESULT, fed: {}, votes: [], swaps: [], timeCalled: false };
  });
  return {
    ...round,
    boards,
    seed: null,
    draw: { ...round.draw, pool: [] },
    attendance: visibleAttendance(round, audience),
  };
}

function visibleAttendance(round: Round, audience: Audience): Round['attendance'] {
  if (audience.role === 'assistant' || isReleased(round)) return round.attendance;
  return new Map(
    [...round.attendance].filter(([player]) => audience.role === 'player' && player === audience.player),
  );
}

function isOwn(whole: Tournament, board: Board | undefined, audience: Audience): boolean {
  if (!board) return false;
  // Else an assistant could add up the standings by opening one board after another.
  if (audience.role === 'assistant' && hasEnded(whole, board)) return false;
  if (audience.role === 'player') return boardPlayers(board).includes(audience.player);
  return 'board' in audience && audience.board === board.id;
}

function once<T>(work: () => T): () => T {
  let done: { value: T } | undefined;
  return () => {
    done ??= { value: work() };
    return done.value;
  };
}
