import { accept, type Checked } from '../diplomacy/problem.ts';
import { say } from '../words/message.ts';
import type { Tournament } from './tournament.ts';
import { variantFaults } from './validity/boards.ts';
import { detailFaults } from './validity/details.ts';
import { bulletinFaults, eventPageFaults } from './validity/event-page.ts';
import { type Faults, firstRefusal, within } from './validity/faults.ts';
import { ownVariantListFaults } from './validity/own-variants.ts';
import { rosterFaults } from './validity/players.ts';
import { roomFaults } from './validity/room.ts';
import { scheduleFaults } from './validity/rounds.ts';
import { rulesFaults } from './validity/rules.ts';
import { scoringFaults } from './validity/scoring.ts';
import { seatingFaults } from './validity/seating.ts';
import { feeFaults, termsFaults } from './validity/sign-up.ts';
import { madeCutFaults } from './validity/stages.ts';
import { teamListFaults } from './validity/teams.ts';

const validTournaments = new WeakSet<Tournament>();

/**
 * Everything that the rest of the code may assume. It runs after every command, undo and import, so a
 * board or player that is the same object as before is only checked for what it refers to.
 */
export function checkTournament(tournament: Tournament): Checked<Tournament> {
  if (validTournaments.has(tournament)) return accept(tournament);
  const refusal = firstRefusal(tournamentFaults(tournament));
  if (refusal) return refusal;
  validTournaments.add(tournament);
  return accept(tournament);
}

function* tournamentFaults(tournament: Tournament): Faults {
  yield* detailFaults(tournament);
  yield* eventPageFaults(tournament);
  yield* within(say('Sign-up'), 'signUp', termsFaults(tournament.signUp));
  yield* within(say('Fees'), 'fees', feeFaults(tournament.fees));
  yield* within(say('Announcements'), 'bulletins', bulletinFaults(tournament.bulletins));
  yield* ownVariantListFaults(tournament);
  yield* variantFaults(tournament, tournament.variant);
  yield* within(say('Rules'), 'rules', rulesFaults(tournament, tournament.rules));
  yield* rosterFaults(tournament);
  yield* scheduleFaults(tournament);
  yield* seatingFaults(tournament);
  yield* madeCutFaults(tournament);
  yield* teamListFaults(tournament);
  yield* scoringFaults(tournament);
  yield* roomFaults(tournament);
}
