import type { Board, Override } from '../../tournament/board.ts';
import { calledSeats } from '../../tournament/board-call.ts';
import { lastYearFor } from '../../tournament/endings/last-year.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { clearOverride, overrideScore, overrideVersion } from '../../tournament/results/override.ts';
import { removeBoard } from '../../tournament/seating/boards.ts';
import { hasCounts } from '../../tournament/seating/round-boards.ts';
import { boardSettingsVersion, editBoard } from '../../tournament/setup/boards.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import { say } from '../../words/message.ts';
import { languageField, languageOptions } from '../forms/language.ts';
import { command, done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { systemChoices, type Withheld } from '../presenters/choices.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { type BoardHead, boardHead, boardPage } from './board-head.ts';

interface SeatChoice extends Choice {
  readonly override: Override | null;
  readonly version: string;
}

export interface BoardSettingsData extends BoardHead, Withheld {
  readonly settings: Board;
  readonly version: string;
  readonly rotates: boolean;
  /** The last year that it has without one of its own. */
  readonly usualYear: number | null;
  readonly systems: readonly Choice[];
  readonly languages: readonly Choice[];
  readonly seats: readonly SeatChoice[];
  readonly removable: boolean;
}

const SETTINGS = template<BoardSettingsData>('director/board-settings');

const SETTINGS_FORM = {
  version: field.raw,
  name: field.text,
  table: field.text,
  scoring: field.optional(field.text),
  multiplier: field.fraction,
  lastYear: field.optional(field.number),
  counts: field.ticked,
};

export const BOARD_SETTINGS_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board/settings',
  access: 'director',
  page,
  actions: {
    edit: command(
      ({ placed }: DirectorVisit) => ({ ...SETTINGS_FORM, language: languageField(placed.board.language) }),
      (tournament, settings, { placed }) => editBoard(tournament, { ...settings, board: placed.board.id }),
    ),
    override: command(
      { power: field.raw, score: field.number, reason: field.text },
      (tournament, override, { placed, form }) =>
        overrideScore(tournament, {
          ...override,
          board: placed.board.id,
          version: form.raw(`version.${override.power}`),
        }),
    ),
    'clear-override': command({ power: field.raw, version: field.raw }, (tournament, seat, { placed }) =>
      clearOverride(tournament, { ...seat, board: placed.board.id }),
    ),
    async remove(visit) {
      const { round, board } = visit.placed;
      const removed = await visit.run((tournament) => removeBoard(tournament, { board: board.id }));
      return done(removed, () => directorPath(visit.tournament, 'rounds', round.number));
    },
  },
});

function page(visit: DirectorVisit): Page {
  const { tournament, placed } = visit;
  const { board } = placed;
  const seats = calledSeats(tournament, board)
    .filter(({ power }) => power !== null)
    .map(({ seat, power, powerName, name }) => ({
      value: power ?? '',
      label: say('{power}: {name}', { power: powerName, name }),
      override: seat.override,
      version: overrideVersion(seat),
    }));
  return boardPage(
    visit,
    SETTINGS({
      ...boardHead(visit, 'settings'),
      languages: languageOptions(board.language),
      settings: board,
      usualYear: lastYearFor(tournament, { ...placed, board: { ...board, lastYear: null } }),
      rotates: variantOf(tournament, board).rotation !== undefined,
      version: boardSettingsVersion(board),
      systems: systemChoices(tournament, board.scoring, variantOf(tournament, board)),
      withheld: systemsFor(tournament, variantOf(tournament, board)).withheld,
      seats,
      removable: !hasCounts(board) && !board.top,
    }),
  );
}
