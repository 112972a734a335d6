/**
 * Moves positions as little as possible to leave `gap` between them, keeping their order. They stay from
 * `least` to `most` if there is room, and else run over `most`.
 */
export function spread(wanted: readonly number[], gap: number, least: number, most: number): number[] {
  const sorted = wanted
    .map((position, index) => ({ position, index }))
    .sort((a, b) => a.position - b.position);
  const firstOf = (run: typeof sorted): number => {
    const middle = run.reduce((total, { position }) => total + position, 0) / run.length;
    const length = (run.length - 1) * gap;
    return Math.max(Math.min(middle - length / 2, most - length), least);
  };
  const runs: (typeof sorted)[] = [];
  for (const item of sorted) {
    let run = [item];
    for (
      let last = runs.at(-1);
      last && firstOf(last) + last.length * gap > firstOf(run);
      last = runs.at(-1)
    ) {
      run = [...last, ...run];
      runs.pop();
    }
    runs.push(run);
  }
  const placed = [...wanted];
  for (const run of runs) {
    for (const [place, { index }] of run.entries()) placed[index] = firstOf(run) + place * gap;
  }
  return placed;
}
