// Someone signs up, with no account and no proof of who they are.

import { foldName } from '../../diplomacy/names.ts';
import { problem, refuse } from '../../diplomacy/problem.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { needPlayer, unchanged, withPlayer } from '../editing.ts';
import { numberedIds } from '../ids.ts';
import type { Player, PlayerId } from '../player.ts';
import { newPlayer } from '../player.ts';
import { knownAs } from '../roster/aliases.ts';
import { isMailAddress, isSameAddress } from '../roster/contact.ts';
import type { Tournament } from '../tournament.ts';
import type { Faults } from '../validity/faults.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import type { EntryAnswers } from './answers.ts';
import { ownAnswerFaults, withAnswers } from './answers.ts';
import { describePhase, plannedRounds, signUpPhase } from './phase.ts';
import type { HasPassed } from './terms.ts';
import { crowdOf, fillingPlaces, isFull, nextTicket, withPlace } from './waiting-list.ts';

export const SIGN_UP = 'sign-up';
export const SIGN_UP_AGAIN = 'sign-up-again';

/** What an open form may store. */
export const SIGN_UP_LIMITS = { players: 1000, pending: 200, atOneAddress: 6 } as const;

export interface Application extends EntryAnswers {
  readonly name: string;
  readonly email: string;
  readonly language: string;
}

interface Circumstances {
  readonly hasPassed: HasPassed;
  /** The link will go only to their address. Otherwise it is shown to whoever sent the form. */
  readonly byMail: boolean;
}

const TOO_MANY = refuse('too-many', '', say('This form cannot take more sign-ups. Write to the director.'));

/** The same name at the same address is the same person. */
export function earlierEntry(
  { players }: Tournament,
  { name, email }: Pick<Application, 'name' | 'email'>,
): Player | undefined {
  return players.find(
    (player) =>
      isSameAddress(player.email, tidyText(email)) &&
      knownAs(player).some(({ kind, text }) => kind === 'name' && foldName(text) === foldName(name)),
  );
}

export function signUp(
  tournament: Tournament,
  application: Application,
  { hasPassed, byMail }: Circumstances,
): Outcome {
  const phase = signUpPhase(tournament, hasPassed);
  if (phase !== 'open') return refuse('sign-up-closed', '', describePhase(tournament, phase));
  const blank = newPlayer(numberedIds(tournament, 'p').next().value, '');
  const entry: Player = {
    ...withAnswers(tournament, blank, application),
    email: tidyText(application.email),
    language: application.language,
    linkShown: !byMail,
  };
  const refusal = firstRefusal([
    ...ownAnswerFaults(tournament, blank, entry),
    ...applicationFaults(tournament, entry),
  ]);
  if (refusal) return refusal;

  const earlier = earlierEntry(tournament, entry);
  if (earlier) return signedUpAgain(tournament, earlier, byMail);
  const { players } = tournament;
  if (
    players.length >= SIGN_UP_LIMITS.players ||
    players.filter(({ status }) => status === 'pending').length >= SIGN_UP_LIMITS.pending ||
    players.filter(({ email }) => isSameAddress(email, entry.email)).length >= SIGN_UP_LIMITS.atOneAddress
  )
    return TOO_MANY;

  const { name } = entry;
  const [summary, added]: [Message, Player] = isFull(tournament.signUp, crowdOf(players))
    ? [
        say('Put {name} on the waiting list', { name }),
        { ...entry, status: 'pending', queued: nextTicket(players) },
      ]
    : [say('Signed up {name}', { name }), withPlace(players, entry)];
  return fillingPlaces(changed(SIGN_UP, summary, { ...tournament, players: [...players, added] }));
}

function* applicationFaults(tournament: Tournament, { email, plans }: Player): Faults {
  if (!isMailAddress(email))
    yield problem('odd-email', 'email', say('That is not an e-mail address. Type one like ada@example.org.'));
  const open = plannedRounds(tournament).map(({ number }) => number);
  if (plans?.some((number) => !open.includes(number)))
    yield problem('round-closed', 'plans', say('The rounds have changed. Choose again.'));
  if (open.length > 0 && !plans?.length)
    yield problem('blank', 'plans', say('No round is ticked. Tick those that you mean to play.'));
}

/** Nothing of the entry changes. Unless only the address's owner has ever had its link, the director must look. */
function signedUpAgain(tournament: Tournament, earlier: Player, byMail: boolean): Outcome {
  if (earlier.claimed || (byMail && !earlier.linkShown)) return unchanged(SIGN_UP_AGAIN, tournament);
  return changed(
    SIGN_UP_AGAIN,
    say('Someone signed up again as {name}', { name: earlier.name }),
    withPlayer(tournament, { ...earlier, claimed: true }),
  );
}

/** `isReplaced`: the link has been replaced, so whoever was shown the old one has it no more. */
export function settleClaim(
  tournament: Tournament,
  input: { readonly player: PlayerId; readonly isReplaced: boolean },
): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  const player = found.value;
  if (!player.claimed) return unchanged('settle-claim', tournament);
  const settled = { ...player, claimed: false, linkShown: player.linkShown && !input.isReplaced };
  return changed(
    'settle-claim',
    say('Dealt with the second sign-up as {name}', { name: player.name }),
    withPlayer(tournament, settled),
  );
}
