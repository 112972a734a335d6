import { formatStandings } from '../../formats/standings-json.ts';
import { json } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';

export const API_ROUTES: readonly Route[] = [
  {
    ...get('public', '/api/v1/tournaments/:slug/standings', ({ view }) => json(formatStandings(view))),
    cached: true,
  },
];
