import { stringify } from 'csv-stringify/sync';
import { eliminationYear, lastCounts, lastYear, winners } from '../diplomacy/result.ts';
import {
  boardStatus,
  boardTitle,
  calledSeats,
  sittingOutNames,
  tableTitle,
  variantTitle,
} from '../tournament/board-call.ts';
import { allBoards, variantOf } from '../tournament/lookup.ts';
import type { PublicRound } from '../tournament/round.ts';
import { isReleased } from '../tournament/round.ts';
import { scoreSeats } from '../tournament/standings/board-scores.ts';
import { describeCredit } from '../tournament/standings/describe-credit.ts';
import { extraPoints, roundEntries, scoredRounds } from '../tournament/standings/figures.ts';
import { gamesOn } from '../tournament/standings/games.ts';
import type { DirectorView, View } from '../tournament/views/view.ts';
import { inEnglish } from '../words/languages.ts';
import { allOf, joined, type Message, type Render, say, type Words } from '../words/message.ts';

type Cell = Words | number | null | undefined;

interface CsvExport {
  readonly id: string;
  readonly name: Message;
  /** The first row is the headings. They stay in English, since programs read them. */
  rows(view: DirectorView): Cell[][];
}

const rounded = (score: number | undefined): number | undefined => score && Number(score.toFixed(6));
const yes = (value: boolean): string => (value ? 'yes' : '');

export const CSV_EXPORTS: readonly CsvExport[] = [
  {
    id: 'standings',
    name: say('Standings'),
    rows({ tournament, standings }) {
      const rounds = standings ? scoredRounds(standings) : [];
      const hasExtras = standings?.rows.some((row) => extraPoints(tournament, row) !== 0);
      const rows = (standings?.rows ?? []).map((row) => {
        const scores = rounds
          .map((round) => roundEntries(row, round))
          .map((entries) =>
            entries.length > 0 ? rounded(entries.reduce((sum, { points }) => sum + points, 0)) : null,
          );
        return [
          row.rank,
          row.player.name,
          row.player.club,
          ...scores,
          ...(hasExtras ? [rounded(extraPoints(tournament, row))] : []),
          rounded(row.total),
        ];
      });
      return [
        [
          'Rank',
          'Player',
          'Club',
          ...rounds.map((round) => `Round ${round}`),
          ...(hasExtras ? ['Adjusted'] : []),
          'Total',
        ],
        ...rows,
      ];
    },
  },
  {
    id: 'boards',
    name: say('Boards and results'),
    rows(view) {
      const rows = resultRows(view);
      const headings = [
        'Round',
        'Board',
        'Power',
        'Player',
        'Centres',
        'Year',
        'Eliminated',
        'Result',
        'Score',
        'Ending',
      ];
      return rows.some((row) => inEnglishCell(row.at(-1)))
        ? [[...headings, 'Replaced'], ...rows]
        : [headings, ...rows.map((row) => row.slice(0, -1))];
    },
  },
  {
    id: 'board-call',
    name: say('Board call'),
    rows: ({ tournament }) => [
      ['Round', 'Board', 'Place', 'Power', 'Player'],
      ...allBoards(tournament)
        .filter(({ round }) => isReleased(round))
        .flatMap(({ round, board }) =>
          calledSeats(tournament, board).map((seat) => [
            round.number,
            asText(board.name),
            board.table,
            seat.powerName,
            seat.plainName,
          ]),
        ),
    ],
  },
  {
    id: 'players',
    name: say('Players'),
    rows: ({ tournament }) => [
      ['Name', 'Email', 'Club', 'WDR Id', 'Paid', 'Unranked', 'Status'],
      ...tournament.players.map((player) => [
        player.name,
        player.email,
        player.club,
        player.wdrId,
        yes(player.paid),
        yes(player.unranked),
        player.status,
      ]),
    ],
  },
];

/** Excel would turn a board called "1-2" into a date. */
function asText(boardName: string): string {
  return /^\d+[-/.]\d+$/.test(boardName) ? `Board ${boardName}` : boardName;
}

function resultRows({ tournament }: View): Cell[][] {
  return allBoards(tournament)
    .filter(({ round }) => isReleased(round))
    .flatMap(({ round, board }) => {
      const { result } = board;
      const variant = variantOf(tournament, board);
      const scores = scoreSeats(tournament, round, board);
      const games = gamesOn(tournament, round, board);
      return calledSeats(tournament, board).map(({ seat, power, powerName, plainName: name }) => {
        const id = power ?? '';
        const drew = result.ending?.type === 'draw' && result.ending.powers.includes(id);
        const outcome = winners(result, variant).includes(id) ? 'win' : drew ? 'draw' : '';
        const counted = [lastCounts(result)?.[id], lastYear(result), eliminationYear(result, id)];
        return [
          round.number,
          asText(board.name),
          powerName,
          name,
          ...counted,
          outcome,
          rounded(scores?.[id]?.points),
          boardStatus(tournament, board),
          describeCredit(tournament, seat, games),
        ];
      });
    });
}

function inEnglishCell(cell: Cell): Exclude<Cell, Message> {
  return typeof cell === 'object' && cell !== null ? inEnglish(cell) : cell;
}

/** Excel splits at semicolons, and writes decimals with commas, wherever the locale does. */
export function formatCsv(rows: Cell[][], locale: string): string {
  const hasDecimalComma =
    Intl.NumberFormat.supportedLocalesOf(locale).length > 0 && (1.5).toLocaleString(locale).includes(',');
  return stringify(
    rows.map((row) => row.map(inEnglishCell)),
    {
      // Without the byte-order mark, Excel reads UTF-8 as Western European.
      bom: true,
      delimiter: hasDecimalComma ? ';' : ',',
      record_delimiter: 'windows',
      cast: {
        number: (value) => (hasDecimalComma ? String(value).replace('.', ',') : String(value)),
        string: (text) => (/^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text),
      },
    },
  );
}

/** For pasting into a forum or a chat. */
export function formatBoardCallText({ tournament }: View, round: PublicRound, render: Render): string {
  const boards = round.boards.map((board) =>
    joined('\n', [
      joined(', ', [boardTitle(board), tableTitle(board), variantTitle(tournament, board)]),
      ...calledSeats(tournament, board).map(({ powerName, name }) =>
        say('{power}: {player}', { power: powerName, player: name }),
      ),
    ]),
  );
  const sittingOut = sittingOutNames(tournament, round);
  return render(
    joined('\n\n', [
      say('{tournament}: round {round}', { tournament: tournament.name, round: round.number }),
      ...boards,
      sittingOut.length > 0 && say('Sitting out: {players}', { players: allOf(sittingOut) }),
    ]),
  );
}
