import { formatCount } from './names.ts';
import { type Problem, problem } from './problem.ts';
import type { Counts } from './result.ts';
import { type Power, powerName, powersOf, type Variant } from './variant.ts';

/** What the variant or the counts rule out. Whether the winners exist and survive is checked elsewhere. */
export function* winFaults(powers: readonly Power[], counts: Counts, variant: Variant): Generator<Problem> {
  const most = variant.confirmedWin?.mostWinners ?? (variant.rotation ? 1 : 0);
  if (most === 0) {
    const message = `${variant.name} has no wins for the director to confirm. Record a solo, a concession or a draw.`;
    yield problem('no-confirmed-wins', 'ending', message);
  }
  if (powers.length === 0) yield problem('no-winner', 'ending', 'A win needs a winner. Name who won.');
  if (powers.length > most) {
    const message = `${variant.name} has at most ${formatCount(most, 'winner')}. Name fewer, or record a draw.`;
    yield problem('too-many-winners', 'ending', message);
  }
  const shortfall = powers.length === 1 ? shortfalls(powers, counts, variant)[0] : undefined;
  if (shortfall) {
    yield problem('win-short', 'ending', `${shortfall}. Correct the counts, or record a concession.`);
  }
}

/** The terms of a joint win, or of one side's own, lie on the map, where the counts cannot follow. */
export function* winWarnings(powers: readonly Power[], counts: Counts, variant: Variant): Generator<Problem> {
  for (const shortfall of shortfalls(powers, counts, variant)) {
    yield problem('win-doubtful', 'ending', `${shortfall}. Check the joint win against the board.`);
  }
  const [winner, partner] = powers;
  const rule = variant.confirmedWin;
  if (winner && !partner && rule?.alone && !rule.alone.includes(winner)) {
    const message = `${powerName(variant, winner)} has no win of its own. ${rule.conditions} Check the ending.`;
    yield problem('win-doubtful', 'ending', message);
  }
}

function shortfalls(powers: readonly Power[], counts: Counts, variant: Variant): string[] {
  const least = variant.confirmedWin?.leastCentres ?? null;
  if (least === null) return [];
  const losers = powersOf(variant).filter((power) => !powers.includes(power));
  return powers.flatMap((power) => {
    const centres = counts[power] ?? 0;
    const holding = `${powerName(variant, power)} has ${formatCount(centres, 'centre')}`;
    if (centres < least) return `${holding}, and a win alone takes ${least}`;
    const rival = losers.find((loser) => (counts[loser] ?? 0) >= centres);
    return rival ? `${holding}, which is no more than ${powerName(variant, rival)} has` : [];
  });
}
