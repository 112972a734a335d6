// What each kind of screen shows.

import { asTyped } from '../../print/typed-address.ts';
import { wifiCode } from '../../print/wifi.ts';
import { findTopBoard } from '../../tournament/lookup.ts';
import { shownOn } from '../../tournament/room/calling.ts';
import type { Screen, Show } from '../../tournament/room/screens.ts';
import type { Language } from '../../words/language.ts';
import { say } from '../../words/message.ts';
import { publicPath } from '../http/paths.ts';
import type { PublicVisit } from '../http/visit.ts';
import { readWifi } from '../laptop/room-wifi.ts';
import { addressesOf } from '../presenters/addresses.ts';
import { shownAnnouncement } from '../presenters/announcement.ts';
import { boardCard } from '../presenters/board.ts';
import { calledRounds, runningClocks } from '../presenters/clock.ts';
import { qrOf } from '../presenters/qr.ts';
import { shownSelection } from '../presenters/selection.ts';
import { clocksOf } from '../room/journals.ts';
import { boardCallSlides } from './board-call-slides.ts';
import { boardsSlides } from './boards-slides.ts';
import { mapSlides } from './map-slides.ts';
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
  map: mapSlides,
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
