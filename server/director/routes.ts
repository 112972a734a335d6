import type { Route } from '../http/route.ts';
import { BOARD_SETTINGS_ROUTES } from './board-settings.ts';
import { HISTORY_ROUTES } from './history.ts';
import { PLAYER_ROUTES } from './player.ts';
import { PLAYERS_ROUTES } from './players.ts';
import { PRINT_ROUTES } from './print.ts';
import { RESULT_ROUTES } from './result.ts';
import { ROLL_CALL_ROUTES } from './roll-call.ts';
import { ROUND_ROUTES } from './round.ts';
import { ROUNDS_ROUTES } from './rounds.ts';
import { SEATS_ROUTES } from './seats.ts';
import { SETTINGS_ROUTES } from './settings.ts';
import { STANDINGS_ROUTES } from './standings.ts';
import { TODAY_ROUTES } from './today.ts';
import { TOP_BOARD_ROUTES } from './top-board.ts';
import { TOURNAMENTS_ROUTES } from './tournaments.ts';

export const DIRECTOR_ROUTES: readonly Route[] = [
  ...BOARD_SETTINGS_ROUTES,
  ...HISTORY_ROUTES,
  ...PLAYER_ROUTES,
  ...PLAYERS_ROUTES,
  ...PRINT_ROUTES,
  ...RESULT_ROUTES,
  ...ROLL_CALL_ROUTES,
  ...ROUND_ROUTES,
  ...ROUNDS_ROUTES,
  ...SEATS_ROUTES,
  ...SETTINGS_ROUTES,
  ...STANDINGS_ROUTES,
  ...TODAY_ROUTES,
  ...TOP_BOARD_ROUTES,
  ...TOURNAMENTS_ROUTES,
];
