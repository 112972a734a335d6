import type { Route } from '../http/route.ts';
import { OUTBOX_ROUTES } from './outbox-page.ts';
import { MAILING_ROUTES } from './settings.ts';
import { STOPPING_ROUTES } from './stopping.ts';

export const MESSAGE_ROUTES: readonly Route[] = [...MAILING_ROUTES, ...OUTBOX_ROUTES, ...STOPPING_ROUTES];
