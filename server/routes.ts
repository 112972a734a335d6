import { API_ROUTES } from './api/api.ts';
import { DIRECTOR_ROUTES } from './director/routes.ts';
import { CODE_ROUTES } from './entrance/code.ts';
import { SIGN_IN_ROUTES } from './entrance/sign-in.ts';
import { GAME_ROUTES } from './games/routes.ts';
import type { Route } from './http/route.ts';
import { LEAGUE_ROUTES } from './leagues/routes.ts';
import { LIVE_ROUTES } from './live/routes.ts';
import { MANUAL_ROUTES } from './manual/manual.ts';
import { MESSAGE_ROUTES } from './messages/routes.ts';
import { PHONE_ROUTES } from './phones/routes.ts';
import { PROJECTOR_ROUTES } from './projector/projector.ts';
import { PUBLIC_ROUTES } from './public/routes.ts';
import { READINESS_ROUTES } from './readiness/ready.ts';
import { SIGN_UP_ROUTES } from './sign-up/routes.ts';
import { STANDINGS_ROUTES } from './standings/pages.ts';
import { staticSiteRoute } from './static-site/static-site.ts';
import { WEB_HOME_ROUTES } from './web-home/pages/pages.ts';

const PAGES: readonly Route[] = [
  ...PUBLIC_ROUTES,
  ...LIVE_ROUTES,
  ...STANDINGS_ROUTES,
  ...PHONE_ROUTES,
  ...SIGN_UP_ROUTES,
  ...MESSAGE_ROUTES,
  ...GAME_ROUTES,
  ...LEAGUE_ROUTES,
  ...PROJECTOR_ROUTES,
  ...CODE_ROUTES,
  ...API_ROUTES,
  ...SIGN_IN_ROUTES,
  ...DIRECTOR_ROUTES,
  ...READINESS_ROUTES,
  ...MANUAL_ROUTES,
  ...WEB_HOME_ROUTES,
];

/** Every address that the server answers, each with who may use it. */
export const ROUTES: readonly Route[] = [...PAGES, staticSiteRoute(PAGES)];
