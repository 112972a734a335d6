import { z } from 'zod';
import { errorSchema } from '../../formats/api-json.ts';
import { tournamentFileSchema } from '../../formats/tournament-file/schema.ts';
import { json } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import { ENDPOINTS, type Endpoint } from './endpoints.ts';

export const API_ROUTES: readonly Route[] = [
  ...ENDPOINTS,
  get('public', '/api/v1/openapi.json', () => json(openApi())),
  get('public', '/api/v1/tournament-file.schema.json', () =>
    json({ title: 'Topboard tournament file', ...z.toJSONSchema(tournamentFileSchema, { io: 'input' }) }),
  ),
];

function openApi(): object {
  return {
    openapi: '3.1.0',
    info: { title: 'Topboard', version: '1' },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    paths: Object.fromEntries(
      ENDPOINTS.map((endpoint) => [
        endpoint.path.replace(/:(\w+)/g, '{$1}'),
        { [endpoint.method]: operationOf(endpoint) },
      ]),
    ),
  };
}

function operationOf({ path, summary, gives, takes }: Endpoint): object {
  const content = (schema: z.ZodType): object => ({
    'application/json': { schema: z.toJSONSchema(schema, { io: 'input' }) },
  });
  return {
    summary,
    parameters: [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...(takes && { security: [{ token: [] }], requestBody: { required: true, content: content(takes) } }),
    responses: {
      200: { description: 'Done', content: content(gives) },
      default: { description: 'Refused, with the cause and the remedy', content: content(errorSchema) },
    },
  };
}
