// Nor does DipTV's document say what settled its ranks. A top board and tie-breaks are tried against them.

import { type Accepted, accept, type Problem, problem } from '../../diplomacy/problem.ts';
import { type BoardId, boardPlayers } from '../../tournament/board.ts';
import { withBoard } from '../../tournament/editing.ts';
import { allBoards, findTopBoard } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { isReleased } from '../../tournament/round.ts';
import { TIE_BREAK_IDS, USUAL_TOP_BOARD } from '../../tournament/rules.ts';
import { ranked } from '../../tournament/standings/ranking.ts';
import { resultsByPlayer } from '../../tournament/standings/results.ts';
import type { StandingRow } from '../../tournament/standings/standings.ts';
import { type Tally, tallyOf } from '../../tournament/standings/tally.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { ordinal, say, sentences } from '../../words/message.ts';
import { leastBy } from './choosing.ts';
import type { Rows } from './totals.ts';
import { warningOf } from './warnings.ts';

interface Trial {
  readonly tournament: Tournament;
  /** Players whose rank on DipTV no further tie-break could give. */
  readonly misplaced: number;
  /** Those whose rank is not DipTV's. */
  readonly differing: readonly StandingRow[];
  /** How many places there are, each shared one counting once. */
  readonly places: number;
}

/** `marked` says which boards are top boards, as far as their games' files were given. */
export function withRanks(
  tournament: Tournament,
  rows: Rows,
  marked: ReadonlyMap<BoardId, boolean | null>,
): Accepted<Tournament> {
  const results = resultsByPlayer(tournament);
  const tallies = tournament.players.map((player) =>
    tallyOf(tournament, player, results.get(player.id) ?? []),
  );
  const attempt = (tried: Tournament): Trial => trialOf(tried, tallies, rows);
  const tops = [...topBoardChoices(tournament, rows, marked)].map(attempt);
  const fewest = Math.min(...tops.map(({ misplaced }) => misplaced));
  const trials = function* (): Generator<Trial> {
    for (const top of tops.filter(({ misplaced }) => misplaced === fewest))
      yield* withTieBreaks(top, attempt);
  };
  const best = leastBy(trials(), ({ differing }) => differing.length) ?? attempt(tournament);
  const differing = best.differing.map(({ player, rank }) =>
    say('{name} ({ours} here, {theirs} on DipTV)', {
      name: player.name,
      ours: ordinal(rank ?? 0),
      theirs: ordinal(rows.get(player.id)?.ranking ?? 0),
    }),
  );
  return accept(best.tournament, [
    ...topBoardWarnings(best.tournament, marked),
    ...warningOf('ranks-differ', differing, (players) =>
      say('No tie-break or top board gives DipTV’s rank to {players}. Check the rules under Settings.', {
        players,
      }),
    ),
  ]);
}

function trialOf(tournament: Tournament, tallies: readonly Tally[], rows: Rows): Trial {
  const standings = ranked(tournament, tallies).filter(({ rank }) => rank !== null);
  const sharing = new Map<number | null, number>();
  for (const { rank } of standings) sharing.set(rank, (sharing.get(rank) ?? 0) + 1);
  const behind = ({ player, rank }: StandingRow): number =>
    (rows.get(player.id)?.ranking ?? rank ?? 0) - (rank ?? 0);
  const differing = standings.filter((row) => behind(row) !== 0);
  const misplaced = differing.filter((row) => behind(row) < 0 || behind(row) >= (sharing.get(row.rank) ?? 0));
  return { tournament, misplaced: misplaced.length, differing, places: sharing.size };
}

/** The shortest lists first. A tie-break is added only if it parts somebody, and parts nobody wrongly. */
function* withTieBreaks(start: Trial, attempt: (tournament: Tournament) => Trial): Generator<Trial> {
  const waiting = [start];
  for (const trial of waiting) {
    yield trial;
    const { rules } = trial.tournament;
    for (const id of TIE_BREAK_IDS.filter((other) => !rules.tieBreaks.includes(other))) {
      const longer = attempt({
        ...trial.tournament,
        rules: { ...rules, tieBreaks: [...rules.tieBreaks, id] },
      });
      if (longer.places > trial.places && longer.misplaced <= trial.misplaced) waiting.push(longer);
    }
  }
}

/** A board that DipTV marks is tried before having none. Unmarked, it can only be one of the winner's latest. */
function* topBoardChoices(
  tournament: Tournament,
  rows: Rows,
  marked: ReadonlyMap<BoardId, boolean | null>,
): Generator<Tournament> {
  const rankOf = (player: PlayerId): number => rows.get(player)?.ranking ?? Number.MAX_SAFE_INTEGER;
  const known = allBoards(tournament).findLast(({ board }) => marked.get(board.id))?.board;
  const possible = (tournament.rounds.findLast(isReleased)?.boards ?? []).filter(
    (board) => marked.get(board.id) === null && boardPlayers(board).some((player) => rankOf(player) === 1),
  );
  if (!known) yield tournament;
  for (const board of known ? [known] : possible) {
    // Between equals the later picker wins, so the last in rank is put first.
    const byRank = boardPlayers(board).sort((a, b) => rankOf(b) - rankOf(a));
    for (const pickOrder of [[], byRank]) {
      for (let decides = 1; decides <= board.seats.length; decides++) {
        const topBoard = { ...USUAL_TOP_BOARD, decides };
        const final = withBoard(tournament, {
          ...board,
          top: { decides, method: topBoard.method, ties: null, seeds: [], pickOrder },
        });
        yield { ...final, rules: { ...final.rules, topBoard } };
      }
    }
  }
  if (known) yield tournament;
}

function topBoardWarnings(tournament: Tournament, marked: ReadonlyMap<BoardId, boolean | null>): Problem[] {
  const passedOver = allBoards(tournament)
    .filter(({ board }) => marked.get(board.id) && !board.top)
    .map(({ board }) => board.name);
  const warnings = warningOf('not-top-board', passedOver, (boards) =>
    say(
      'These top boards are read as ordinary ones, since Topboard has only one and it must decide the winner: {boards}.',
      {
        boards,
      },
    ),
  );
  const board = findTopBoard(tournament)?.board;
  if (!board?.top) return warnings;
  const message = sentences(
    say(
      'Board {board} is read as a top board that decides {places, plural, one {first place} other {the first # places}}. Check it under Settings.',
      { board: board.name, places: board.top.decides },
    ),
    board.top.pickOrder.length > 0 &&
      say('DipTV does not give its order of picking, so one was chosen that settles its ties as DipTV did.'),
  );
  return [problem('top-board', '', message), ...warnings];
}
