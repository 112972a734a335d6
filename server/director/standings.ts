import type { Route } from '../http/route.ts';
import { screen } from '../http/screen.ts';
import { standingsPage } from '../public/standings.ts';

export const STANDINGS_ROUTES: readonly Route[] = screen({
  path: '/director/t/:slug/standings',
  access: 'director',
  page: standingsPage,
});
