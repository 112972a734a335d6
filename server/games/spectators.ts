import { replay } from '../../adjudicator/game/replay.ts';
import { formatGameReport } from '../../adjudicator/game/zine-report.ts';
import { centreCounts } from '../../adjudicator/position.ts';
import { slugify } from '../../diplomacy/names.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { boardTitle, calledSeats } from '../../tournament/board-call.ts';
import { joined, type Message, say, type Words } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { boardPath } from '../http/paths.ts';
import { download, type Reply } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { type Chip, chipOf } from '../presenters/power.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { boardNotation, gameSeen, type Results, type ShownMap, shownMap, shownResults } from './shown.ts';

interface Step {
  readonly label: Message;
  readonly href: string;
}

export interface GameData {
  readonly boardHref: string;
  readonly boardTitle: Message;
  readonly label: Message;
  readonly map: ShownMap;
  readonly corrected: boolean;
  readonly previous: Step | null;
  readonly next: Step | null;
  readonly steps: readonly Step[];
  readonly results: Results | null;
  readonly seats: readonly { readonly chip: Chip; readonly name: Words; readonly centres: number | null }[];
}

const GAME = template<GameData>('public/game');

export const SPECTATOR_ROUTES: readonly Route[] = [
  ...pageRoutes({ path: '/t/:slug/boards/:name/game', access: 'public', cached: true, page }),
  ...pageRoutes({ path: '/t/:slug/boards/:name/game/:step', access: 'public', cached: true, page }),
  get('public', '/t/:slug/boards/:name/report', textReport),
  get('director', '/director/t/:slug/boards/:board/report', textReport),
];

async function textReport(visit: Visit): Promise<Reply> {
  const { tournament } = visit;
  const { board } = visit.placed;
  const record = await gameSeen(visit, board);
  found(record[0], 'game on show');
  const render = visit.language.text;
  const seats = calledSeats(tournament, board).map(({ powerName, name }) =>
    render(say('{power}: {player}', { power: powerName, player: name })),
  );
  const text = [
    render(joined(', ', [tournament.name, boardTitle(board)])),
    seats.join('\n'),
    formatGameReport(record, render, boardNotation(visit)),
  ].join('\n\n');
  return download(`${tournament.slug}-${slugify(board.name)}.txt`, text);
}

async function page(visit: Visit): Promise<Page> {
  const { tournament } = visit;
  const { board } = visit.placed;
  const record = await gameSeen(visit, board);
  found(record[0], 'game on show');
  const { reports, current } = replay(record);
  // The last step is the position as it stands, whose address follows the game.
  const steps = [
    ...reports.map(({ label }, index) => ({
      label,
      href: `${boardPath(tournament, board)}/game/${index + 1}`,
    })),
    { label: say('Latest position'), href: `${boardPath(tournament, board)}/game` },
  ];
  const index = visit.param('step') ? Number(visit.param('step')) - 1 : reports.length;
  const report = visit.param('step') ? found(reports[index], 'phase') : undefined;
  const counts = centreCounts(report?.after ?? current.position);
  const notation = boardNotation(visit);
  const label = report?.label ?? say('Before {phase}', { phase: current.label });
  return {
    title: say('{board}: {phase}', { board: boardTitle(board), phase: label }),
    section: 'boards',
    shows: [`shown ${board.id}`],
    body: GAME({
      boardHref: boardPath(tournament, board),
      boardTitle: boardTitle(board),
      label,
      map: shownMap(visit, report ? sceneOf(report) : sceneOfPosition(current.position), notation),
      corrected: (report ?? current).isSetByHand,
      previous: steps[index - 1] ?? null,
      next: steps[index + 1] ?? null,
      steps,
      results: report ? shownResults(report, notation) : null,
      seats: calledSeats(tournament, board).map(({ power, name }) => ({
        chip: chipOf(STANDARD, power),
        name,
        centres: counts[power ?? ''] ?? null,
      })),
    }),
  };
}
