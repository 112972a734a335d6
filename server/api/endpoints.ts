import type { z } from 'zod';
import type { Checked } from '../../diplomacy/problem.ts';
import {
  boardJson,
  boardSchema,
  postedCountsSchema,
  postedResultSchema,
  receiptSchema,
  roundJson,
  roundSchema,
  tournamentJson,
  tournamentListSchema,
  tournamentSchema,
} from '../../formats/api-json.ts';
import { resultsJson, resultsSchema } from '../../formats/diptv/results-json.ts';
import { conform, parseJson } from '../../formats/json.ts';
import { parseResult } from '../../formats/result-json.ts';
import { formatStandings, standingsSchema } from '../../formats/standings-json.ts';
import type { Board } from '../../tournament/board.ts';
import type { Outcome } from '../../tournament/change.ts';
import { needBoard } from '../../tournament/editing.ts';
import { recordResult, recordYear, resultVersion } from '../../tournament/results/record.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { inEnglish } from '../../words/languages.ts';
import { publicPath } from '../http/paths.ts';
import { json, type Reply } from '../http/reply.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { publicTournaments, tournamentLines } from '../presenters/tournaments.ts';

export interface Endpoint extends Route {
  readonly summary: string;
  readonly gives: z.ZodType;
  readonly takes?: z.ZodType;
}

const TOURNAMENT = '/api/v1/tournaments/:slug';
const BOARD = `${TOURNAMENT}/boards/:name`;

export const ENDPOINTS: readonly Endpoint[] = [
  reading(
    '/api/v1/tournaments',
    'The tournaments on this server',
    tournamentListSchema,
    async ({ services }) => ({
      tournaments: tournamentLines(await publicTournaments(services)).map(({ slug, name }) => ({
        slug,
        name,
      })),
    }),
  ),
  reading(TOURNAMENT, 'A tournament’s players and rounds', tournamentSchema, ({ view }) =>
    tournamentJson(view),
  ),
  reading(
    `${TOURNAMENT}/standings`,
    'The standings, as far as they are public',
    standingsSchema,
    ({ view }) => formatStandings(view),
  ),
  reading(
    `${TOURNAMENT}/results`,
    'The whole event in the shape of DipTV’s tournament document, as far as it is public',
    resultsSchema,
    ({ view, services }) => resultsJson(view, (services.publicUrl ?? '') + publicPath(view.tournament)),
  ),
  reading(`${TOURNAMENT}/rounds/:round`, 'A round and its public boards', roundSchema, ({ view, round }) =>
    roundJson(view, round),
  ),
  reading(BOARD, 'A board', boardSchema, (visit) => boardJson(visit.view, visit.placed)),
  posting(
    `${BOARD}/counts`,
    'Set one year’s counts. A repeat changes nothing',
    postedCountsSchema,
    (tournament, board, { year, centres }) =>
      recordYear(tournament, { board: board.id, year, counts: centres }),
  ),
  posting(
    `${BOARD}/result`,
    'Set the whole result. A repeat changes nothing',
    postedResultSchema,
    (tournament, board, posted) =>
      recordResult(tournament, {
        board: board.id,
        result: parseResult(posted),
        version: posted.version ?? resultVersion(board),
      }),
  ),
];

function reading<T>(
  path: string,
  summary: string,
  gives: z.ZodType<T>,
  read: (visit: PublicVisit) => T | Promise<T>,
): Endpoint {
  return {
    method: 'get',
    path,
    access: 'public',
    cached: true,
    summary,
    gives,
    handle: async (visit: PublicVisit) => json(await read(visit)),
  };
}

function posting<T>(
  path: string,
  summary: string,
  takes: z.ZodType<T>,
  record: (tournament: Tournament, board: Board, posted: T) => Outcome,
): Endpoint {
  async function handle(visit: PublicVisit): Promise<Reply> {
    const { board } = visit.placed;
    const body = parseJson(String(visit.request.body ?? ''));
    const posted: Checked<T> = body.ok ? conform(takes, body.value) : body;
    const stored = posted.ok
      ? await visit.run((tournament) => {
          const placed = needBoard(tournament, board.id);
          return placed.ok ? record(tournament, placed.value.board, posted.value) : placed;
        })
      : posted;
    if (stored.ok)
      return json({
        changed: stored.value.revision !== null,
        warnings: stored.warnings.map(({ message }) => inEnglish(message)),
      });
    const { message, code, field } = stored.problem;
    return json({ error: inEnglish(message), code, field }, code === 'stale' ? 409 : 422);
  }
  return { method: 'post', path, access: 'api-token', summary, takes, gives: receiptSchema, handle };
}
