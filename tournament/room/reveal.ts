// The director's steps through the ceremony. Each names the step that they saw, so a double tap or a change reveals no other.

import { refuse } from '../../diplomacy/problem.ts';
import { say, sentences } from '../../words/message.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import { stillToPlay } from '../standings/champions.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { Step } from './announcements.ts';
import { programmeOf } from './announcements.ts';

export function stepsVersion(steps: readonly Step[]): string {
  return versionOf(steps.map(({ keys }) => keys));
}

interface Reveal {
  /** The `stepsVersion` of the coming steps, up to the last one to reveal. */
  readonly steps: string;
  /** The director knows that games remain to be played. */
  readonly isEarly?: boolean;
}

export function reveal(tournament: Tournament, { steps, isEarly }: Reveal): Outcome {
  const { past, coming } = programmeOf(tournament);
  const count = coming.findIndex((_, last) => stepsVersion(coming.slice(0, last + 1)) === steps) + 1;
  if (count === 0) {
    const isRepeat = past.some((_, first) => stepsVersion(past.slice(first)) === steps);
    return isRepeat
      ? unchanged('reveal-next', tournament)
      : staleRefusal(say('what comes next in the ceremony'));
  }
  const [unplayed] = stillToPlay(tournament);
  if (past.length === 0 && unplayed && !isEarly)
    return refuse(
      'unplayed',
      'early',
      sentences(unplayed, say('To start the ceremony anyway, tick the box.')),
    );
  const [from, to] = [past.length + 1, past.length + count];
  const summary =
    count === 1
      ? say('Revealed step {step} of the awards ceremony', { step: to })
      : say('Revealed steps {from} to {to} of the awards ceremony', { from, to });
  return changed('reveal-next', summary, withRevealed(tournament, [...past, ...coming.slice(0, count)]));
}

/** `step` is the `stepsVersion` of the last one revealed. */
export function revealBack(tournament: Tournament, { step }: { readonly step: string }): Outcome {
  const { past } = programmeOf(tournament);
  const last = past.at(-1);
  if (!last || stepsVersion([last]) !== step) return unchanged('reveal-back', tournament);
  return changed(
    'reveal-back',
    say('Hid step {step} of the awards ceremony again', { step: past.length }),
    withRevealed(tournament, past.slice(0, -1)),
  );
}

/** For a file that says only how many steps were revealed. */
export function withStepsNamed(tournament: Tournament): Tournament {
  const { revealed, announced } = tournament;
  return revealed > 0 && announced.length === 0
    ? { ...withRevealed(tournament, programmeOf(tournament).past), revealed }
    : tournament;
}

function withRevealed(tournament: Tournament, steps: readonly Step[]): Tournament {
  return { ...tournament, announced: steps.flatMap(({ keys }) => keys), revealed: steps.length };
}
