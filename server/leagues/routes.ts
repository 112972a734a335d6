import type { Route } from '../http/route.ts';
import { LEAGUE_EDITING_ROUTES } from './leagues.ts';
import { LINKING_ROUTES } from './linking.ts';
import { OUTSIDE_EVENT_ROUTES } from './outside-events.ts';
import { TABLE_ROUTES } from './tables.ts';

export const LEAGUE_ROUTES: readonly Route[] = [
  ...TABLE_ROUTES,
  ...LEAGUE_EDITING_ROUTES,
  ...OUTSIDE_EVENT_ROUTES,
  ...LINKING_ROUTES,
];
