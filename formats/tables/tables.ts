import { powerName } from '../../diplomacy/variant.ts';
import { calledSeats } from '../../tournament/board-call.ts';
import { adjustmentOf, allBoards, variantOf } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { extraPoints, scoredRounds } from '../../tournament/standings/figures.ts';
import { type StandingRow, standingsOf } from '../../tournament/standings/standings.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { listOf, type Message, say } from '../../words/message.ts';
import { asText, type Cell, optional, type Rows, rounded, tabulate, tellingApart, yes } from './cells.ts';
import { resultsTable } from './results.ts';
import { signUpColumns } from './sign-up.ts';

// What a director can take out as a spreadsheet.

interface ExportedTable {
  readonly id: string;
  readonly name: Message;
  rows(tournament: Tournament): Rows;
}

export const TABLES: readonly ExportedTable[] = [
  { id: 'standings', name: say('Standings'), rows: standingsTable },
  { id: 'boards', name: say('Boards and results'), rows: resultsTable },
  { id: 'board-call', name: say('Board call'), rows: boardCallTable },
  { id: 'players', name: say('Players'), rows: playersTable },
];

function standingsTable(tournament: Tournament): Rows {
  const standings = standingsOf(tournament);
  const pointsIn = ({ results }: StandingRow, round: number): Cell => {
    const own = results.filter((result) => result.round === round);
    return own.length > 0 ? rounded(own.reduce((sum, { points }) => sum + points, 0)) : null;
  };
  const hasExtras = standings.rows.some((row) => extraPoints(tournament, row) !== 0);
  return tabulate(standings.rows, [
    { heading: 'Rank', cell: ({ rank }) => rank },
    { heading: 'Player', cell: ({ player }) => player.name },
    { heading: 'Club', cell: ({ player }) => player.club },
    ...scoredRounds(standings).map((round) => ({
      heading: `Round ${round}`,
      cell: (row: StandingRow) => pointsIn(row, round),
    })),
    optional('Adjusted', (row) => (hasExtras ? rounded(extraPoints(tournament, row)) : null)),
    { heading: 'Total', cell: ({ total }) => rounded(total) },
  ]);
}

function boardCallTable(tournament: Tournament): Rows {
  const seats = allBoards(tournament)
    .filter(({ round }) => isReleased(round))
    .flatMap(({ round, board }) =>
      calledSeats(tournament, board).map((seat) => [
        round.number,
        asText(board.name),
        board.table,
        seat.powerName,
        seat.plainName,
      ]),
    );
  return [['Round', 'Board', 'Place', 'Power', 'Player'], ...seats];
}

function playersTable(tournament: Tournament): Rows {
  const idOf = tellingApart(tournament);
  return tabulate(tournament.players, [
    { heading: 'Name', cell: ({ name }) => name },
    { heading: 'Email', cell: ({ email }) => email },
    { heading: 'Club', cell: ({ club }) => club },
    { heading: 'WDR Id', cell: ({ wdrId }) => wdrId },
    { heading: 'Paid', cell: ({ paid }) => yes(paid) },
    { heading: 'Unranked', cell: ({ unranked }) => yes(unranked) },
    { heading: 'Status', cell: ({ status }) => status },
    optional('Player Id', ({ id }) => idOf(id)),
    optional('Newcomer', ({ newcomer }) => yes(newcomer)),
    optional('Preferences', ({ preferences }) =>
      listOf(preferences.map((power) => powerName(variantOf(tournament), power))),
    ),
    optional('Team', ({ id }) => tournament.teams.find(({ players }) => players.includes(id))?.name),
    optional('Handicap', ({ handicap }) => handicap || null),
    optional('Adjustment', ({ id }) => adjustmentOf(tournament, id) || null),
    ...signUpColumns(tournament),
  ]);
}
