import { lastCounts } from '../../diplomacy/result.ts';
import { type Power, powerName } from '../../diplomacy/variant.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { anyOf, type Message, say, sentences } from '../../words/message.ts';
import type { BoardId } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { withBoard } from '../editing.ts';
import { allBoards, type PlacedBoard, variantOf } from '../lookup.ts';
import { scoreSeats, scoringSystemsOf, systemFor } from '../standings/board-scores.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { ListedBoard } from './sheet.ts';

// A sheet's own scores, beside those that the tournament's system gives.

interface Compared extends PlacedBoard {
  readonly power: Power;
  readonly listed: number;
  readonly ours: number;
}

export interface ScoreCheck {
  readonly differing: readonly Compared[];
  /** Null if every score agrees. */
  readonly finding: Message | null;
}

const SYSTEMS_NAMED = 3;

export function checkScores(tournament: Tournament, boards: ReadonlyMap<ListedBoard, BoardId>): ScoreCheck {
  const placed = new Map(allBoards(tournament).map((each) => [each.board.id, each]));
  const compared = [...boards].flatMap(([listed, id]) => comparedOn(tournament, placed.get(id), listed));
  const margin = marginOf(compared);
  const differing = compared.filter(({ listed, ours }) => Math.abs(listed - ours) > margin);
  const [example] = differing;
  if (!example) return { differing, finding: null };
  const gives = (system: ScoringSystem): boolean =>
    compared.every(({ round, board, power, listed }) => {
      const scores = scoreBoard(
        system,
        board.result,
        variantOf(tournament, board),
        tournament.rules.jointWinWorth,
      );
      const points = scores?.[power]?.points ?? Number.NaN;
      return [1, round.multiplier * board.multiplier].some(
        (factor) => Math.abs(listed - points * factor) <= margin,
      );
    });
  const systems = scoringSystemsOf(tournament).filter(gives).slice(0, SYSTEMS_NAMED);
  const finding = sentences(
    say(
      '{count, plural, one {# score in the sheet differs} other {# scores in the sheet differ}} from what {system} gives here. On board {board}, {power} has {listed} in the sheet and {ours} here.',
      {
        count: differing.length,
        system: systemFor(tournament, example.round, example.board).name,
        board: boardCalled(example.board.name),
        power: powerName(variantOf(tournament, example.board), example.power),
        listed: example.listed,
        ours: example.ours,
      },
    ),
    systems.length > 0
      ? say('The sheet’s scores are those of {systems}. You can choose that system under Settings.', {
          systems: anyOf(systems.map(({ name }) => name)),
        })
      : say('None of Topboard’s systems gives all the sheet’s scores.'),
  );
  return { differing, finding };
}

export function withListedScores(
  tournament: Tournament,
  { differing }: ScoreCheck,
  reason: string,
): Tournament {
  const scores = new Map(differing.map(({ board, power, listed }) => [`${board.id} ${power}`, listed]));
  return [...new Set(differing.map(({ board }) => board))].reduce((current, board) => {
    const seats = board.seats.map((seat) => {
      const score = scores.get(`${board.id} ${seat.power}`);
      return score === undefined ? seat : { ...seat, override: { score, reason } };
    });
    return withBoard(current, { ...board, seats });
  }, tournament);
}

/** Not a seat that changed hands, whose rows give shares, nor a board whose stored counts are not the sheet's. */
function comparedOn(
  tournament: Tournament,
  placed: PlacedBoard | undefined,
  listed: ListedBoard,
): Compared[] {
  const isScored = listed.seats.some(({ score }) => score);
  if (!placed || !isScored) return [];
  if (versionOf(lastCounts(placed.board.result)) !== versionOf(lastCounts(listed.result))) return [];
  const scores = scoreSeats(tournament, placed.round, placed.board);
  return listed.seats.flatMap(({ power, score, replacements }) => {
    const ours = scores?.[power ?? '']?.points;
    if (power === null || score === null || ours === undefined || replacements.length > 0) return [];
    return [{ ...placed, power, listed: score, ours }];
  });
}

/** What rounding, or cutting off, at the sheet's last decimal could hide. */
function marginOf(compared: readonly Compared[]): number {
  const decimals = [0, 1, 2, 3].find((places) =>
    compared.every(({ listed }) => Number(listed.toFixed(places)) === listed),
  );
  return decimals === 0 ? 0.5 : 10 ** -(decimals ?? 4);
}
