import { foldName } from '../../diplomacy/names.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { withPlayer } from '../editing.ts';
import { variantOf } from '../lookup.ts';
import { newPlayer, type Player } from '../player.ts';
import { registerPlayers } from '../roster/register.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { playerFaults } from '../validity/players.ts';

const MOST_PENDING = 200;

interface Applicant {
  readonly name: string;
  readonly email?: string;
  readonly club?: string;
}

/** The new entry awaits the director's approval. `newestPlayer` finds it. */
export function registerSelf(tournament: Tournament, applicant: Applicant): Outcome {
  if (!tournament.rules.selfRegistration) {
    return refuse(
      'registration-closed',
      '',
      say('Registration from phones is closed. Give your name to the director.'),
    );
  }
  const name = tidyText(applicant.name);
  const details = { name, email: tidyText(applicant.email ?? ''), club: tidyText(applicant.club ?? '') };
  // Checked here so that a fault names the form's own field, not a place in a list.
  const refusal = firstRefusal(
    playerFaults({ ...newPlayer('new', name), ...details }, variantOf(tournament)),
  );
  if (refusal) return refusal;
  if (tournament.players.some((player) => foldName(player.name) === foldName(name))) {
    const message = say(
      'Someone called {name} has already registered. If that is you, ask the director for your link. If not, add an initial or a middle name.',
      { name },
    );
    return refuse('namesake', 'name', message);
  }
  if (tournament.players.filter(({ status }) => status === 'pending').length >= MOST_PENDING) {
    return refuse(
      'too-many-pending',
      '',
      say('Too many registrations are waiting for approval. Give your name to the director.'),
    );
  }
  const outcome = registerPlayers(tournament, { players: [details], presentFor: null, allowNamesakes: true });
  if (!outcome.ok) return outcome;
  const registered = outcome.value.tournament;
  const pending = withPlayer(registered, { ...newestPlayer(registered), status: 'pending', linkShown: true });
  return changed(
    'register-self',
    say('Received a registration from {name}', { name }),
    pending,
    outcome.warnings,
  );
}

/** Of the tournament that `registerSelf` gave: the player whom it added. */
export function newestPlayer({ players }: Tournament): Player {
  const player = players.at(-1);
  if (!player) throw new Error('Nobody has registered');
  return player;
}
