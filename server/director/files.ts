import { readArchive } from '../../db/archives.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { formatBoardCallText } from '../../formats/board-call-text.ts';
import { formatStandingsText } from '../../formats/standings-text.ts';
import { plainRows, type Rows } from '../../formats/tables/cells.ts';
import {
  formatCsv,
  isSeparator,
  SEPARATORS,
  type Separator,
  usualSeparator,
} from '../../formats/tables/csv.ts';
import { TABLES } from '../../formats/tables/tables.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { isReleased } from '../../tournament/round.ts';
import { say, type Words } from '../../words/message.ts';
import { NAME } from '../forms/name.ts';
import { action, type Done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import { download, type Reply } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import type { SheetForm } from './import.ts';

export interface FilesData extends SheetForm {
  readonly tables: readonly { readonly id: string; readonly name: Words }[];
  readonly separators: readonly (Choice & { readonly chosen: boolean })[];
  readonly standingsText: string;
  readonly boardCallText: string | null;
  readonly isSecret: boolean;
  readonly tokens: readonly string[];
  readonly api: string;
}

const FILES = template<FilesData>('director/files');

export const FILE_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/files',
    access: 'director',
    page,
    actions: {
      'issue-token': action({ name: NAME }, issueToken),
      'revoke-token': action({ name: field.raw }, async ({ services, tournament }, { name }) => {
        await services.store.apiTokens.revoke(tournament.slug, name);
        services.store.backups.start('revocation');
        return accept({ summary: say('That token no longer works') });
      }),
    },
  }),
  get('director', '/director/t/:slug/files/tournament', async ({ services, tournament }) =>
    download(
      `${tournament.slug}.json`,
      formatTournamentFile(await readArchive(services.store, tournament, services.now())),
    ),
  ),

  get('director', '/director/t/:slug/files/csv/:table', csv),
  get('director', '/director/t/:slug/files/xlsx/:table', xlsx),
];

function csv(visit: DirectorVisit): Reply {
  const { name, rows } = tableAsked(visit);
  return download(`${name}.csv`, formatCsv(rows, separatorFor(visit)));
}

async function xlsx(visit: DirectorVisit): Promise<Reply> {
  const { name, rows } = tableAsked(visit);
  return download(`${name}.xlsx`, await visit.services.slowWork.run('writeWorkbook', plainRows(rows)));
}

function tableAsked(visit: DirectorVisit): { name: string; rows: Rows } {
  const { tournament } = visit;
  const table = found(
    TABLES.find(({ id }) => id === visit.param('table')),
    'table',
  );
  return { name: `${tournament.slug}-${table.id}`, rows: table.rows(tournament) };
}

export function separatorFor({ query, request }: DirectorVisit): Separator {
  const chosen = query.raw('separator');
  const locale = /^[a-z]{2,3}(-[a-z]{2}\b)?/i.exec(request.headers['accept-language'] ?? '')?.[0] ?? 'en';
  return isSeparator(chosen) ? chosen : usualSeparator(locale);
}

async function issueToken(
  { services, tournament, language }: DirectorVisit,
  typed: { name: string },
): Promise<Checked<Done>> {
  const name = typed.name || language.text(say('A program'));
  if ((await services.store.apiTokens.names(tournament.slug)).includes(name)) {
    return refuse(
      'name-taken',
      'name',
      say('There is already a token for {name}. Cancel it first, or use another name.', { name }),
    );
  }
  const token = await services.store.apiTokens.issue(tournament.slug, name);
  return accept({
    summary: say('The token for {name} is {token} and will not be shown again', { name, token }),
  });
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { view, tournament, services, language } = visit;
  const round = tournament.rounds.findLast(isReleased);
  return {
    title: say('Files'),
    section: 'files',
    body: FILES({
      to: directorPath(tournament, 'import'),
      tables: TABLES,
      separators: Object.entries(SEPARATORS).map(([value, { label }]) => ({
        value,
        label,
        chosen: value === separatorFor(visit),
      })),
      standingsText: formatStandingsText(view, language.text),
      boardCallText: round ? formatBoardCallText(view, round, language.text) : null,
      isSecret: tournament.rules.secrecy !== 'live',
      tokens: await services.store.apiTokens.names(tournament.slug),
      api: `/api/v1/tournaments/${tournament.slug}`,
    }),
  };
}
