import { type BoardResult, eliminationYear, lastYear, recordedYears } from '../../diplomacy/result.ts';
import type { Side, Variant } from '../../diplomacy/variant.ts';
import { allOf, decimal, joined, type Message, named, type Render, say, sayAs } from '../../words/message.ts';
import { type Child, picture } from '../svg.ts';
import { BOLD, CHART_WIDTH, type ChartOptions, FAINT, inkFor, label, textWidth } from './ink.ts';
import { type Point, penFor } from './pens.ts';
import {
  emptyChart,
  footAxis,
  LABEL_GAP,
  LABEL_INSET,
  type Plot,
  rule,
  scale,
  sideAxis,
  type Tick,
  type Trace,
  traces,
} from './plot.ts';
import { spread } from './spread.ts';

/** One power's centres by year, as far as its elimination. */
interface Course {
  readonly side: Side;
  readonly counts: readonly Point[];
  readonly centres: number;
  readonly out: number | null;
}

export function centreGraph(result: BoardResult, variant: Variant, options: ChartOptions): string {
  const { render } = options;
  const ink = inkFor(options);
  const last = lastYear(result);
  if (last === null) return emptyChart(ink, render(say('No counts yet')));
  const courses = variant.sides.map((side) => courseOf(side, result, variant));
  const counts = courses.flatMap((course) => course.counts);
  const letterWidth = Math.max(...variant.sides.map(({ letter }) => textWidth(letter))) + 4;
  const eliminated = render(sayAs('eliminated, beside a chart', 'out'));
  const right = CHART_WIDTH - LABEL_INSET - letterWidth - textWidth(eliminated) - 2;
  const plot = { ink, left: 26, right, top: 12, bottom: 12 + Math.max(190, courses.length * LABEL_GAP) };
  const ceiling = ceilingFor(Math.max(...counts.map(([, centres]) => centres)), variant);
  const first = Math.min(...counts.map(([year]) => year));
  const x = first === last ? () => right : scale(first, last, plot.left, right);
  const y = scale(0, ceiling, plot.bottom, plot.top);
  const lines = courses.map(
    ({ side, counts, centres }, index): Trace => ({
      pen: penFor(index, ink.colour(side.colour, index)),
      points: counts.map(([year, held]) => [x(year), y(held)]),
      words: (left, middle) => [
        label(ink, left, middle, BOLD, side.letter),
        label(
          ink,
          left + letterWidth,
          middle,
          centres === 0 ? FAINT : {},
          centres === 0 ? eliminated : String(centres),
        ),
      ],
    }),
  );
  const departures = departureLabels(plot, courses, last, x);
  const foot = plot.bottom + (departures.length > 0 ? 28 : 15);
  return picture(
    { width: CHART_WIDTH, height: foot + 10, label: render(inWords(courses, last)) },
    sideAxis(plot, centreTicks(ceiling, y)),
    rule(plot, plot.bottom, 0.5),
    winningLine(plot, ceiling, variant, y, render),
    footAxis(plot, foot, yearTicks(first, last, variant, x, render)),
    traces(plot, lines, (y(0) - y(1)) * 0.75),
    departures,
  );
}

function startOf({ firstCountYear, firstYear, yearsBetweenCounts }: Variant): number {
  return Math.min(firstCountYear - yearsBetweenCounts, firstYear - 1);
}

function courseOf(side: Side, result: BoardResult, variant: Variant): Course {
  const out = eliminationYear(result, side.id);
  const alive = recordedYears(result).filter((year) => out === null || year < out);
  const counts = alive.map((year): Point => [year, result.centres[year]?.[side.id] ?? 0]);
  if (side.homeCentres !== null) counts.unshift([startOf(variant), side.homeCentres]);
  if (out !== null) counts.push([out, 0]);
  return { side, counts, centres: counts.at(-1)?.[1] ?? 0, out };
}

/** The winning count comes into the picture once someone is within reach of it. */
function ceilingFor(most: number, { winningCount }: Variant): number {
  const isNear = winningCount !== null && most >= winningCount * 0.75;
  return isNear ? Math.max(most, winningCount) : most + 2 - (most % 2);
}

function winningLine(
  plot: Plot,
  ceiling: number,
  { winningCount }: Variant,
  y: (centres: number) => number,
  render: Render,
): Child {
  if (winningCount === null || winningCount > ceiling) return null;
  const height = y(winningCount);
  return [
    rule(plot, height, 0.55, '3 3'),
    label(plot.ink, plot.left + 2, height + 9, FAINT, render(say('{winningCount} to win', { winningCount }))),
  ];
}

function centreTicks(ceiling: number, y: (centres: number) => number): Tick[] {
  const step = [2, 3, 5, 10].find((size) => ceiling / size <= 7) ?? Math.ceil(ceiling / 7);
  return Array.from({ length: Math.floor(ceiling / step) + 1 }, (_, index) => ({
    at: y(index * step),
    text: String(index * step),
  }));
}

function yearTicks(
  first: number,
  last: number,
  variant: Variant,
  x: (year: number) => number,
  render: Render,
): Tick[] {
  const ticks: Tick[] = [];
  for (let year = last; year >= first; year -= variant.yearsBetweenCounts) {
    ticks.unshift({
      at: x(year),
      text: year < variant.firstYear ? render(sayAs('the beginning of a game', 'Start')) : String(year),
    });
  }
  return ticks;
}

/** A line that ends early never reaches its label, so its letter also stands under its end. */
function departureLabels(
  plot: Plot,
  courses: readonly Course[],
  last: number,
  x: (year: number) => number,
): Child[] {
  const gone = courses.flatMap(({ side, out }) => (out !== null && out < last ? [{ side, out }] : []));
  const gap = Math.max(0, ...gone.map(({ side }) => textWidth(side.letter))) + 2;
  const places = spread(
    gone.map(({ out }) => x(out)),
    gap,
    plot.left,
    plot.right,
  );
  return gone.map(({ side }, index) =>
    label(plot.ink, places[index] ?? 0, plot.bottom + 13, { ...BOLD, 'text-anchor': 'middle' }, side.letter),
  );
}

function inWords(courses: readonly Course[], last: number): Message {
  const powers = courses
    .toSorted((a, b) => b.centres - a.centres)
    .map(({ side, centres, out }) =>
      out === null
        ? joined(' ', [named(side.name), decimal(centres)])
        : say('{power} out', { power: named(side.name) }),
    );
  return say('Centres by year. After {year}: {powers}.', { year: last, powers: allOf(powers) });
}
