import { type Message, named, say, sentences } from '../words/message.ts';
import { type Problem, problem } from './problem.ts';
import type { Counts } from './result.ts';
import { type Power, powerName, powersOf, type Variant } from './variant.ts';

/** What the variant or the counts rule out. Whether the winners exist and survive is checked elsewhere. */
export function* winFaults(powers: readonly Power[], counts: Counts, variant: Variant): Generator<Problem> {
  const most = variant.confirmedWin?.mostWinners ?? (variant.rotation ? 1 : 0);
  if (most === 0) {
    const message = say(
      '{variant} has no wins for the director to confirm. Record a solo, a concession or a draw.',
      { variant: named(variant.name) },
    );
    yield problem('no-confirmed-wins', 'ending', message);
  }
  if (powers.length === 0) yield problem('no-winner', 'ending', say('A win needs a winner. Name who won.'));
  if (powers.length > most) {
    const message = say(
      '{variant} has at most {winners, plural, one {# winner} other {# winners}}. Name fewer, or record a draw.',
      { variant: named(variant.name), winners: most },
    );
    yield problem('too-many-winners', 'ending', message);
  }
  const shortfall = powers.length === 1 ? shortfalls(powers, counts, variant)[0] : undefined;
  if (shortfall) {
    yield problem(
      'win-short',
      'ending',
      sentences(shortfall, say('Correct the counts, or record a concession.')),
    );
  }
}

/** The terms of a joint win, or of one side's own, lie on the map, where the counts cannot follow. */
export function* winWarnings(powers: readonly Power[], counts: Counts, variant: Variant): Generator<Problem> {
  for (const shortfall of shortfalls(powers, counts, variant)) {
    yield problem(
      'win-doubtful',
      'ending',
      sentences(shortfall, say('Look at the board, and check the joint win.')),
    );
  }
  const [winner, partner] = powers;
  const rule = variant.confirmedWin;
  if (winner && !partner && rule?.alone && !rule.alone.includes(winner)) {
    const message = say('{power} has no special way to win alone. {conditions} Check the ending.', {
      power: powerName(variant, winner),
      conditions: rule.conditions,
    });
    yield problem('win-doubtful', 'ending', message);
  }
}

function shortfalls(powers: readonly Power[], counts: Counts, variant: Variant): Message[] {
  const least = variant.confirmedWin?.leastCentres ?? null;
  if (least === null) return [];
  const losers = powersOf(variant).filter((power) => !powers.includes(power));
  return powers.flatMap((power) => {
    const centres = counts[power] ?? 0;
    const holding = { power: powerName(variant, power), centres };
    if (centres < least)
      return say(
        '{power} has {centres, plural, one {# centre} other {# centres}}, and needs {least} to win alone.',
        { ...holding, least },
      );
    const rival = losers.find((loser) => (counts[loser] ?? 0) >= centres);
    if (!rival) return [];
    return say(
      '{power} has {centres, plural, one {# centre} other {# centres}}, and {rival} has at least as many.',
      { ...holding, rival: powerName(variant, rival) },
    );
  });
}
