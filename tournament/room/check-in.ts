import type { Checked } from '../../diplomacy/problem.ts';
import { accept, problem, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, needRound, unchanged, withRound } from '../editing.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance, Round } from '../round.ts';
import { recordOffer } from '../seating/offers.ts';
import { recordAttendance } from '../seating/roll-call.ts';
import { playedOut } from '../stages/round-limit.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';

interface CheckIn {
  readonly player: PlayerId;
  readonly round: number;
  /** Null takes the player off the roll call. */
  readonly answer: 'playing' | 'standby' | null;
}

const ANSWERS: readonly CheckIn['answer'][] = ['playing', 'standby', null];

/** Undo sees no difference between a round that is planned and one at roll call, so this command is never undone. */
export const OPEN_CHECK_IN = 'open-check-in';

export const NO_ROUND_LEFT = say(
  'You have played as many rounds as the rules allow, so you cannot play this one.',
);

/** The one round whose roll is being called. */
export function checkInRound<T extends PublicTournament>({ rounds }: T): T['rounds'][number] | undefined {
  return rounds.find(({ state }) => state === 'roll-call');
}

/** These carry points or a second seat, so a player cannot take or leave them from their phone. */
export function isMarkedByDirector(answer: Attendance | undefined): boolean {
  return answer === 'sitting-out' || answer === 'two-boards';
}

/** A player's own answer to the roll call, so its messages speak to them. */
export function checkIn(tournament: Tournament, { player, round: number, answer }: CheckIn): Outcome {
  const open = needOpenCheckIn(tournament, player, number);
  if (!open.ok) return open;
  const round = open.value;
  if (!ANSWERS.includes(answer)) {
    return refuse(
      'unknown-answer',
      'answer',
      say('That is not an answer. Choose to play, to stand by or to miss the round.'),
    );
  }
  if (answer !== null && playedOut(tournament, round).has(player))
    return refuse('over-the-limit', 'answer', NO_ROUND_LEFT);
  const marked = round.attendance.get(player);
  if (isMarkedByDirector(marked)) {
    const message =
      marked === 'sitting-out'
        ? say(
            'The director marked you as sitting out in round {round}, so nothing was changed. To change it, see the director.',
            { round: number },
          )
        : say(
            'The director marked you as playing two boards in round {round}, so nothing was changed. To change it, see the director.',
            { round: number },
          );
    return unchanged('check-in', tournament, [problem('marked-by-director', 'answer', message)]);
  }
  const outcome = recordAttendance(tournament, { round: number, answers: new Map([[player, answer]]) });
  return outcome.ok ? changed('check-in', outcome.value.summary, outcome.value.tournament) : outcome;
}

/** A player's own offer to sit out or play two boards. */
export function offerByPhone(tournament: Tournament, offering: Parameters<typeof recordOffer>[1]): Outcome {
  const open = needOpenCheckIn(tournament, offering.player, offering.round);
  return open.ok ? recordOffer(tournament, offering) : open;
}

function needOpenCheckIn(tournament: Tournament, player: PlayerId, number: number): Checked<Round> {
  const found = needPlayer(tournament, player);
  if (!found.ok) return found;
  const { status } = found.value;
  if (status === 'pending')
    return refuse(
      'player-pending',
      'player',
      say('Your registration is waiting for approval. Check in after the director approves it.'),
    );
  if (status === 'withdrawn')
    return refuse('player-withdrawn', 'player', say('You have withdrawn. To play again, see the director.'));
  const round = checkInRound(tournament);
  if (round?.number === number && tournament.rules.phoneCheckIn) return accept(round);
  return refuse(
    'check-in-closed',
    'round',
    say('Check-in for that round is not open. To change your answer, see the director.'),
  );
}

/** Phones can check in from now, even before anyone has been marked. */
export function openCheckIn(tournament: Tournament, input: { readonly round: number }): Outcome {
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  const round = found.value;
  const earlier = checkInRound(tournament);
  if (earlier && earlier.number < round.number)
    return refuse(
      'earlier-roll-call',
      '',
      say('Phones are checking in for round {round}. Seat that round first.', { round: earlier.number }),
    );
  const allowed = tournament.rules.phoneCheckIn
    ? tournament
    : { ...tournament, rules: { ...tournament.rules, phoneCheckIn: true } };
  const opened = round.state === 'planned' ? withRound(allowed, { ...round, state: 'roll-call' }) : allowed;
  if (opened === tournament) return unchanged(OPEN_CHECK_IN, tournament);
  return changed(
    OPEN_CHECK_IN,
    say('Let phones check in for round {round}', { round: round.number }),
    opened,
  );
}

/** For this round and the later ones, until it is opened again. */
export function closeCheckIn(tournament: Tournament): Outcome {
  if (!tournament.rules.phoneCheckIn) return unchanged('close-check-in', tournament);
  const rules = { ...tournament.rules, phoneCheckIn: false };
  return changed('close-check-in', say('Stopped phones from checking in'), { ...tournament, rules });
}
