import type { RankSeries } from '../../tournament/standings/history.ts';
import { allOf, decimal, type Message, ordinal, say, sayAs, sentences } from '../../words/message.ts';
import { type Child, picture } from '../svg.ts';
import { BOLD, CHART_WIDTH, type ChartOptions, inkFor, label, shortened, textWidth } from './ink.ts';
import { penFor } from './pens.ts';
import {
  emptyChart,
  footAxis,
  LABEL_GAP,
  LABEL_INSET,
  type Plot,
  scale,
  sideAxis,
  type Tick,
  type Trace,
  traces,
} from './plot.ts';

type RankLine = Pick<RankSeries, 'name' | 'ranks'>;

const COLOURS = ['#3a6fc4', '#c8552f', '#2f9160', '#a063b8', '#b98d1b', '#2a9bb0', '#c9568a', '#7c8088'];
const NAME_WIDTH = 92;
const EVERY_RANK_UP_TO = 10;
const ROUND_RANKS = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000];

/** Draws every series that it is given; up to eight or so stay easy to follow. */
export function rankChart(all: readonly RankLine[], options: ChartOptions): string {
  const { render } = options;
  const ink = inkFor(options);
  const series = all.filter(({ ranks }) => ranks.length > 0);
  if (series.length === 0) return emptyChart(ink, render(say('No ranks yet')));
  const ranks = series.flatMap((one) => one.ranks);
  const rounds = [...new Set(ranks.map(({ round }) => round))].sort((a, b) => a - b);
  const worst = footOfScale(Math.max(...ranks.map(({ rank }) => rank)));
  const alone = series.length === 1;
  const rankWidth = Math.max(...series.map((one) => textWidth(render(lastRank(one, alone))))) + 5;
  const nameWidth = alone ? 0 : Math.min(Math.max(...series.map(({ name }) => textWidth(name))), NAME_WIDTH);
  const right = CHART_WIDTH - LABEL_INSET - rankWidth - nameWidth;
  const plot = {
    ink,
    left: 32,
    right,
    top: 12,
    bottom: 12 + (alone ? 110 : Math.max(180, series.length * LABEL_GAP)),
  };
  const x = (round: number): number =>
    rounds.length === 1 ? right : scale(0, rounds.length - 1, plot.left, right)(rounds.indexOf(round));
  const y = rankScale(worst, plot);
  const lines = series.map(
    (one, index): Trace => ({
      pen: penFor(index, ink.colour(COLOURS[index % COLOURS.length] ?? '', index)),
      points: one.ranks.map(({ round, rank }) => [x(round), y(rank)]),
      words: (left, middle): Child => [
        label(ink, left, middle, BOLD, render(lastRank(one, alone))),
        !alone && label(ink, left + rankWidth, middle, {}, fittedName(one.name)),
      ],
    }),
  );
  const inFull = (round: number): string => render(say('Round {round}', { round }));
  const hasRoom = rounds.length * textWidth(inFull(10)) <= right - plot.left;
  const roundLabel = (round: number): string =>
    hasRoom ? inFull(round) : render(sayAs('short for a round', 'R{round}', { round }));
  return picture(
    { width: CHART_WIDTH, height: plot.bottom + 28, label: render(inWords(series)) },
    sideAxis(plot, rankTicks(worst, y)),
    footAxis(
      plot,
      plot.bottom + 18,
      rounds.map((round) => ({ at: x(round), text: roundLabel(round) })),
    ),
    traces(plot, lines, 9),
  );
}

function lastRank({ ranks }: RankLine, alone: boolean): Message {
  const rank = ranks.at(-1)?.rank ?? 0;
  return alone ? ordinal(rank) : decimal(rank);
}

/** "Ada Okoro", else "A. Okoro", else as much of that as fits. */
function fittedName(name: string): string {
  const [given = '', ...family] = name.split(' ');
  if (textWidth(name) <= NAME_WIDTH || family.length === 0) return shortened(name, NAME_WIDTH);
  return shortened(`${[...given][0]}. ${family.join(' ')}`, NAME_WIDTH);
}

function footOfScale(worst: number): number {
  if (worst <= EVERY_RANK_UP_TO) return Math.max(worst, 3);
  return ROUND_RANKS.find((rank) => rank >= worst) ?? worst;
}

/** In a large field the scale is logarithmic, or one bad first round would squash the leaders together. */
function rankScale(worst: number, { top, bottom }: Plot): (rank: number) => number {
  if (worst <= EVERY_RANK_UP_TO) return scale(1, worst, top, bottom);
  const height = scale(Math.log(2), Math.log(worst + 1), top, bottom);
  return (rank) => height(Math.log(rank + 1));
}

function rankTicks(worst: number, y: (rank: number) => number): Tick[] {
  const every = Array.from({ length: EVERY_RANK_UP_TO }, (_, index) => index + 1);
  const wanted = worst <= EVERY_RANK_UP_TO ? every : ROUND_RANKS;
  const ticks: Tick[] = [];
  for (const rank of wanted.filter((each) => each <= worst)) {
    const above = ticks.at(-1);
    if (!above || y(rank) - above.at >= LABEL_GAP) ticks.push({ at: y(rank), text: String(rank) });
  }
  return ticks;
}

function inWords(series: readonly RankLine[]): Message {
  const players = series.map(({ name, ranks }) =>
    say('{player}: {ranks}.', { player: name, ranks: allOf(ranks.map(({ rank }) => ordinal(rank))) }),
  );
  return sentences(say('Rank after each round.'), ...players);
}
