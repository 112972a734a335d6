import { boardCalled } from '../../tournament/board-name.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import { describeRanking } from '../../tournament/standings/describe-rules.ts';
import {
  extraPoints,
  formatRank,
  type RoundEntry,
  roundEntries,
  scoredRounds,
  standingsFormat,
} from '../../tournament/standings/figures.ts';
import type { PlayerTable, Standings } from '../../tournament/standings/standings.ts';
import { describeMembers } from '../../tournament/teams/powers.ts';
import { joined, type Message, named, say, sayAs, sentences } from '../../words/message.ts';
import { type Box, rows } from '../box.ts';
import type { PrintDocument, Snapshot } from '../document.ts';
import { masthead } from '../masthead.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';
import { type Column, drawLongTable, drawTable, type Table, tableHeight } from '../table.ts';

/** A season of club nights can have dozens of rounds, and only the latest fit beside a name. */
const MOST_ROUNDS = 6;
const SECTION_TITLE_HEIGHT = 34;

export const STANDINGS: PrintDocument = {
  id: 'standings',
  name: say('Standings'),
  description: say(
    'Every player’s rank, rounds and total, with the teams, the best countries and any further rankings.',
  ),
  round: 'none',
  options: [],
  bound: true,
  draw(sheets, snapshot) {
    drawStandings(sheets, snapshot);
    drawRankings(sheets, snapshot);
  },
};

export function drawStandings(sheets: Sheets, snapshot: Snapshot): Box {
  const { standings } = snapshot.view;
  if (!standings)
    return masthead(sheets, sheets.page(), snapshot, {
      title: say('Standings'),
      aside: say('Hidden until the ceremony'),
    });
  const heading = { title: say('Standings'), aside: standings.provisional ? say('Provisional') : '' };
  const earlier = scoredRounds(standings).length - MOST_ROUNDS;
  const key = say(
    'A score in brackets does not count. A star marks a board still in play, and “s” a round sat out. An unranked player has a dash. “Adjusted” is any bonus, penalty or handicap.',
  );
  const note = sentences(
    key,
    earlier > 0 &&
      say('Totals also count {count, plural, one {# earlier round} other {# earlier rounds}}.', {
        count: earlier,
      }),
  );
  const left = drawLongTable(sheets, snapshot, heading, playersTable(snapshot, standings), note);
  const afterTeams = drawSection(sheets, snapshot, left, say('Teams'), teamsTable(snapshot, standings));
  return drawSection(
    sheets,
    snapshot,
    afterTeams,
    say('Best countries'),
    bestCountriesTable(snapshot, standings),
  );
}

/** Under what came before if it fits there, else on pages of its own. Returns the room left. */
export function drawSection(
  sheets: Sheets,
  snapshot: Snapshot,
  room: Box,
  title: Message,
  table: Table,
): Box {
  if (table.rows.length === 0) return room;
  if (room.height < SECTION_TITLE_HEIGHT + tableHeight(table))
    return drawLongTable(sheets, snapshot, { title }, table);
  const [head, body, left] = rows(room, [SECTION_TITLE_HEIGHT, tableHeight(table), 'rest']);
  sheets.text(title, { ...head, y: head.y + 5 }, { size: 15, face: 'title' });
  drawTable(sheets, body, table);
  return left;
}

/** Each on pages of its own. */
export function drawRankings(sheets: Sheets, snapshot: Snapshot): void {
  const { tournament, standings } = snapshot.view;
  for (const table of standings?.rankings ?? []) {
    const heading = { title: table.ranking.name, aside: table.provisional ? say('Provisional') : '' };
    const note = sentences(
      describeRanking(tournament, table.ranking),
      say('A score in brackets does not count.'),
    );
    drawLongTable(sheets, snapshot, heading, playersTable(snapshot, table), note);
  }
}

function playersTable({ view }: Snapshot, standings: PlayerTable): Table {
  const extras = standings.rows.map((row) => extraPoints(view.tournament, row));
  const hasExtras = extras.some((points) => points !== 0);
  const format = standingsFormat(standings);
  const rounds = scoredRounds(standings).slice(-MOST_ROUNDS);
  const written = ({ points, dropped, provisional, sitOut }: RoundEntry): Message => {
    const score = joined('', [format(points), provisional && '*']);
    const marked = sitOut ? sayAs('a score for sitting out', '{score} s', { score }) : score;
    return dropped ? joined('', ['(', marked, ')']) : marked;
  };
  return {
    columns: [
      { heading: say('Rank'), width: 36, style: { align: 'right' } },
      { heading: say('Player'), width: 'rest', style: { face: 'bold' } },
      ...rounds.map(
        (round): Column => ({
          heading: say('Round {round}', { round }),
          width: rounds.length > 4 ? 50 : 62,
          style: { align: 'right', size: 9, ink: INK.soft },
        }),
      ),
      ...(hasExtras
        ? [
            {
              heading: say('Adjusted'),
              width: 50,
              style: { align: 'right', size: 9, ink: INK.soft },
            } as const,
          ]
        : []),
      { heading: say('Total'), width: 62, style: { align: 'right', face: 'bold' } },
    ],
    rows: standings.rows.map((row, index) => [
      formatRank(row),
      playerName(view.tournament, row.player.id),
      ...rounds.map((round) => joined('\n', roundEntries(row, round).map(written))),
      ...(hasExtras ? [extras[index] ? format(extras[index]) : ''] : []),
      format(row.total),
    ]),
    rowHeight: 18,
    size: 10.5,
  };
}

function teamsTable({ view }: Snapshot, standings: Standings): Table {
  const format = standingsFormat(standings);
  return {
    columns: [
      { heading: say('Rank'), width: 36, style: { align: 'right' } },
      { heading: say('Team'), width: 150, style: { face: 'bold' } },
      { heading: say('Players'), width: 'rest', style: { size: 9, ink: INK.soft } },
      { heading: say('Total'), width: 62, style: { align: 'right', face: 'bold' } },
    ],
    rows: standings.teams.map((row) => [
      formatRank(row),
      row.team.name,
      describeMembers(view.tournament, row.team),
      format(row.total),
    ]),
    rowHeight: view.tournament.rules.teamPowers ? 46 : 22,
    size: 10.5,
  };
}

function bestCountriesTable({ view }: Snapshot, standings: Standings): Table {
  const format = standingsFormat(standings);
  return {
    columns: [
      { heading: say('Power'), width: 100 },
      { heading: say('Player'), width: 'rest', style: { face: 'bold' } },
      { heading: say('Board'), width: 70 },
      { heading: say('Finished with'), width: 76, style: { align: 'right' } },
      { heading: say('Score'), width: 62, style: { align: 'right', face: 'bold' } },
    ],
    rows: variantOf(view.tournament).sides.flatMap((side) =>
      (standings.bestCountries[side.id] ?? []).map(({ player, game }) => [
        named(side.name),
        playerName(view.tournament, player.id),
        boardCalled(game.boardName),
        say('{count, plural, one {# centre} other {# centres}}', { count: game.centres }),
        format(game.score.points),
      ]),
    ),
    rowHeight: 18,
    size: 10.5,
  };
}
