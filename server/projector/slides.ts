// What each kind of screen shows, cut into slides that fit.

import { replay } from '../../adjudicator/game/replay.ts';
import { centreCounts } from '../../adjudicator/position.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { paged } from '../../print/box.ts';
import { boardTitle, callByName, calledSeats, tableTitle } from '../../tournament/board-call.ts';
import { findTopBoard, variantOf } from '../../tournament/lookup.ts';
import { newsOf } from '../../tournament/room/news.ts';
import type { Screen, Show } from '../../tournament/room/screens.ts';
import { isReleased } from '../../tournament/round.ts';
import { say } from '../../words/message.ts';
import { gameSeen } from '../games/shown.ts';
import { publicPath } from '../http/paths.ts';
import type { PublicVisit } from '../http/visit.ts';
import { boardCard } from '../presenters/board.ts';
import { calledRounds, runningClocks } from '../presenters/clock.ts';
import { chipOf } from '../presenters/power.ts';
import { qrOf } from '../presenters/qr.ts';
import { shownSelection } from '../presenters/selection.ts';
import { standingsTable, teamLines } from '../presenters/standings.ts';
import { clocksOf } from '../room/journals.ts';

interface Slide {
  /** A template in `views/templates/projector`. */
  readonly kind: string;
  readonly heading: string;
  readonly data: object;
}

/** As many as can be read from the back of a hall. */
const PER_SLIDE = { names: 20, boards: 3, clocks: 4, headlines: 2, announced: 4 } as const;

type Slides = (visit: PublicVisit, screen: Screen) => Slide[] | Promise<Slide[]>;

function saying(heading: string, text: string): Slide[] {
  return [{ kind: 'saying', heading, data: { text, isLong: text.length > 120 } }];
}

function pagedSlides<T>(
  kind: string,
  heading: string,
  items: readonly T[],
  perSlide: number,
  extra: (page: number) => object = () => ({}),
): Slide[] {
  const pages = paged(items, perSlide);
  return pages.map((shown, page) => ({
    kind,
    heading:
      pages.length > 1
        ? say('{heading} · {page} of {pages}', { heading, page: page + 1, pages: pages.length })
        : heading,
    data: { items: shown, ...extra(page) },
  }));
}

const boardCall: Slides = ({ tournament }) => {
  const round = tournament.rounds.findLast(isReleased);
  if (!round) return saying(say('Board call'), say('The boards are not out yet.'));
  const seats = callByName(tournament, round).map(({ name, board, power }) => ({
    name,
    chip: chipOf(variantOf(tournament, board), power),
    figure: tableTitle(board) || board.name,
  }));
  return pagedSlides(
    'names',
    say('Round {round} board call', { round: round.number }),
    seats,
    PER_SLIDE.names,
  );
};

const standings: Slides = ({ view, tournament }) => {
  if (!view.standings) return saying(say('Standings'), say('Hidden until the ceremony.'));
  const lines = (rows: readonly { rank: string; name: string; total: string }[]): object[] =>
    rows.map(({ rank, name, total }) => ({ rank, name, figure: total }));
  const teams = teamLines(tournament, view.standings);
  return [
    ...pagedSlides(
      'names',
      view.standings.provisional ? say('Standings so far') : say('Standings'),
      lines(standingsTable(view, view.standings).rows),
      PER_SLIDE.names,
    ),
    ...(teams.length > 0 ? pagedSlides('names', say('Teams'), lines(teams), PER_SLIDE.names) : []),
  ];
};

