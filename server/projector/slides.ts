// What each kind of screen shows.

import { replay } from '../../adjudicator/game/replay.ts';
import { centreCounts } from '../../adjudicator/position.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { drawMap, sceneOf, sceneOfPosition } from '../../pictures/map/map.ts';
import { asTyped } from '../../print/typed-address.ts';
import { wifiCode } from '../../print/wifi.ts';
import { boardTitle, calledSeats } from '../../tournament/board-call.ts';
import { findTopBoard, ordersLanguage } from '../../tournament/lookup.ts';
import { shownOn } from '../../tournament/room/calling.ts';
import type { Screen, Show } from '../../tournament/room/screens.ts';
import { isReleased } from '../../tournament/round.ts';
import type { Language } from '../../words/language.ts';
import { joined, say } from '../../words/message.ts';
import { gameSeen } from '../games/shown.ts';
import { publicPath } from '../http/paths.ts';
import type { PublicVisit } from '../http/visit.ts';
import { readWifi } from '../laptop/room-wifi.ts';
import { addressesOf } from '../presenters/addresses.ts';
import { shownAnnouncement } from '../presenters/announcement.ts';
import { boardCard } from '../presenters/board.ts';
import { calledRounds, runningClocks } from '../presenters/clock.ts';
import { chipOf } from '../presenters/power.ts';
import { qrOf } from '../presenters/qr.ts';
import { shownSelection } from '../presenters/selection.ts';
import { clocksOf } from '../room/journals.ts';
import { boardCallSlides } from './board-call-slides.ts';
import { boardsSlides } from './boards-slides.ts';
import type { Slides } from './paging.ts';
import { PER_SLIDE, pagedSlides, saying } from './paging.ts';
import { SLIDE, type Slide } from './slide.ts';
import { raceSlides, rankingSlides, standingsSlides } from './standings-slides.ts';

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

const SLIDES: Readonly<Record<Exclude<Show, 'rotation'>, Slides>> = {
  'board-call': boardCallSlides,
  clock,
  standings: standingsSlides,
  rankings: rankingSlides,
  race: raceSlides,
  boards: boardsSlides,
  announcement: (_, screen) => saying(say('Announcement'), screen.announcement),
  'top-board': topBoard,
  ceremony,
  map,
  connect,
};

/** Each has a key that outlasts a live update, even where an earlier part of a rotation gains a page. */
export async function slidesOf(
  visit: PublicVisit,
  screen: Screen,
  language: Language,
): Promise<(Slide & { readonly key: string })[]> {
  const show = shownOn(visit.tournament, screen);
  const parts = (show === 'rotation' ? screen.rotation : [show]).filter((part) => part !== 'rotation');
  const slides = parts.map(async (part) =>
    (await SLIDES[part](visit, screen, language)).map((slide, page) => ({
      ...slide,
      key: `${part} ${page}`,
    })),
  );
  return (await Promise.all(slides)).flat();
}
