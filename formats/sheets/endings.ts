// How a board ended, from the words that people put in a column of results.

import { winFaults } from '../../diplomacy/confirmed-win.ts';
import { foldName } from '../../diplomacy/names.ts';
import { type Accepted, accept, type Problem } from '../../diplomacy/problem.ts';
import { type BoardResult, type Ending, lastCounts, soloist, survivors } from '../../diplomacy/result.ts';
import { powerName, powersOf } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { isYesOrNo, parseYesOrNo } from './answers.ts';
import { parseWhole } from './cells.ts';
import { rowProblem } from './grid.ts';
import type { Assumptions, SeatRecord } from './seat-record.ts';

const DRAWN =
  /^(d ?\d?|\d ?w(ay)?( ?d(raw)?)?|\d? ?draw( \(?\d( way)?\)?)?|dr[ae]wn?|dias|nulle?|remis|unentschieden|patta|pareggio|empate)$/;
const CONCEDED = /^(concession|conceded)$/;
const WON = /^(w|win|won|winner|solo|victoire|sieg|vittoria|victoria)$/;
const IN_PLAY = /^(in (play|progress)|playing|ongoing|unfinished|en cours|lauft|in corso|en curso)\b/;
/** Words that say nothing of how the game ended. */
const NEUTRAL =
  /^$|^[\d ]+(st|nd|rd|th)?$|^(l|s|e|x)$|^(los[st]|surv|elim|out|time|top|board top|finished|ended)/;

type Seats = readonly [SeatRecord, ...SeatRecord[]];

export function endingFrom(seats: Seats, result: BoardResult, assumed: Assumptions): Accepted<Ending | null> {
  const { variant } = assumed;
  if (soloist(lastCounts(result), variant)) return accept({ type: 'solo' });
  const marked = (pattern: RegExp): SeatRecord[] =>
    seats.filter((seat) => pattern.test(foldName(outcomeOf(seat, seats))));
  const known = [DRAWN, CONCEDED, WON, IN_PLAY, NEUTRAL].flatMap(marked);
  const warnings = seats
    .filter((seat) => !known.includes(seat))
    .slice(0, 1)
    .map(({ row, cell }) =>
      rowProblem(
        row,
        'unknown-outcome',
        say(
          '“{cell}” is not a result that Topboard knows, so it was ignored. Write “win”, “draw” or nothing.',
          { cell: cell('outcome') || cell('draw-size') },
        ),
      ),
    );

  const [winner, another] = [...marked(CONCEDED), ...marked(WON)];
  if (winner && variant.confirmedWin && !seats.some(isConceded)) {
    const powers = marked(WON).map(({ power }) => power);
    if (winFaults(powers, lastCounts(result) ?? {}, variant).next().done)
      return accept({ type: 'win', powers }, warnings);
  }
  if (winner && !another) {
    const doubt = say(
      '{power} is marked as the winner but has no solo, so this was read as a concession. If it only had the most centres, empty the cell or ignore the column.',
      { power: powerName(variant, winner.power) },
    );
    return accept(
      { type: 'concession', power: winner.power },
      !seats.some(isConceded)
        ? [rowProblem(winner.row, 'taken-for-concession', doubt), ...warnings]
        : warnings,
    );
  }
  if (another)
    warnings.push(
      rowProblem(
        another.row,
        'two-winners',
        say(
          'A second power on this board is marked as the winner, so no win was recorded. For a draw, write “draw”.',
        ),
      ),
    );

  const drawn = powersOf(variant).filter((power) => marked(DRAWN).some((seat) => seat.power === power));
  // A lone "Draw" is a merged cell, which speaks for the whole board.
  const isMerged = drawn.length === 1 && marked(/./).length === 1;
  const alive = survivors(result, variant);
  // So does one that is copied down every row, those of the eliminated too.
  const powers = isMerged || drawn.length === seats.length ? alive : drawn;
  if (drawn.length > 0)
    return accept({ type: 'draw', powers }, [...warnings, ...sizeWarnings(seats, powers.length)]);
  const isInPlay =
    marked(IN_PLAY).length > 0 || seats.some(({ cell }) => IN_PLAY.test(foldName(cell('status'))));
  return accept(assumed.ended && !isInPlay ? { type: 'time' } : null, warnings);
}

/** A column of draws holds their size, where 1 is a win, or else a mark for each power in the draw. */
function outcomeOf({ cell }: SeatRecord, seats: Seats): string {
  const mark = cell('draw-size');
  const isIn = (text: string): boolean => parseYesOrNo(text) ?? (parseWhole(text) ?? 0) > 0;
  const status = [DRAWN, WON].some((pattern) => pattern.test(foldName(cell('status')))) ? cell('status') : '';
  if (!isIn(mark)) return cell('outcome') || status || (isYesOrNo(mark) ? '' : mark);
  return parseWhole(mark) === 1 && seats.filter((seat) => isIn(seat.cell('draw-size'))).length === 1
    ? 'win'
    : 'draw';
}

function isConceded({ cell }: SeatRecord): boolean {
  return CONCEDED.test(foldName(cell('outcome'))) || /^conce/i.test(cell('status'));
}

function sizeWarnings(seats: Seats, size: number): Problem[] {
  const stated = ({ cell }: SeatRecord): number =>
    parseWhole(cell('draw-size')) || Number(/^(\d) ?-?w/i.exec(cell('outcome'))?.[1]);
  return seats
    .filter((seat) => stated(seat) > 1 && stated(seat) !== size)
    .slice(0, 1)
    .map((seat) =>
      rowProblem(
        seat.row,
        'draw-size',
        say(
          'This is a draw of {stated} powers, but {size} are marked, and those were taken. Check who is in it.',
          { stated: stated(seat), size },
        ),
      ),
    );
}
