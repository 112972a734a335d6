import { replay } from '../../adjudicator/game/replay.ts';
import { formatGameReport } from '../../adjudicator/game/zine-report.ts';
import { centreCounts } from '../../adjudicator/position.ts';
import { slugify } from '../../diplomacy/names.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { boardTitle, calledSeats } from '../../tournament/board-call.ts';
import { say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { boardPath } from '../http/paths.ts';
import { download, type Reply } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { chipOf } from '../presenters/power.ts';
import type { Page } from '../rendering/page.ts';
import { gameSeen, shownResults } from './shown.ts';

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
  found(record[0], say('game on show'));
  const seats = calledSeats(tournament, board).map(({ powerName, name }) => `${powerName}: ${name}`);
  const text = [`${tournament.name}, ${boardTitle(board)}`, seats.join('\n'), formatGameReport(record)].join(
    '\n\n',
  );
  return download(`${tournament.slug}-${slugify(board.name)}.txt`, text);
}

async function page(visit: Visit): Promise<Page> {
  const { tournament } = visit;
  const { board } = visit.placed;
  const record = await gameSeen(visit, board);
  found(record[0], say('game on show'));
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
  return {
    template: 'public/game',
    title: `${boardTitle(board)}: ${report?.label ?? say('before {label}', { label: current.label })}`,
    section: 'boards',
    data: {
      boardHref: boardPath(tournament, board),
      boardTitle: boardTitle(board),
      label: report?.label ?? say('Before {label}', { label: current.label.toLowerCase() }),
      map: drawMap(report ? sceneOf(report) : sceneOfPosition(current.position)),
      corrected: (report ?? current).isSetByHand,
      previous: steps[index - 1],
      next: steps[index + 1],
      steps,
      powers: report && shownResults(report),
      seats: calledSeats(tournament, board).map(({ power, name }) => ({
        chip: chipOf(STANDARD, power),
        name,
        centres: counts[power ?? ''],
      })),
    },
  };
}
