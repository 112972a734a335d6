import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needRound, unchanged, withRound } from '../editing.ts';
import { playerName } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Offer } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { needRegistered } from './roll-call.ts';

interface Offering {
  readonly round: number;
  readonly player: PlayerId;
  readonly offer: Offer;
  readonly isMade: boolean;
}

/** It changes no answer and no board: the ways to make boards only ask these people first. */
export function recordOffer(
  tournament: Tournament,
  { round: number, player, offer, isMade }: Offering,
): Outcome {
  const found = needRound(tournament, number);
  if (!found.ok) return found;
  const round = found.value;
  const offering = needRegistered(tournament, player, 'player');
  if (!offering.ok) return offering;
  if (round.offers[offer].includes(player) === isMade) return unchanged('record-offer', tournament);
  const others = round.offers[offer].filter((id) => id !== player);
  const offers = { ...round.offers, [offer]: isMade ? [...others, player].sort() : others };
  const values = { name: playerName(tournament, player), round: number, isSitting: offer === 'sit-out' };
  const summary = isMade
    ? say(
        'Noted that {name} will {isSitting, select, true {sit out} other {play two boards}} in round {round} if needed',
        values,
      )
    : say(
        'Noted that {name} no longer offers to {isSitting, select, true {sit out} other {play two boards}} in round {round}',
        values,
      );
  return changed('record-offer', summary, withRound(tournament, { ...round, offers }));
}
