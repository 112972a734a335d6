// What each kind of screen shows.

import { replay } from '../../adjudicator/game/replay.ts';
import { centreCounts } from '../../adjudicator/position.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { paged } from '../../print/box.ts';
import { asTyped } from '../../print/typed-address.ts';
import { wifiCode } from '../../print/wifi.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { boardTitle, callByName, calledSeats, tableTitle } from '../../tournament/board-call.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { findTopBoard, ordersLanguage, variantOf } from '../../tournament/lookup.ts';
import type { Show } from '../../tournament/room/screens.ts';
import { isReleased } from '../../tournament/round.ts';
import { allOf, joined, say, sayAs, type Words } from '../../words/message.ts';
import { gameSeen } from '../games/shown.ts';
import { publicPath } from '../http/paths.ts';
import { readWifi } from '../laptop/room-wifi.ts';
import { addressesOf } from '../presenters/addresses.ts';
import { shownAnnouncement } from '../presenters/announcement.ts';
import { boardCard } from '../presenters/board.ts';
import { calledRounds, runningClocks } from '../presenters/clock.ts';
import { newsLines } from '../presenters/news.ts';
import { chipOf } from '../presenters/power.ts';
import { qrOf } from '../presenters/qr.ts';
import { shownSelection } from '../presenters/selection.ts';
import { clocksOf } from '../room/journals.ts';
import type { Slides } from './paging.ts';
import { nameSlides, PER_SLIDE, pagedSlides, saying } from './paging.ts';
import { SLIDE } from './slide.ts';
import { raceSlides, rankingSlides, standingsSlides } from './standings-slides.ts';

function whereToGo(board: PublicBoard): Words {
  const title = tableTitle(board);
  if (typeof title !== 'string')
    return sayAs('short, for a narrow column', 'Table {table}', { table: board.table });
  return title || boardCalled(board.name);
}

const boardCall: Slides = ({ tournament }) => {
  const round = tournament.rounds.findLast(isReleased);
  if (!round) return saying(say('Board call'), say('The boards have not been announced yet.'));
  const seats = callByName(tournament, round).map(({ name, board, power }) => ({
    rank: null,
    name,
    chip: chipOf(variantOf(tournament, board), power),
    figure: whereToGo(board),
  }));
  return nameSlides(say('Round {round} board call', { round: round.number }), seats);
};

const boards: Slides = ({ view, tournament }) => {
  const inPlay = tournament.rounds.filter((round) => round.state === 'released');
  const rounds = inPlay.length > 0 ? inPlay : tournament.rounds.filter(isReleased).slice(-1);
  const cards = rounds.flatMap((round) => round.boards.map((board) => boardCard(view, { round, board })));
  if (cards.length === 0) return saying(say('Boards'), say('The boards have not been announced yet.'));
  // Four boards look better as two and two than as three and one.
  const perSlide = Math.ceil(cards.length / Math.ceil(cards.length / PER_SLIDE.boards));
  const news = paged(
    newsLines(tournament).filter((headline) => rounds.some(({ number }) => number === headline.round)),
    PER_SLIDE.headlines,
  );
  return pagedSlides(
    say('{rounds_count, plural, one {Round} other {Rounds}} {rounds}', {
      rounds: allOf(rounds.map(({ number }) => number)),
    }),
    cards,
    perSlide,
    (items, page) => SLIDE.boards({ items, news: news[page % news.length] ?? [] }),
  );
};

const clock: Slides = async (visit) => {
  const { tournament, services } = visit;
  const clocks = runningClocks(tournament, await clocksOf(visit), services.now());
  if (clocks.length === 0)
    return saying(
      say('Clock'),
      calledRounds(tournament) ? say('The result is the last completed fall.') : say('No clock is running.'),
    );
  const several = clocks.length > 1;
  const heading = several ? say('Clocks') : (clocks[0]?.title ?? '');
  const slides = pagedSlides(heading, clocks, PER_SLIDE.clocks, (items) => SLIDE.clocks({ items, several }));
  return slides.map((slide) => ({ ...slide, hides: 'clock' }));
};

const topBoard: Slides = ({ view, tournament }) => {
  const placed = findTopBoard(tournament);
  if (!placed) return saying(say('The top board'), say('The finalists are not confirmed yet.'));
  return [
    {
      hides: 'clock',
      heading: say('The top board'),
      body: SLIDE.selection({
        ...shownSelection(tournament, placed.board),
        status: boardCard(view, placed).status,
      }),
    },
  ];
};

/** The top board if it is recorded; else each recorded board of the latest round in turn. */
const map: Slides = async (visit, _, language) => {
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
      centres: counts[power ?? ''] ?? 0,
    }));
    const scene = last ? sceneOf(last) : sceneOfPosition(current.position);
    return {
      heading: joined(' · ', [boardTitle(board), (last ?? current).label]),
      isMap: true,
      body: SLIDE.map({
        map: drawMap(scene, language.text, { language: ordersLanguage(tournament, board) }),
        seats,
      }),
    };
  });
};

const ceremony: Slides = ({ view: { announced } }) => {
  const [latest, ...earlier] = announced.toReversed().map(shownAnnouncement);
  if (!latest) return saying(say('Awards'), say('The ceremony is about to begin.'));
  return [
    {
      hides: 'everything',
      heading: say('Awards'),
      body: SLIDE.ceremony({
        latest,
        isCrowded: (announced.at(-1)?.names.length ?? 0) > 2,
        earlier: earlier.slice(0, PER_SLIDE.announced),
      }),
    },
  ];
};

const connect: Slides = async (visit) => {
  const { address, hallAddress, unreachable } = addressesOf(visit);
  if (unreachable)
    return saying(say('Follow the tournament on your phone'), say('Phones cannot connect yet.'));
  const wifi = await readWifi(visit.services.store);
  return [
    {
      heading: say('Follow the tournament on your phone'),
      body: SLIDE.connect({
        address: asTyped(address),
        hallAddress: hallAddress && asTyped(hallAddress),
        isOnTheWeb: hallAddress !== null || address.startsWith('https:'),
        qr: qrOf(address + publicPath(visit.tournament)),
        wifi: wifi && { ...wifi, qr: qrOf(wifiCode(wifi)) },
      }),
    },
  ];
};

export const SLIDES: Readonly<Record<Show, Slides>> = {
  'board-call': boardCall,
  clock,
  standings: standingsSlides,
  rankings: rankingSlides,
  race: raceSlides,
  boards,
  announcement: (_, screen) => saying(say('Announcement'), screen.announcement),
  'top-board': topBoard,
  ceremony,
  map,
  connect,
  rotation: async (visit, screen, language) =>
    (await Promise.all(screen.rotation.map((show) => SLIDES[show](visit, screen, language)))).flat(),
};
