// What a player may do to their own sign-up, through their link. The messages speak to them.

import { foldName } from '../../diplomacy/names.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { languageName, say } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { needPlayer, staleRefusal, unchanged, withPlayer } from '../editing.ts';
import { findRound, hasEnded } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import { hasPart } from '../roster/references.ts';
import { removePlayer, withdrawPlayer } from '../roster/withdraw.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import type { EntryAnswers } from './answers.ts';
import { answerFaults, ownAnswerFaults, withAnswers } from './answers.ts';
import { feeOf } from './fees.ts';
import { describePhase, hasBegun, isOver, plannedRounds, signUpPhase } from './phase.ts';
import type { HasPassed } from './terms.ts';
import { crowdOf, fillingPlaces, isFull, nextTicket } from './waiting-list.ts';

export const CHANGE_SIGN_UP = 'change-sign-up';

interface OwnChange extends EntryAnswers {
  readonly player: PlayerId;
  readonly version: string;
}

export function entryVersion({ name, club, plans, answers, fee }: Pick<Player, keyof EntryAnswers>): string {
  return versionOf({ name, club, plans, answers, fee });
}

function needOwnEntry(tournament: Tournament, id: PlayerId): Checked<Player> {
  if (tournament.signUp.offered && !isOver(tournament)) return needPlayer(tournament, id);
  return refuse('sign-up-closed', '', say('Your sign-up can no longer be changed here. Ask the director.'));
}

/** Once play has begun, only the rounds can change. */
export function changeOwnEntry(tournament: Tournament, input: OwnChange, hasPassed: HasPassed): Outcome {
  const found = needOwnEntry(tournament, input.player);
  if (!found.ok) return found;
  const player = found.value;
  const open = plannedRounds(tournament).map(({ number }) => number);
  const plans = [
    ...(player.plans ?? []).filter((number) => !open.includes(number) && findRound(tournament, number)),
    ...(input.plans ?? []).filter((number) => open.includes(number)),
  ];
  const isLate = hasBegun(tournament);
  const edited = withAnswers(tournament, player, { ...(!isLate && input), plans });
  if (entryVersion(edited) === entryVersion(player)) return unchanged(CHANGE_SIGN_UP, tournament);
  if (input.version !== entryVersion(player)) return staleRefusal(say('your sign-up'));
  const refusal = firstRefusal((isLate ? answerFaults : ownAnswerFaults)(tournament, player, edited));
  if (refusal) return refusal;

  const addsRound = plans.some((number) => !player.plans?.includes(number));
  if (addsRound && tournament.rules.signUpGuaranteesSeat && signUpPhase(tournament, hasPassed) !== 'open')
    return refuse(
      'sign-up-closed',
      'plans',
      say('Sign-up is not open, so you cannot add a round. Come to its roll call: you may still get a seat.'),
    );
  const isTaken = tournament.players.some(
    (other) => other !== player && foldName(other.name) === foldName(edited.name),
  );
  if (isTaken && foldName(edited.name) !== foldName(player.name))
    return refuse('namesake', 'name', say('Another player has that name. Add an initial or a middle name.'));
  if (player.paid && feeOf(tournament.fees, edited) !== feeOf(tournament.fees, player))
    return refuse('fee-paid', 'fee', say('You have already paid. To change your fee, ask the director.'));
  return changed(
    CHANGE_SIGN_UP,
    say('Changed the sign-up of {name}', { name: edited.name }),
    withPlayer(tournament, edited),
  );
}

/** Someone who was never on a public list leaves no trace on one, unless there is a payment to remember. */
export function withdrawSelf(tournament: Tournament, id: PlayerId): Outcome {
  const found = needOwnEntry(tournament, id);
  if (!found.ok) return found;
  const { status, paid, amountPaid } = found.value;
  const isNeeded = tournament.rounds.some(
    ({ state, boards }) =>
      state !== 'finished' &&
      boards.some((board) => boardPlayers(board).includes(id) && !hasEnded(tournament, board)),
  );
  if (isNeeded || (tournament.madeCut.includes(id) && !isOver(tournament)))
    return refuse(
      'player-seated',
      '',
      say('Others may be counting on you for a board. To withdraw now, see the director.'),
    );
  const isTraceless = status === 'pending' && !paid && amountPaid === null;
  const outcome = fillingPlaces((isTraceless ? removePlayer : withdrawPlayer)(tournament, { player: id }));
  return outcome.ok ? changed(CHANGE_SIGN_UP, outcome.value.summary, outcome.value.tournament) : outcome;
}

/** At the back of the queue if there is one, and otherwise for the director to approve. */
export function returnSelf(tournament: Tournament, id: PlayerId, hasPassed: HasPassed): Outcome {
  const found = needOwnEntry(tournament, id);
  if (!found.ok) return found;
  const player = found.value;
  if (player.status !== 'withdrawn') return unchanged(CHANGE_SIGN_UP, tournament);
  if (signUpPhase(tournament, hasPassed) !== 'open' || hasBegun(tournament))
    return refuse('sign-up-closed', '', describePhase(tournament, 'closed'));
  if (hasPart(tournament, id))
    return refuse('player-seated', '', say('You have withdrawn. To play again, see the director.'));
  const { players, signUp } = tournament;
  const queued = isFull(signUp, crowdOf(players)) ? nextTicket(players) : null;
  return changed(
    CHANGE_SIGN_UP,
    say('{name} asked to return', { name: player.name }),
    withPlayer(tournament, { ...player, status: 'pending', queued }),
  );
}

export function chooseMailLanguage(tournament: Tournament, id: PlayerId, language: string): Outcome {
  const found = needPlayer(tournament, id);
  if (!found.ok) return found;
  if (found.value.language === language) return unchanged(CHANGE_SIGN_UP, tournament);
  return changed(
    CHANGE_SIGN_UP,
    say('{name} chose a language for e-mail: {language}', {
      name: found.value.name,
      language: languageName(language),
    }),
    withPlayer(tournament, { ...found.value, language }),
  );
}
