import type { Route } from '../http/route.ts';
import { SIGN_UP_DESK_ROUTES } from './desk.ts';
import { EVENT_PAGE_ROUTES } from './event-page.ts';
import { FEE_ROUTES } from './fees.ts';
import { OWN_ENTRY_ROUTES } from './own-entry.ts';
import { PUBLIC_SIGN_UP_ROUTES } from './public-form.ts';

export const SIGN_UP_ROUTES: readonly Route[] = [
  ...PUBLIC_SIGN_UP_ROUTES,
  ...OWN_ENTRY_ROUTES,
  ...EVENT_PAGE_ROUTES,
  ...SIGN_UP_DESK_ROUTES,
  ...FEE_ROUTES,
];
