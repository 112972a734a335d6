// Sign-up's times, by the server's clock and the event's time zone.

import { instantAt } from '../../formats/zoned-time.ts';
import type { SignUpPhase } from '../../tournament/sign-up/phase.ts';
import { describePhase, signUpPhase } from '../../tournament/sign-up/phase.ts';
import type { HasPassed } from '../../tournament/sign-up/terms.ts';
import { isFull } from '../../tournament/sign-up/waiting-list.ts';
import type { Message } from '../../words/message.ts';
import { say, sentences } from '../../words/message.ts';
import type { PublicVisit, Visit } from '../http/visit.ts';

export function passedFor({ tournament, services }: Visit): HasPassed {
  return (wallClock) => instantAt(wallClock, tournament.timeZone) <= services.now();
}

export function phaseNow(visit: Visit): SignUpPhase {
  return signUpPhase(visit.tournament, passedFor(visit));
}

export interface ShownPhase {
  readonly isOpen: boolean;
  readonly sentence: Message;
  readonly isFull: boolean;
}

export function shownPhase(visit: PublicVisit): ShownPhase {
  const { tournament } = visit;
  const { signUp, crowd } = tournament;
  const phase = phaseNow(visit);
  const isOpen = phase === 'open';
  const full = crowd !== null && isFull(signUp, crowd);
  const room =
    isOpen &&
    crowd &&
    (full
      ? say(
          'It is full, so you would join the waiting list{waiting, plural, =0 {} one {, behind # person} other {, behind # people}}.',
          { waiting: crowd.waiting },
        )
      : say('{left, plural, one {# place is} other {# places are}} left.', {
          left: (signUp.places ?? 0) - crowd.taken,
        }));
  return { isOpen, isFull: full, sentence: sentences(describePhase(tournament, phase), room) };
}
