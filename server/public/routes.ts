import type { Route } from '../http/route.ts';
import { ABOUT_ROUTES } from './about.ts';
import { BOARD_ROUTES } from './boards.ts';
import { CLOCK_ROUTES } from './clock.ts';
import { FRONT_ROUTES } from './front.ts';
import { HOME_ROUTES } from './home.ts';
import { LANGUAGE_ROUTES } from './language.ts';
import { PAPER_ROUTES } from './paper.ts';
import { PLAYER_ROUTES } from './players.ts';
import { REGISTER_ROUTES } from './register.ts';
import { RULES_ROUTES } from './rules.ts';
import { SCORING_ROUTES } from './scoring.ts';

export const PUBLIC_ROUTES: readonly Route[] = [
  ...ABOUT_ROUTES,
  ...BOARD_ROUTES,
  ...CLOCK_ROUTES,
  ...FRONT_ROUTES,
  ...HOME_ROUTES,
  ...LANGUAGE_ROUTES,
  ...PAPER_ROUTES,
  ...PLAYER_ROUTES,
  ...REGISTER_ROUTES,
  ...RULES_ROUTES,
  ...SCORING_ROUTES,
];
