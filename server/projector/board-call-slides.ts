// Where everyone sits, on as few slides as can be read.

import type { PublicBoard } from '../../tournament/board.ts';
import { boardTitle, callByName, notPlayingIn, tableTitle } from '../../tournament/board-call.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { isReleased } from '../../tournament/round.ts';
import { joined, listOf, say, sayAs, type Words } from '../../words/message.ts';
import { chipOf } from '../presenters/power.ts';
import { letterRanges } from './letter-ranges.ts';
import { evenly, nameSlides, type Slides, saying } from './paging.ts';
import { SLIDE } from './slide.ts';

/** The most names that one to four columns hold. More columns have smaller type. */
const MOST_NAMES = { inOne: 7, inTwo: 28, inThree: 63, inFour: 112 };

/** More who are not playing than this would squeeze the seats, so they get slides of their own. */
const MOST_IN_FOOT = 14;

export const boardCallSlides: Slides = ({ tournament }) => {
  const round = tournament.rounds.findLast(isReleased);
  if (!round) return saying(say('Board call'), say('The boards have not been announced yet.'));
  const called = callByName(tournament, round);
  const isLarge = called.length > MOST_NAMES.inTwo;
  const seats = called.map(({ name, board, power, powerName }) => ({
    name,
    chip: { ...chipOf(variantOf(tournament, board), power), name: powerName },
    table: whereToGo(board, isLarge),
  }));
  const pages = evenly(seats, Math.max(1, Math.ceil(seats.length / MOST_NAMES.inFour)));
  const across = columnsFor(pages[0]?.length ?? 0);
  const columns = pages.map((page) => evenly(page, across));
  const [pageRanges, columnRanges] = [rangesOf(pages), rangesOf(columns.flat())];

  const notPlaying = notPlayingIn(tournament, round);
  const fitsInFoot = notPlaying.flatMap(({ names }) => names).length <= MOST_IN_FOOT;
  const title = say('Round {round} board call', { round: round.number });
  return [
    ...columns.map((ofPage, page) => ({
      heading: joined(' · ', [title, pages.length > 1 && pageRanges[page]]),
      isCompact: isLarge,
      body: SLIDE.boardCall({
        across,
        columns: ofPage.map((items, column) => ({
          range: isLarge ? (columnRanges[page * across + column] ?? null) : null,
          items,
        })),
        notPlaying: fitsInFoot
          ? notPlaying.map(({ reason, names }) => ({ reason, names: listOf(names) }))
          : [],
      }),
    })),
    ...(fitsInFoot ? [] : notPlaying).flatMap(({ reason, names }) =>
      nameSlides(
        joined(' · ', [say('Round {round}', { round: round.number }), reason]),
        names.map((name) => ({ rank: null, name, figure: '' })),
      ),
    ),
  ];
};

function columnsFor(names: number): number {
  if (names <= MOST_NAMES.inOne) return 1;
  if (names <= MOST_NAMES.inTwo) return 2;
  return names <= MOST_NAMES.inThree ? 3 : 4;
}

function rangesOf(parts: readonly (readonly { readonly name: string }[])[]): string[] {
  return letterRanges(parts.map((seats) => seats.map(({ name }) => name)));
}

/** Under a column's heading, a table's number stands alone. */
function whereToGo(board: PublicBoard, hasHeading: boolean): Words {
  const title = tableTitle(board);
  if (typeof title === 'string') return title || boardTitle(board);
  return hasHeading
    ? board.table
    : sayAs('short, for a narrow column', 'Table {table}', { table: board.table });
}
