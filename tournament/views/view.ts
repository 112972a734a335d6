import { kept } from '../../diplomacy/kept.ts';
import type { Power } from '../../diplomacy/variant.ts';
import type { BoardId } from '../board.ts';
import { allBoards, findPlayer } from '../lookup.ts';
import type { Player } from '../player.ts';
import { newPlayer } from '../player.ts';
import { rejected } from '../reports/dropped.ts';
import { type Announcement, announcementsOf } from '../room/announcements.ts';
import { isCalled } from '../round.ts';
import { hasCounts } from '../seating/round-boards.ts';
import { accountOf } from '../sign-up/fees.ts';
import { isWaiting, waitingList } from '../sign-up/waiting-list.ts';
import type { Race } from '../stages/race.ts';
import { raceFor, stageInSight, undecidedRace } from '../stages/race.ts';
import type { Stage } from '../stages/stage.ts';
import { declinersOf } from '../stages/stage.ts';
import { type Standings, standingsOf } from '../standings/standings.ts';
import type { PublicTournament, Report, ReportedTournament, Tournament } from '../tournament.ts';
import { type Audience, DIRECTOR, isOwnBoard, PUBLIC } from './audience.ts';
import { isConcealed, type RedactedTournament, redacted } from './redaction.ts';

interface ViewOf<T extends PublicTournament> {
  readonly tournament: T;
  /** Null while they are hidden. */
  readonly standings: Standings | null;
  /** Whether there is a race to show. Unlike the race itself, it takes no time to work out. */
  readonly hasRace: boolean;
  readonly race: Race | null;
  /** Boards whose results were taken out, so that a page can say so instead of "no counts yet". */
  readonly concealed: ReadonlySet<BoardId>;
  /** What the awards ceremony has revealed so far, however secret the rest. */
  readonly announced: readonly Announcement[];
}

export interface DirectorView extends ViewOf<Tournament> {
  readonly isDirector: true;
  readonly standings: Standings;
}

/** What the public and assistants have. */
export interface PublicView extends ViewOf<RedactedTournament> {
  readonly isDirector: false;
}

/** Through a private link, with what is waiting from its own boards. */
export interface LinkView extends PublicView {
  readonly tournament: RedactedTournament & ReportedTournament;
  /** Those of its own boards that are calling the director. */
  readonly calling: ReadonlySet<BoardId>;
  /** Their reports that the director rejected. */
  readonly rejected: readonly Report[];
}

/** Without their address, since a link is printed on a badge. */
export interface OwnEntry
  extends Pick<Player, 'name' | 'club' | 'plans' | 'answers' | 'fee' | 'paid' | 'language'> {
  readonly hasEmail: boolean;
  readonly owed: number;
  /** From 1. Null unless they are on the waiting list. */
  readonly inQueue: number | null;
}

export interface PlayerView extends LinkView {
  readonly entry: OwnEntry;
  readonly preferences: readonly Power[];
}

/** A tournament as one audience may see it. */
export type View = DirectorView | PublicView;

export interface ViewByRole {
  director: DirectorView;
  public: PublicView;
  assistant: PublicView;
  table: LinkView;
  recorder: LinkView;
  player: PlayerView;
}

/** The one way to read. Pages, PDFs, JSON and exports all start here. */
export function viewOf<A extends Audience>(whole: Tournament, audience: A): ViewByRole[A['role']];
export function viewOf(whole: Tournament, audience: Audience): View {
  switch (audience.role) {
    case 'director':
      return directorViewOf(whole);
    case 'public':
      return publicViewOf(whole);
    case 'assistant':
      return ownView(whole, audience);
    case 'player':
      return playerView(whole, audience);
    default:
      return linkView(whole, audience);
  }
}

// A phone's own view is quick to make and shares the public standings, so only these two are kept.
const directorViewOf = kept(directorView);
const publicViewOf = kept(publicView);

function directorView(tournament: Tournament): DirectorView {
  const standings = once(() => standingsOf(tournament));
  const stage = stageInSight(tournament);
  const race = once(() => stage && raceFor(tournament, stage, declinersOf(tournament, stage.kind)));
  return {
    hasRace: stage !== null,
    get race(): Race | null {
      return race();
    },
    tournament,
    concealed: new Set(),
    isDirector: true,
    announced: announcementsOf(tournament),
    get standings(): Standings {
      return standings();
    },
  };
}

