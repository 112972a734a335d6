import type { Route } from '../http/route.ts';
import { LINKING_ROUTES } from './linking.ts';
import { SERIES_ROUTES } from './series.ts';
import { TABLE_ROUTES } from './tables.ts';

export const CLUB_ROUTES: readonly Route[] = [...TABLE_ROUTES, ...SERIES_ROUTES, ...LINKING_ROUTES];
