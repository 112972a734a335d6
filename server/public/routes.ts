import type { Route } from '../http/route.ts';
import { BOARD_ROUTES } from './boards.ts';
import { EVENT_ROUTES } from './events.ts';
import { FRONT_ROUTES } from './front.ts';
import { HOME_ROUTES } from './home.ts';
import { PLAYER_ROUTES } from './players.ts';
import { STANDINGS_ROUTES } from './standings.ts';

export const PUBLIC_ROUTES: readonly Route[] = [
  ...BOARD_ROUTES,
  ...EVENT_ROUTES,
  ...FRONT_ROUTES,
  ...HOME_ROUTES,
  ...PLAYER_ROUTES,
  ...STANDINGS_ROUTES,
];
