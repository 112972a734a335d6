import { releaseRound } from '../../tournament/seating/release.ts';
import { seatingVersion } from '../../tournament/seating/round-boards.ts';
import { NO_SIGN_UP } from '../../tournament/sign-up/terms.ts';
import { aBoard, aTournament, ids } from '../builders.ts';

export const mailed = (count: number) => ids(1, count).map((id) => ({ email: `${id}@example.org` }));

/** Seven players with addresses, and their board in a draft. */
export const drafted = (parts = {}) =>
  aTournament({
    players: mailed(7),
    rounds: [{ state: 'draft', boards: [aBoard({ table: '4' })] }, {}],
    ...parts,
  });

export const release = (tournament) =>
  releaseRound(tournament, { round: 1, version: seatingVersion(tournament.rounds[0]) });

export const offering = (terms = {}, parts = {}) =>
  aTournament({ players: 0, rounds: 2, signUp: { ...NO_SIGN_UP, offered: true, ...terms }, ...parts });

export const signUpAt = (visitor, name: string, email: string, more = {}) =>
  visitor.submit('/t/test-open/sign-up', 'sign-up', { name, email, ...more });
