import type { Route } from '../http/route.ts';
import { GAME_IMPORT_ROUTES } from './importing.ts';
import { RECORDER_ROUTES } from './recorder.ts';
import { RULING_ROUTES } from './rulings.ts';
import { SPECTATOR_ROUTES } from './spectators.ts';

export const GAME_ROUTES: readonly Route[] = [
  ...SPECTATOR_ROUTES,
  ...RECORDER_ROUTES,
  ...GAME_IMPORT_ROUTES,
  ...RULING_ROUTES,
];
