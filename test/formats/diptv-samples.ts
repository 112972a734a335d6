// Invented DipTV documents. Their scores are sums of squares, worked out here and not by the product.

import type { GivenText } from '../../formats/given-file.ts';

export const POWER_NAMES = ['Austria-Hungary', 'England', 'France', 'Germany', 'Italy', 'Russia', 'Turkey'];
export const NAMES = [
  'Ana Unreal',
  'Bo Madeup',
  'Cy Fiction',
  'Di Pretend',
  'Ed Fable',
  'Flo Myth',
  'Zoë Tale',
];
export const FINAL = [0, 8, 12, 0, 5, 2, 7];

export function byName<T>(values: readonly T[]): Record<string, T | undefined> {
  return Object.fromEntries(POWER_NAMES.map((power, index) => [power, values[index]]));
}

export function squares(centres: readonly number[]): number[] {
  const sum = centres.reduce((total, count) => total + count ** 2, 0);
  return centres.map((count) => (100 * count ** 2) / sum);
}

interface BoardParts {
  readonly names?: readonly (string | null)[];
  readonly wdrIds?: readonly (number | null)[];
  readonly centres?: readonly number[];
  readonly scores?: readonly (number | null)[];
  /** The parties to a draw in spring 1909. */
  readonly draw?: readonly string[];
}

/** Whoever has no centres went out in 1905. */
export function board({
  names = NAMES,
  wdrIds = [],
  centres = FINAL,
  scores = squares(centres),
  draw,
}: BoardParts = {}) {
  const seats = centres.map((count, index) => ({
    name: names[index] ?? null,
    location: '',
    wdr_id: wdrIds[index] ?? null,
    score: scores[index] ?? null,
    final_scs: count,
    elimination_year: count === 0 ? 1905 : null,
  }));
  return {
    sandbox: '',
    started: new Date(2031, 2, 8, 9, 30).toISOString(),
    players: byName(seats),
    draw: draw ? { season: 'spring', year: 1909, powers: draw } : null,
  };
}

export type SampleBoard = ReturnType<typeof board>;

/** The same counts, each passed `steps` seats along. */
export function turned(steps: number): SampleBoard {
  return board({ centres: FINAL.map((_, index) => FINAL[(index + steps) % 7] ?? 0) });
}

interface EventParts {
  readonly system?: string;
  /** The factors on a player's results, best first. Any further results are dropped. */
  readonly weights?: readonly number[];
}

/** One board in each round, named R1A, R2A and so on. */
export function event(
  boards: readonly SampleBoard[] = [board()],
  { system = 'Sum of Squares', weights }: EventParts = {},
) {
  const seats = boards.flatMap(({ players }, index) =>
    Object.values(players).flatMap((seat) =>
      seat?.name ? [{ ...seat, name: seat.name, round: index + 1 }] : [],
    ),
  );
  const rows = seats
    .filter(
      (seat, index) =>
        index === seats.findIndex(({ name, wdr_id }) => name === seat.name && wdr_id === seat.wdr_id),
    )
    .map(({ name, wdr_id }) => {
      const results = seats
        .filter((seat) => seat.name === name && seat.wdr_id === wdr_id)
        .map(({ round, score }) => ({ round, score: score ?? 0 }))
        .sort((a, b) => b.score - a.score);
      const weight = (place: number): number => (weights ? (weights[place] ?? 0) : 1);
      return {
        player_name: name,
        player_wdr_id: wdr_id,
        score: results.reduce((sum, { score }, place) => sum + score * weight(place), 0),
        score_breakdown: results.map((result, place) => ({ ...result, dropped: weight(place) === 0 })),
      };
    });
  return {
    name: 'Invented Cup',
    year: 2031,
    rounds: Object.fromEntries(
      boards.map((game, index) => [
        index + 1,
        { scoring_system: system, games: { [`R${index + 1}A`]: game } },
      ]),
    ),
    results: ranked(rows),
  };
}

export type SampleEvent = ReturnType<typeof event>;

export function ranked<Row extends { score: number }>(
  rows: readonly Row[],
): (Row & { ranking: number | null })[] {
  return rows.map((row) => ({
    ...row,
    ranking: 1 + rows.filter(({ score }) => score > row.score + 1e-6).length,
  }));
}

/** The file of round 1's game, which ended after 1906. */
export function game(parts: object = {}, chart: Record<number, readonly (number | null)[]> = {}): object {
  const years = { 1900: [3, 3, 3, 3, 3, 4, 3], 1904: [2, 6, 9, 2, 5, 4, 6], 1906: FINAL, ...chart };
  return {
    round_number: 1,
    is_finished: true,
    is_top_board: false,
    'final-year': 1906,
    draw: null,
    sc_chart: Object.fromEntries(Object.entries(years).map(([year, counts]) => [year, byName(counts)])),
    ...parts,
  };
}

/** Text is given as it is. */
export function files(documents: Record<string, object | string>): GivenText[] {
  return Object.entries(documents).map(([name, json]) => ({
    name,
    text: typeof json === 'string' ? json : JSON.stringify(json),
  }));
}
