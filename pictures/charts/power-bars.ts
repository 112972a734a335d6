import type { PowerResults } from '../../tournament/standings/by-power.ts';
import { columnFormat } from '../../tournament/standings/figures.ts';
import { allOf, named, say } from '../../words/message.ts';
import { type Child, element, picture } from '../svg.ts';
import { BOLD, CHART_WIDTH, type ChartOptions, FAINT, inkFor, label, shortened, textWidth } from './ink.ts';
import { emptyChart, scale } from './plot.ts';

const TITLES = {
  meanScore: say('Average score'),
  meanCentres: say('Average centres'),
  tops: say('Board tops'),
  wins: say('Wins'),
  eliminations: say('Eliminations'),
} as const;

interface PowerBarOptions extends ChartOptions {
  /** By default the average score. */
  readonly measure?: keyof typeof TITLES;
}

const HEADING = 22;
const ROW = 24;
const BAR = 14;
const NAME_WIDTH = 104;

/** One bar for each power, the longest first. */
export function powerBars(results: readonly PowerResults[], options: PowerBarOptions): string {
  const { render, measure = 'meanScore' } = options;
  const ink = inkFor(options);
  if (results.every(({ games }) => games === 0)) return emptyChart(ink, render(say('No games yet')));

  const largest = Math.max(...results.map((power) => Math.abs(power[measure])));
  const rounded = (value: number): number => Number(value.toFixed(decimalsFor(largest)));
  const format = columnFormat(results.map((power) => rounded(power[measure])));
  const bars = results
    .map(({ side, [measure]: value }) => ({
      colour: side.colour,
      name: render(named(side.name)),
      value,
      text: render(format(rounded(value))),
    }))
    .sort((a, b) => b.value - a.value);
  const left = Math.min(Math.max(...bars.map(({ name }) => textWidth(name))), NAME_WIDTH) + 10;
  const right = CHART_WIDTH - Math.max(...bars.map(({ text }) => textWidth(text))) - 10;
  const values = bars.map(({ value }) => value);
  const x = scale(Math.min(...values, 0), largest === 0 ? 1 : Math.max(...values, 0), left, right);
  const height = HEADING + bars.length * ROW;
  const rows = bars.map(({ colour, name, value, text }, index): Child => {
    const y = HEADING + (index + 0.5) * ROW;
    const [start, end] = [Math.min(x(0), x(value)), Math.max(x(0), x(value))];
    const fill = ink.colour(colour, 1);
    return [
      label(ink, left - 8, y, { 'text-anchor': 'end' }, shortened(name, NAME_WIDTH)),
      value !== 0 &&
        element('rect', { x: start, y: y - BAR / 2, width: end - start, height: BAR, rx: 1.5, fill }),
      label(ink, end + 6, y, BOLD, text),
    ];
  });
  const axis = { stroke: ink.plain, 'stroke-width': 0.7, 'stroke-opacity': 0.5 };
  const figures = allOf(bars.map(({ name, text }) => `${name} ${text}`));
  return picture(
    {
      width: CHART_WIDTH,
      height: height + 2,
      label: render(say('{measure}, by power: {figures}.', { measure: TITLES[measure], figures })),
    },
    label(ink, left, 10, FAINT, render(TITLES[measure])),
    rows,
    element('line', { x1: x(0), x2: x(0), y1: HEADING, y2: height, ...axis }),
  );
}

function decimalsFor(largest: number): number {
  if (largest >= 1000) return 0;
  return largest >= 2 ? 1 : 2;
}
