import type { Route } from '../http/route.ts';
import { PLAYER_LINK_ROUTES } from './player.ts';
import { TABLE_LINK_ROUTES } from './table.ts';

export const PHONE_ROUTES: readonly Route[] = [...PLAYER_LINK_ROUTES, ...TABLE_LINK_ROUTES];
