import { calledSeats } from '../../tournament/board-call.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { clearOverride, overrideScore, overrideVersion } from '../../tournament/results/override.ts';
import { removeBoard } from '../../tournament/seating/boards.ts';
import { hasCounts } from '../../tournament/seating/round-boards.ts';
import { boardSettingsVersion, editBoard } from '../../tournament/setup/boards.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import { say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { systemChoices } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import { boardPage } from './result.ts';

export const BOARD_SETTINGS_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board/settings',
  access: 'director',
  page,
  actions: {
    edit: command((tournament, form, { placed }) =>
      editBoard(tournament, {
        board: placed.board.id,
        version: form.raw('version'),
        name: form.text('name'),
        table: form.text('table'),
        scoring: form.optionalText('scoring'),
        multiplier: form.number('multiplier'),
        counts: form.has('counts'),
      }),
    ),
    override: command((tournament, form, { placed }) => {
      const power = form.raw('power');
      const seat = { board: placed.board.id, power, version: form.raw(`version.${power}`) };
      return overrideScore(tournament, { ...seat, score: form.number('score'), reason: form.text('reason') });
    }),
    'clear-override': command((tournament, form, { placed }) =>
      clearOverride(tournament, {
        board: placed.board.id,
        power: form.raw('power'),
        version: form.raw('version'),
      }),
    ),
    remove: (visit) => {
      const { round, board } = visit.placed;
      const toRound = (): string => directorPath(visit.tournament, 'rounds', round.number);
      return command((tournament) => removeBoard(tournament, { board: board.id }), toRound)(visit);
    },
  },
});

function page(visit: DirectorVisit): Page {
  const { tournament, placed } = visit;
  const { board } = placed;
  const seats = calledSeats(tournament, board)
    .filter(({ power }) => power !== null)
    .map(({ seat, power, powerName, name }) => ({
      value: power,
      label: `${powerName}: ${name}`,
      override: seat.override,
      version: overrideVersion(seat),
    }));
  return boardPage(visit, 'settings', 'director/board-settings', {
    settings: board,
    rotates: variantOf(tournament, board).rotation !== undefined,
    version: boardSettingsVersion(board),
    systems: systemChoices(tournament, board.scoring, variantOf(tournament, board)),
    withheld: systemsFor(tournament, variantOf(tournament, board)).withheld,
    seats,
    removable: !hasCounts(board) && !board.top,
  });
}