function publicView(whole: Tournament): PublicView {
  return redactedView(whole, PUBLIC, {
    standings: publicStandings,
    race: isRaceInDoubt(whole) ? undecidedRace : raceFor,
  });
}

function ownView(whole: Tournament, audience: Audience): PublicView {
  const shared = viewOf(whole, PUBLIC);
  return redactedView(whole, audience, { standings: () => shared.standings, race: () => shared.race });
}

function linkView(whole: Tournament, audience: Audience): LinkView {
  const own = allBoards(whole)
    .map(({ board }) => board)
    .filter((board) => isOwnBoard(whole, board, audience));
  const shown = ({ board, source, year, counts, ending }: Report): Report => ({
    board,
    source,
    year,
    counts,
    ending,
  });
  const reports = whole.reports.filter((report) => own.some(({ id }) => id === report.board)).map(shown);
  const view = ownView(whole, audience);
  // Not spread, which would work out the standings whether or not the page shows them.
  return Object.assign(view, {
    tournament: { ...view.tournament, reports },
    rejected: own.flatMap((board) => rejected(whole, board)).map(shown),
    calling: new Set(own.filter((board) => board.callsDirector).map(({ id }) => id)),
  });
}

function playerView(whole: Tournament, audience: Extract<Audience, { role: 'player' }>): PlayerView {
  const player = findPlayer(whole, audience.player) ?? newPlayer(audience.player, '');
  const { name, club, plans, answers, fee, paid, language, email, preferences } = player;
  const entry = {
    name,
    club,
    plans,
    answers,
    fee,
    paid,
    language,
    hasEmail: email !== '',
    owed: accountOf(whole.fees, player).owed,
    inQueue: isWaiting(player) ? waitingList(whole.players).indexOf(player) + 1 : null,
  };
  return Object.assign(linkView(whole, audience), { preferences, entry });
}

/** The parts of a view that take time, and so wait until a page asks for them. */
interface Workings {
  standings(tournament: RedactedTournament): Standings | null;
  race(tournament: RedactedTournament, stage: Stage): Race | null;
}

const publicStageOf = kept((whole: Tournament): { stage: Stage | null } => ({
  stage: whole.rules.secrecy === 'hidden' ? null : stageInSight(whole),
}));

/** A public race leaves out the secret handicaps, so while there are any it can call nobody through or out. */
export function isRaceInDoubt(whole: Tournament): boolean {
  const hasSecret = !whole.rules.handicapsRevealed && whole.players.some(({ handicap }) => handicap !== 0);
  return hasSecret && publicStageOf(whole).stage !== null;
}

function redactedView(whole: Tournament, audience: Audience, work: Workings): PublicView {
  const tournament = redacted(whole, audience);
  const standings = once(() => work.standings(tournament));
  const { stage } = publicStageOf(whole);
  const race = once(() => stage && work.race(tournament, stage));
  const concealed = allBoards(whole).filter(
    (placed) => isCalled(placed.round, placed.board) && isConcealed(whole, placed, audience),
  );
  return {
    tournament,
    concealed: new Set(concealed.map(({ board }) => board.id)),
    isDirector: false,
    hasRace: stage !== null,
    get race(): Race | null {
      return race();
    },
    announced: viewOf(whole, DIRECTOR).announced,
    get standings(): Standings | null {
      return standings();
    },
  };
}

function publicStandings(tournament: PublicTournament): Standings | null {
  const { secrecy } = tournament.rules;
  if (secrecy === 'hidden') return null;
  if (secrecy === 'live') return standingsOf(tournament);
  return standingsOf({
    ...tournament,
    rounds: tournament.rounds.filter((round) => round.state === 'finished' || round.boards.some(hasCounts)),
  });
}

function once<T>(work: () => T): () => T {
  let done: { value: T } | undefined;
  return () => {
    done ??= { value: work() };
    return done.value;
  };
}