const boards: Slides = ({ view, tournament }) => {
  const inPlay = tournament.rounds.filter((round) => round.state === 'released');
  const rounds = inPlay.length > 0 ? inPlay : tournament.rounds.filter(isReleased).slice(-1);
  const cards = rounds.flatMap((round) => round.boards.map((board) => boardCard(view, { round, board })));
  if (cards.length === 0) return saying(say('Boards'), say('The boards are not out yet.'));
  // Four boards look better as two and two than as three and one.
  const perSlide = Math.ceil(cards.length / Math.ceil(cards.length / PER_SLIDE.boards));
  const news = paged(
    newsOf(tournament).filter((headline) => rounds.some(({ number }) => number === headline.round)),
    PER_SLIDE.headlines,
  );
  return pagedSlides(
    'boards',
    say('Round {rounds}', { rounds: rounds.map(({ number }) => number).join(' and ') }),
    cards,
    perSlide,
    (page) => ({ news: news[page % news.length] }),
  );
};

const clock: Slides = async (visit) => {
  const { tournament, services } = visit;
  const clocks = runningClocks(tournament, await clocksOf(visit), services.now());
  if (clocks.length === 0)
    return saying(
      say('Clock'),
      calledRounds(tournament) ? say('The last completed fall counts.') : say('No clock is running.'),
    );
  return pagedSlides(
    'clocks',
    clocks.length === 1 ? (clocks[0]?.title ?? '') : say('Clocks'),
    clocks,
    PER_SLIDE.clocks,
    () => ({ several: clocks.length > 1 }),
  );
};

const topBoard: Slides = ({ view, tournament }) => {
  const placed = findTopBoard(tournament);
  if (!placed) return saying(say('The top board'), say('The finalists are not confirmed yet.'));
  return [
    {
      kind: 'top-board',
      heading: say('The top board'),
      data: { ...shownSelection(tournament, placed.board), status: boardCard(view, placed).status },
    },
  ];
};

/** The top board if it is recorded; else each recorded board of the latest round in turn. */
const map: Slides = async (visit) => {
  const { tournament } = visit;
  const boards = tournament.rounds.findLast(isReleased)?.boards ?? [];
  const games = await Promise.all(
    boards.map(async (board) => ({ board, record: await gameSeen(visit, board) })),
  );
  const recorded = games.filter(({ record }) => record.length > 0);
  const final = recorded.filter(({ board }) => board.top);
  if (recorded.length === 0) return saying(say('Map'), say('No recorded game can be shown yet.'));
  return (final.length > 0 ? final : recorded).map(({ board, record }) => {
    const { reports, current } = replay(record);
    const last = current.isSetByHand ? undefined : reports.at(-1);
    const counts = centreCounts(current.position);
    const seats = calledSeats(tournament, board).map(({ power, name }) => ({
      chip: chipOf(STANDARD, power),
      name,
      centres: counts[power ?? ''],
    }));
    const scene = last ? sceneOf(last) : sceneOfPosition(current.position);
    return {
      kind: 'map',
      heading: `${boardTitle(board)} · ${(last ?? current).label}`,
      data: { map: drawMap(scene), seats },
    };
  });
};

const ceremony: Slides = ({ view: { announced } }) => {
  const [latest, ...earlier] = announced.toReversed();
  if (!latest) return saying(say('Awards'), say('The ceremony is about to begin.'));
  return [
    {
      kind: 'ceremony',
      heading: say('Awards'),
      data: { latest, isCrowded: latest.names.length > 2, earlier: earlier.slice(0, PER_SLIDE.announced) },
    },
  ];
};

const connect: Slides = ({ services, tournament }) => {
  if (!services.address.reachesPhones())
    return saying(say('Follow it on your phone'), say('Phones cannot connect yet.'));
  const address = services.address.current();
  return [
    {
      kind: 'connect',
      heading: say('Follow it on your phone'),
      data: { address: address.replace('http://', ''), qr: qrOf(address + publicPath(tournament)) },
    },
  ];
};

export const SLIDES: Readonly<Record<Show, Slides>> = {
  'board-call': boardCall,
  clock,
  standings,
  boards,
  announcement: (_, screen) => saying(say('Announcement'), screen.announcement),
  'top-board': topBoard,
  ceremony,
  map,
  connect,
  rotation: async (visit, screen) =>
    (await Promise.all(screen.rotation.map((show) => SLIDES[show](visit, screen)))).flat(),
};
