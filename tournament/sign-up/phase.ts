import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import { formatStart } from '../clock/start-time.ts';
import type { PublicRound } from '../round.ts';
import { isReleased } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';
import type { HasPassed } from './terms.ts';

export type SignUpPhase = 'off' | 'soon' | 'open' | 'closed';

export function signUpPhase(tournament: PublicTournament, hasPassed: HasPassed): SignUpPhase {
  const { offered, opensAt, closesAt } = tournament.signUp;
  if (!offered) return 'off';
  if (tournament.locked || isOver(tournament) || (closesAt !== '' && hasPassed(closesAt))) return 'closed';
  return opensAt === '' || hasPassed(opensAt) ? 'open' : 'soon';
}

export function describePhase({ signUp }: PublicTournament, phase: SignUpPhase): Message {
  switch (phase) {
    case 'off':
      return say('This tournament takes no sign-ups here. Ask the director.');
    case 'soon':
      return say('Sign-up opens on {time}.', { time: formatStart(signUp.opensAt) });
    case 'open':
      return signUp.closesAt
        ? say('Sign-up is open until {time}.', { time: formatStart(signUp.closesAt) })
        : say('Sign-up is open.');
    case 'closed':
      return say('Sign-up has closed. To play, ask the director.');
  }
}

export function hasBegun({ rounds }: PublicTournament): boolean {
  return rounds.some(isReleased);
}

export function isOver({ rounds }: PublicTournament): boolean {
  return rounds.length > 0 && rounds.every(({ state }) => state === 'finished');
}

/** Those that a player may still sign up for, or drop. */
export function plannedRounds({ rounds }: PublicTournament): PublicRound[] {
  return rounds.filter(({ state }) => state === 'planned');
}
