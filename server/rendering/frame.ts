import type { Link } from '../../db/links.ts';
import { findTopBoard } from '../../tournament/lookup.ts';
import { inboxOf } from '../../tournament/reports/inbox.ts';
import { isReleased } from '../../tournament/round.ts';
import { hasEventPage } from '../../tournament/setup/event-page.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { Audience } from '../../tournament/views/audience.ts';
import type { View } from '../../tournament/views/view.ts';
import { type Message, say, sayAs } from '../../words/message.ts';
import { directorPath, linkPath, publicPath } from '../http/paths.ts';
import type { Visit } from '../http/visit.ts';
import { VERSION } from '../installation.ts';
import { helpFor } from '../manual/sections.ts';

const SECTIONS = {
  home: say('Home'),
  player: say('Me'),
  table: sayAs('the page of one’s own table', 'Table'),
  recorder: sayAs('the page where a game is recorded', 'Record'),
  boards: say('Boards'),
  final: say('Final'),
  today: say('Today'),
  players: say('Players'),
  rounds: say('Rounds'),
  standings: say('Standings'),
  cut: sayAs('in the menu', 'Cut'),
  'top-board': say('Top board'),
  room: say('Room'),
  organising: say('Organise'),
  print: say('Print'),
  files: say('Files'),
  history: say('History'),
  settings: say('Settings'),
} as const;

export type Section = keyof typeof SECTIONS;

const BADGES: Readonly<Record<Audience['role'], Message | null>> = {
  director: say('Director'),
  assistant: say('Assistant'),
  public: null,
  player: null,
  table: say('Table'),
  recorder: say('Recorder'),
};

interface MenuItem {
  readonly section: Section;
  readonly href: string;
  /** How many things there need the director. */
  readonly waiting?: number;
}

/** What surrounds a page: whose it is, and where else one can go. */
export interface Frame {
  readonly brand: string;
  readonly home: string;
  readonly badge: Message | null;
  readonly menu: readonly (MenuItem & { readonly label: Message; readonly current: boolean })[];
  /** The manual's section for this page, for those who run the event. */
  readonly help: string | null;
  readonly version: string;
  readonly signedIn: boolean;
  readonly isDirector: boolean;
  readonly paths: { readonly site: string; readonly desk: string };
}

export const SITE_FRAME: Frame = {
  brand: 'Topboard',
  home: '/',
  badge: null,
  menu: [],
  help: null,
  version: VERSION,
  signedIn: false,
  isDirector: false,
  paths: { site: '', desk: '' },
};

export function frameFor(visit: Visit, section: Section | undefined): Frame {
  const { role } = visit.caller.audience;
  const isDirector = role === 'director';
  const signedIn = isDirector || role === 'assistant';
  const help = signedIn ? helpFor(visit.request.route.path) : null;
  const whose = { badge: BADGES[role], help, version: VERSION, signedIn, isDirector };
  if (!visit.hasTournament) return { ...SITE_FRAME, ...whose, home: signedIn ? '/director' : '/' };

  const { tournament } = visit;
  const paths = { site: publicPath(tournament), desk: directorPath(tournament) };
  const items = signedIn ? deskMenu(visit.view, section) : publicMenu(tournament, visit.caller.link);
  const menu = items.map((item) => ({
    ...item,
    label: SECTIONS[item.section],
    current: item.section === section,
  }));
  return { ...whose, brand: tournament.name, home: signedIn ? paths.desk : paths.site, menu, paths };
}

function publicMenu(tournament: PublicTournament, link: Link | undefined): MenuItem[] {
  const item = (section: Section, ...steps: (string | number)[]): MenuItem => ({
    section,
    href: publicPath(tournament, ...steps),
  });
  const latest = tournament.rounds.findLast(isReleased);
  return [
    link ? { section: link.kind, href: linkPath(link) } : item('home'),
    ...(latest ? [item('boards', 'rounds', latest.number)] : []),
    item('standings', 'standings'),
    item('players', 'players'),
    ...(findTopBoard(tournament) ? [item('final', 'top-board')] : []),
  ];
}

function deskMenu({ tournament, isDirector }: View, current: Section | undefined): MenuItem[] {
  const item = (section: Section, step: string = section): MenuItem => ({
    section,
    href: directorPath(tournament, step),
  });
  if (!isDirector) return [item('rounds')];
  const waiting = inboxOf(tournament).size;
  return [
    { section: 'today', href: directorPath(tournament) },
    // A club night has no use for it.
    ...(current === 'organising' || hasEventPage(tournament) ? [item('organising', 'sign-up')] : []),
    item('players'),
    item('rounds'),
    item('standings'),
    ...(tournament.rules.cut ? [item('cut')] : []),
    ...(tournament.rules.topBoard || findTopBoard(tournament) ? [item('top-board')] : []),
    { ...item('room', waiting > 0 ? 'inbox' : 'room'), waiting },
    item('print'),
    item('files'),
    item('history'),
    item('settings'),
  ];
}
