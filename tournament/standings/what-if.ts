import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type BoardResult, type Counts, type Ending, lastYear, soloist } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { say } from '../../words/message.ts';
import type { BoardId, PublicBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { needBoard, withBoard } from '../editing.ts';
import { lastYearFor } from '../endings/last-year.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { hasEnded, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased } from '../round.ts';
import { type CutDistance, distanceFromCut } from '../stages/distance.ts';
import type { PublicTournament } from '../tournament.ts';
import { type Game, gamesOn } from './games.ts';
import type { StandingRow } from './standings.ts';
import { standingsOf } from './standings.ts';

interface Supposition {
  readonly player: PlayerId;
  readonly board: BoardId;
  readonly counts: Counts;
  /** By default time is called, unless the counts make a solo. */
  readonly ending?: Ending | null;
}

interface Prospect {
  /** The year for which the counts were taken. */
  readonly year: number;
  /** `game.score` has the arithmetic. */
  readonly game: Game;
  readonly score: number;
  readonly total: number;
  readonly rank: number | null;
  readonly shared: boolean;
  readonly cut: CutDistance | null;
  /** The player's row in each further ranking that the game counts for. */
  readonly rankings: readonly { readonly name: string; readonly row: StandingRow }[];
}

/** Every other board stands as it does now. This hides nothing: give it the tournament of a view. */
export function whatIf(tournament: PublicTournament, supposition: Supposition): Checked<Prospect> {
  const found = needBoard(tournament, supposition.board);
  if (!found.ok) return found;
  const { round } = found.value;
  const year = closingYear(tournament, found.value);
  const result = supposedResult(tournament, found.value.board, year, supposition);
  if (!result.ok) return result;
  const board = { ...found.value.board, result: result.value };
  const supposed = withBoard(tournament, board);
  const { player } = supposition;
  const standings = standingsOf(supposed);
  const row = standings.rows.find((each) => each.player.id === player);
  const game = gamesOn(supposed, round, board).find((each) => each.player === player);
  if (!row || !game || !isReleased(round)) {
    const name = playerName(tournament, player);
    return refuse(
      'no-game',
      'board',
      say('{name} has no game on board {board}. Choose one of their boards.', {
        name,
        board: boardCalled(board.name),
      }),
    );
  }
  const { total, rank, shared } = row;
  return accept({
    year,
    game,
    score: game.points,
    total,
    rank,
    shared,
    cut: distanceFromCut(supposed, standings, player),
    rankings: standings.rankings.flatMap(({ ranking: { name }, rows }) =>
      rows
        .filter((each) => each.player.id === player && each.games.some(({ boardId }) => boardId === board.id))
        .map((own) => ({ name, row: own })),
    ),
  });
}

/** The next year to be counted, or the last one again if the game can go no further. */
function closingYear(tournament: PublicTournament, { round, board }: PlacedPublicBoard): number {
  const { firstCountYear, yearsBetweenCounts } = variantOf(tournament, board);
  const counted = lastYear(board.result);
  if (counted === null) return firstCountYear;
  const isLast = counted === lastYearFor(tournament, { round, board });
  return isLast || hasEnded(tournament, board) ? counted : counted + yearsBetweenCounts;
}

function supposedResult(
  tournament: PublicTournament,
  board: PublicBoard,
  year: number,
  { counts, ending }: Supposition,
): Checked<BoardResult> {
  const variant = variantOf(tournament, board);
  const stillOut = Object.entries(board.result.eliminated).filter(([power]) => counts[power] === 0);
  const result: BoardResult = {
    centres: { ...board.result.centres, [year]: counts },
    eliminated: Object.fromEntries(stillOut),
    ending: ending ?? { type: soloist(counts, variant) ? 'solo' : 'time' },
  };
  const checked = checkResult(result, variant);
  if (checked.ok) return checked;
  const { code, field, message } = checked.problem;
  return refuse(code, field.replace(`centres.${year}`, 'counts'), message);
}
