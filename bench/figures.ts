export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly note?: string;
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function isMet({ value, atMost = Number.POSITIVE_INFINITY, atLeast = 0 }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

export function formatFigure(figure: Figure): string {
  const { what, value, unit, atMost, atLeast, note = '' } = figure;
  const target =
    atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const shown = value >= 100 ? Math.round(value) : Number(value.toPrecision(2));
  const verdict = target && (isMet(figure) ? 'met' : 'MISSED');
  return `${what.padEnd(58)} ${`${shown} ${unit}`.padEnd(16)} ${target.padEnd(14)} ${verdict.padEnd(6)} ${note}`.trimEnd();
}
