// The boards in play, with their news.

import { paged } from '../../print/box.ts';
import { isReleased } from '../../tournament/round.ts';
import { allOf, say } from '../../words/message.ts';
import { boardCard } from '../presenters/board.ts';
import { newsLines } from '../presenters/news.ts';
import { PER_SLIDE, pagedSlides, type Slides, saying } from './paging.ts';
import { SLIDE } from './slide.ts';

export const boardsSlides: Slides = ({ view, tournament }) => {
  const inPlay = tournament.rounds.filter((round) => round.state === 'released');
  const rounds = inPlay.length > 0 ? inPlay : tournament.rounds.filter(isReleased).slice(-1);
  const cards = rounds.flatMap((round) => round.boards.map((board) => boardCard(view, { round, board })));
  if (cards.length === 0) return saying(say('Boards'), say('The boards have not been announced yet.'));
  // Large type is kept for as long as it takes only two slides.
  const isCompact = cards.length > 2 * PER_SLIDE.boards;
  const most = isCompact ? PER_SLIDE.compactBoards : PER_SLIDE.boards;
  // Four boards look better as two and two than as three and one.
  const perSlide = Math.ceil(cards.length / Math.ceil(cards.length / most));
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
  ).map((slide) => ({ ...slide, isCompact }));
};
