import { describeElimination, lastCounts } from '../../diplomacy/result.ts';
import { sideOf } from '../../diplomacy/variant.ts';
import { centreGraph } from '../../pictures/charts/centre-graph.ts';
import { awardsOf } from '../../tournament/awards/given.ts';
import type { PublicSeat } from '../../tournament/board.ts';
import { seatHolders } from '../../tournament/board.ts';
import { boardStatus, boardTitle, calledSeats, variantTitle } from '../../tournament/board-call.ts';
import type { PlacedPublicBoard } from '../../tournament/lookup.ts';
import { playerName, variantOf } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { scoreSeats, systemFor } from '../../tournament/standings/board-scores.ts';
import { columnFormat } from '../../tournament/standings/figures.ts';
import type { Game } from '../../tournament/standings/games.ts';
import { gamesOn } from '../../tournament/standings/games.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { say, sayAs, type Words } from '../../words/message.ts';
import { type Box, columns, equal, laidOut, paged, rows } from '../box.ts';
import type { PrintDocument, Snapshot } from '../document.ts';
import { joinDetails, masthead, pageLabel } from '../masthead.ts';
import { INK } from '../paper.ts';
import type { Sheets } from '../sheets.ts';
import { drawTable, HEADER_HEIGHT } from '../table.ts';
import { drawRankings, drawSection, drawStandings } from './standings.ts';

const BOARDS_PER_PAGE = 3;

export const REPORT: PrintDocument = {
  id: 'report',
  name: sayAs('the document about a whole tournament', 'Report'),
  description: say(
    'The whole tournament, for the archive: standings, awards, and every board with its centre graph.',
  ),
  round: 'none',
  options: [],
  bound: true,
  draw(sheets, snapshot) {
    const { tournament, standings } = snapshot.view;
    const awards = standings
      ? awardsOf(tournament, standings).filter(({ kind }) => kind !== 'best-country')
      : [];
    drawSection(sheets, snapshot, drawStandings(sheets, snapshot), say('Other awards'), {
      columns: [
        { heading: say('Award'), width: 170 },
        { heading: say('Winner'), width: 'rest', style: { face: 'bold' } },
      ],
      rows: awards.flatMap(({ name, winners }) => winners.map((winner) => [name, winner.name])),
      rowHeight: 18,
      size: 10.5,
    });
    drawRankings(sheets, snapshot);
    for (const round of tournament.rounds.filter((one) => isReleased(one) && one.boards.length > 0)) {
      const pages = paged(round.boards, BOARDS_PER_PAGE);
      for (const [index, boards] of pages.entries()) {
        const body = masthead(sheets, sheets.page(), snapshot, {
          title: say('Round {round}', { round: round.number }),
          aside: pageLabel(index, pages.length),
        });
        for (const [board, box] of laidOut(boards, rows(body, equal(BOARDS_PER_PAGE), 14)))
          drawBoard(sheets, box, snapshot, { round, board });
      }
    }
  },
};

function drawBoard(
  sheets: Sheets,
  box: Box,
  { view: { tournament } }: Snapshot,
  { round, board }: PlacedPublicBoard,
): void {
  const variant = variantOf(tournament, board);
  const counts = lastCounts(board.result);
  const scores = scoreSeats(tournament, round, board);
  const format = columnFormat(Object.values(scores ?? {}).map(({ points }) => points));
  const games = gamesOn(tournament, round, board);
  const [title, status, body] = rows(box, [20, 15, 'rest']);
  const [table, graph] = columns(body, ['rest', box.width * 0.42], 12);
  sheets.text(boardTitle(board), title, { size: 14, face: 'title' });
  sheets.text(
    joinDetails(
      variantTitle(tournament, board),
      boardStatus(tournament, board),
      variant.rotation ? '' : systemFor(tournament, round, board).name,
    ),
    status,
    { size: 9, ink: INK.soft },
  );
  drawTable(sheets, table, {
    columns: [
      { heading: '', width: 17, style: { face: 'bold' } },
      { heading: say('Power'), width: 62, style: { ink: INK.soft } },
      { heading: say('Player'), width: 'rest', style: { face: 'bold' } },
      { heading: say('Centres'), width: 48, style: { align: 'right' } },
      { heading: say('Score'), width: 46, style: { align: 'right' } },
    ],
    rows: calledSeats(tournament, board).map(({ seat, power, powerName, name }) => {
      const out = describeElimination(board.result, variant, power ?? '');
      const score = scores?.[power ?? ''];
      return [
        sideOf(variant, power ?? '')?.letter ?? '',
        powerName,
        seat.replacements.length > 0 ? holdersOf(tournament, seat, games) : name,
        out ?? String(counts?.[power ?? ''] ?? ''),
        score ? format(score.points) : '',
      ];
    }),
    rowHeight: Math.min(21, (table.height - HEADER_HEIGHT) / board.seats.length),
    size: 9.5,
  });
  if (counts && sheets.surface.isDrawing)
    sheets.surface.picture(
      centreGraph(board.result, variant, { ink: 'paper', render: sheets.language.text }),
      graph,
    );
}

/** "Ada Okoro (100%), then Bo Berg (0%)" */
function holdersOf(tournament: PublicTournament, seat: PublicSeat, games: readonly Game[]): Words {
  const holders = seatHolders(seat).map((id): Words => {
    const player = playerName(tournament, id);
    const share = games.find((game) => game.player === id)?.share ?? 0;
    return games.length > 0 ? say('{player} ({share, number, percent})', { player, share }) : player;
  });
  return holders.reduce((earlier, later) => say('{earlier}, then {later}', { earlier, later }));
}
