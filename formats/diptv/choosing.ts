/** The first of those with the fewest faults. It stops at one that has none, so list the plainest first. */
export function leastBy<T>(candidates: Iterable<T>, faultsOf: (candidate: T) => number): T | undefined {
  let best: { candidate: T; faults: number } | undefined;
  for (const candidate of candidates) {
    const faults = faultsOf(candidate);
    if (faults === 0) return candidate;
    if (!best || faults < best.faults) best = { candidate, faults };
  }
  return best?.candidate;
}

/** The first, between equals. */
export function commonest<T>(items: readonly T[]): T | undefined {
  return leastBy(new Set(items), (item) => items.filter((other) => other !== item).length);
}
