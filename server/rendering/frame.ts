import type { Link } from '../../db/links.ts';
import { findTopBoard } from '../../tournament/lookup.ts';
import { inboxOf } from '../../tournament/reports/inbox.ts';
import { isReleased } from '../../tournament/round.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { View } from '../../tournament/views/view.ts';
import { directorPath, linkPath, publicPath } from '../http/paths.ts';
import type { Visit } from '../http/visit.ts';

interface MenuItem {
  readonly label: string;
  readonly href: string;
  /** How many things there need the director. */
  readonly waiting?: number;
}

/** What surrounds a page: whose it is, and where else one can go. */
interface Frame {
  readonly brand: string;
  readonly home: string;
  readonly badge: string;
  readonly menu: readonly (MenuItem & { current: boolean })[];
  readonly signedIn: boolean;
  /** Templates start their links with these, as `@site` and `@desk`. */
  readonly paths: { readonly site?: string; readonly desk?: string };
}

export const SITE_FRAME: Frame = {
  brand: 'Topboard',
  home: '/',
  badge: '',
  menu: [],
  signedIn: false,
  paths: {},
};

export const OWN_PAGE = { player: 'Me', table: 'Table', recorder: 'Record' } as const;

export function frameFor(visit: Visit, section: string | undefined): Frame {
  const { role } = visit.caller.audience;
  const signedIn = role === 'director' || role === 'assistant';
  const badge = {
    director: 'Director',
    assistant: 'Assistant',
    public: '',
    player: '',
    table: 'Table',
    recorder: 'Recorder',
  }[role];
  if (!visit.hasTournament) return { ...SITE_FRAME, home: signedIn ? '/director' : '/', badge, signedIn };
  const { tournament } = visit;
  const paths = { site: publicPath(tournament), desk: directorPath(tournament) };
  const items = signedIn ? deskMenu(visit.view) : publicMenu(tournament, visit.caller.link);
  const menu = items.map((item) => ({ ...item, current: item.label === section }));
  return { brand: tournament.name, home: signedIn ? paths.desk : paths.site, badge, menu, signedIn, paths };
}

function publicMenu(tournament: PublicTournament, link: Link | undefined): MenuItem[] {
  const item = (label: string, ...steps: (string | number)[]): MenuItem => ({
    label,
    href: publicPath(tournament, ...steps),
  });
  const latest = tournament.rounds.findLast(isReleased);
  return [
    link ? { label: OWN_PAGE[link.kind], href: linkPath(link) } : item('Home'),
    ...(latest ? [item('Boards', 'rounds', latest.number)] : []),
    item('Standings', 'standings'),
    item('Players', 'players'),
    ...(findTopBoard(tournament) ? [item('Final', 'top-board')] : []),
  ];
}

function deskMenu({ tournament, isDirector }: View): MenuItem[] {
  const item = (label: string, ...steps: string[]): MenuItem => ({
    label,
    href: directorPath(tournament, ...steps),
  });
  if (!isDirector) return [item('Rounds', 'rounds')];
  const waiting = inboxOf(tournament).size;
  return [
    item('Today'),
    item('Players', 'players'),
    item('Rounds', 'rounds'),
    item('Standings', 'standings'),
    ...(tournament.rules.topBoard || findTopBoard(tournament) ? [item('Top board', 'top-board')] : []),
    { ...item('Room', waiting > 0 ? 'inbox' : 'room'), waiting },
    item('Print', 'print'),
    item('Files', 'files'),
    item('History', 'history'),
    item('Settings', 'settings'),
  ];
}
