import { API_ROUTES } from './api/api.ts';
import { DIRECTOR_ROUTES } from './director/routes.ts';
import { SIGN_IN_ROUTES } from './entrance/sign-in.ts';
import type { Route } from './http/route.ts';
import { PUBLIC_ROUTES } from './public/routes.ts';

/** Every address that the server answers, each with who may use it. */
export const ROUTES: readonly Route[] = [
  ...PUBLIC_ROUTES,
  ...API_ROUTES,
  ...SIGN_IN_ROUTES,
  ...DIRECTOR_ROUTES,
];
