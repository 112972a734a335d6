import { type Accepted, accept } from '../../diplomacy/problem.ts';
import { powersOf, type Variant } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { boardIn, EMAIL, roundIn } from './cells.ts';
import { type Grid, rowProblem, type SheetRow, tidyCell } from './grid.ts';
import { powersByWord, powerWordsIn, type SeatLine, seatLineOf } from './seat-line.ts';

// A club's report, or a board call typed into a chat: a line for each seat, with no headings.

const HEADINGS = [
  'Round',
  'Board',
  'Power',
  'Player',
  'Centres',
  'Year',
  'Eliminated',
  'Result',
  'Score',
  'Note',
];
const LONGEST_LINE = 300;
const LONGEST_TITLE = 9;
const ENDED = /\b(end(ed|s)?|final|last|called|finished|termin[eé]e?|fin)(?!\p{L})/iu;
const ENDING = /\b(draw|drew|conce\w+|nulle)\b/i;

interface Line {
  readonly number: number;
  readonly text: string;
  readonly seat: SeatLine | null;
}

interface ReportedBoard {
  round: string;
  label: string;
  year: string;
  readonly seats: (Line & { readonly seat: SeatLine })[];
}

/** The lines as a table with headings. Null if they are not seats, but a list of players. */
export function readReport(texts: readonly string[], variant: Variant): Accepted<Grid> | null {
  const lines = linesOf(texts, variant);
  const boards = boardsOf(lines);
  const seats = boards.flatMap((board) => board.seats);
  const isCounted = seats.some(({ seat }) => seat.centres);
  // A list may give each player's own country, so without counts only whole boards will do.
  const isWhole = seats.length >= boards.length * (variant.sides.length - Number(isCounted));
  const isNamed = seats.some(({ seat }) => seat.player);
  if (
    !isNamed ||
    !(isWhole ? seats.length * 4 >= lines.length : isCounted && seats.length * 2 > lines.length)
  )
    return null;
  const rows = boards.flatMap((board, index) => rowsOf(board, index, boards));
  const columns = HEADINGS.flatMap((_, column) => (rows.some(({ cells }) => cells[column]) ? [column] : []));
  const grid = [{ number: rows[0]?.number ?? 1, cells: HEADINGS }, ...rows].map(({ number, cells }) => ({
    number,
    cells: columns.map((column) => cells[column] ?? ''),
  }));
  const unread = lines
    .filter(({ seat, text }) => !seat && (ENDING.test(text) || !Object.values(titleIn(text)).some(Boolean)))
    .map(({ number, text }) =>
      rowProblem(
        { number },
        'unread-line',
        say('“{text}” is not a seat, so it was left out.', { text: text.slice(0, 80) }),
      ),
    );
  return accept(grid, unread);
}

function linesOf(texts: readonly string[], variant: Variant): Line[] {
  const powers = powersByWord(variant);
  const filled = texts.flatMap((raw, index) => {
    const text = raw
      .slice(0, LONGEST_LINE)
      .normalize('NFKC')
      .replaceAll('"', '')
      .split('\t')
      .map(tidyCell)
      .join('\t');
    return /[\p{L}\d]/u.test(text) ? [{ number: index + 1, text, words: powerWordsIn(text, powers) }] : [];
  });
  // Someone may be called France, so a line's power is the one that the plain lines name least.
  const plain = filled.flatMap(({ words }) => (words.length === 1 ? words : []));
  const times = new Map(
    powersOf(variant).map((id) => [id, plain.filter(({ power }) => power === id).length]),
  );
  const lines = filled.map(({ number, text, words }) => {
    const [word] = words.toSorted((a, b) => (times.get(a.power) ?? 0) - (times.get(b.power) ?? 0));
    return { number, text, seat: word && !EMAIL.test(text) ? seatLineOf(word) : null };
  });
  const seats = lines.flatMap(({ seat }) => seat ?? []);
  const isCounted = seats.filter(({ centres }) => centres).length * 2 > seats.length;
  return lines.map((line) =>
    isCounted && !line.seat?.centres && /\.$/.test(line.text) ? { ...line, seat: null } : line,
  );
}

/** A sentence may speak of any round or year, so it gives only a year in which it says that the game ended. */
function titleIn(text: string): Pick<ReportedBoard, 'round' | 'label' | 'year'> {
  const opensAsTitle = /^\W*(round|ronde|runde|board|table|game|partie|r\d)/i.test(text);
  const isTitle = opensAsTitle || (text.split(' ').length <= LONGEST_TITLE && !/[.!?]$/.test(text));
  const label = isTitle ? boardIn(text) : '';
  const round = isTitle ? String(roundIn(text) ?? roundIn(label) ?? '') : '';
  const years = label || round || ENDED.test(text) ? (text.match(/\b19\d\d\b/g) ?? []) : [];
  return { round, label, year: years.toSorted().at(-1) ?? '' };
}

function boardsOf(lines: readonly Line[]): ReportedBoard[] {
  let board: ReportedBoard = { round: '', label: '', year: '', seats: [] };
  const boards = [board];
  const next = (): void => {
    if (board.seats.length === 0) return;
    board = { round: board.round, label: '', year: '', seats: [] };
    boards.push(board);
  };
  for (const line of lines) {
    const { seat, text } = line;
    if (seat) {
      if (board.seats.some((other) => other.seat.power === seat.power)) next();
      board.seats.push({ ...line, seat });
      continue;
    }
    const { round, label, year } = titleIn(text);
    // A year below a board is that board's, unless it has another already.
    if (round || label || (year && board.year && year !== board.year)) next();
    board.round = round || board.round;
    board.label ||= label;
    board.year = year || board.year;
  }
  return boards.filter(({ seats }) => seats.length > 0).map(withLeadingNumbers);
}

/** Two numbers that open each of a board's lines are its round and its number. One that varies is a rank. */
function withLeadingNumbers(board: ReportedBoard): ReportedBoard {
  const [round, label] = [0, 1].map((place) => {
    const [number, another] = new Set(
      board.seats.map(({ seat }) => (seat.leading.length > 1 ? seat.leading[place] : '')),
    );
    return another === undefined ? number : '';
  });
  return { ...board, round: round || board.round, label: label || board.label };
}

function rowsOf(
  { round, label, year, seats }: ReportedBoard,
  index: number,
  boards: readonly ReportedBoard[],
): SheetRow[] {
  const isOut = ({ centres }: SeatLine): boolean => centres === '0';
  const final = seats.find(({ seat }) => !isOut(seat) && seat.year)?.seat.year ?? year;
  const name = label || String(boards.slice(0, index + 1).filter((board) => board.round === round).length);
  return seats.map(({ number, seat }) => {
    const out = isOut(seat) && seat.year !== final ? seat.year : '';
    const counted = seat.centres && (isOut(seat) ? final : seat.year || final);
    return {
      number,
      cells: [
        round,
        name,
        seat.power,
        seat.player,
        seat.centres,
        counted,
        out,
        seat.outcome,
        seat.score,
        seat.note,
      ],
    };
  });
}
