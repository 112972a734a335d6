import type { Link, LinkKind } from '../../db/links.ts';
import type { Board } from '../../tournament/board.ts';

type Step = string | number;

interface Slugged {
  readonly slug: string;
}

function path(...steps: readonly Step[]): string {
  return `/${steps.map(encodeURIComponent).join('/')}`;
}

export function publicPath({ slug }: Slugged, ...steps: readonly Step[]): string {
  return path('t', slug, ...steps);
}

export function directorPath({ slug }: Slugged, ...steps: readonly Step[]): string {
  return path('director', 't', slug, ...steps);
}

export function boardPath(tournament: Slugged, board: Pick<Board, 'name'>): string {
  return publicPath(tournament, 'boards', board.name);
}

export function playerPath(tournament: Slugged, player: string): string {
  return publicPath(tournament, 'players', player);
}

/** Short, so that a QR code stays coarse enough to scan from across a table. */
const LINK_STEPS: Readonly<Record<LinkKind, string>> = { player: 'p', table: 'b', recorder: 'r' };

export function linkPath({ kind, token }: Pick<Link, 'kind' | 'token'>): string {
  return path(LINK_STEPS[kind], token);
}
