import { readArchive } from '../../db/archives.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { CSV_EXPORTS, formatBoardCallText, formatCsv } from '../../formats/exports.ts';
import { formatStandingsText } from '../../formats/standings-text.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { isReleased } from '../../tournament/round.ts';
import { say } from '../../words/message.ts';
import { nameFrom } from '../entrance/sign-in.ts';
import type { Done } from '../http/actions.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import { download, type Reply } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { publishSite } from '../static-site/static-site.ts';

export const FILE_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/files',
    access: 'director',
    page,
    actions: {
      'issue-token': issueToken,
      async 'revoke-token'({ services, tournament, form }) {
        await services.store.apiTokens.revoke(tournament.slug, form.raw('name'));
        services.store.backups.start('revocation');
        return accept({ summary: say('That token no longer works') });
      },
    },
  }),
  get('director', '/director/t/:slug/files/tournament', async ({ services, tournament }) =>
    download(
      `${tournament.slug}.json`,
      formatTournamentFile(await readArchive(services.store, tournament, services.now())),
    ),
  ),
  get('director', '/director/t/:slug/files/site', async (visit) =>
    download(`${visit.tournament.slug}-site.zip`, await publishSite(visit)),
  ),
  get('director', '/director/t/:slug/files/csv/:table', csv),
];

function csv(visit: DirectorVisit): Reply {
  const table = found(
    CSV_EXPORTS.find(({ id }) => id === visit.param('table')),
    'table',
  );
  const locale =
    /^[a-z]{2,3}(-[a-z]{2}\b)?/i.exec(visit.request.headers['accept-language'] ?? '')?.[0] ?? 'en';
  return download(`${visit.tournament.slug}-${table.id}.csv`, formatCsv(table.rows(visit.view), locale));
}

async function issueToken(visit: DirectorVisit): Promise<Checked<Done>> {
  const { services, tournament } = visit;
  const name = nameFrom(visit, 'A program');
  if ((await services.store.apiTokens.names(tournament.slug)).includes(name)) {
    return refuse(
      'name-taken',
      'name',
      say('There is already a token for {name}. Revoke it first, or use another name.', { name }),
    );
  }
  const token = await services.store.apiTokens.issue(tournament.slug, name);
  return accept({
    summary: say('The token for {name} is {token} and will not be shown again', { name, token }),
  });
}

async function page({ view, tournament, services }: DirectorVisit): Promise<Page> {
  const round = tournament.rounds.findLast(isReleased);
  return {
    template: 'director/files',
    title: say('Files'),
    section: 'files',
    data: {
      to: directorPath(tournament, 'import'),
      tables: CSV_EXPORTS,
      standingsText: formatStandingsText(view),
      boardCallText: round && formatBoardCallText(view, round),
      isSecret: tournament.rules.secrecy !== 'live',
      tokens: await services.store.apiTokens.names(tournament.slug),
      api: `/api/v1/tournaments/${tournament.slug}`,
    },
  };
}
