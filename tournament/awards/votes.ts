import { problem, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import { findPlayer, namesOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';
import { needAward, winnersRefusal, withAward } from './editing.ts';

interface Ballot {
  readonly award: string;
  readonly voter: PlayerId;
  readonly nominee: PlayerId;
}

interface VoteCount {
  readonly award: string;
  readonly tally: ReadonlyMap<PlayerId, number>;
}

/** The award has no winner while the vote is open. */
export function openAwardVote(tournament: Tournament, input: { readonly award: string }): Outcome {
  const found = needAward(tournament, input.award);
  if (!found.ok) return found;
  const award = found.value;
  if (award.voting) return unchanged('open-award-vote', tournament);
  const opened = withAward(tournament, { ...award, winners: [], voting: true });
  return changed('open-award-vote', say('Opened the vote for {award}', { award: award.name }), opened);
}

/** The most votes win, and equals share. The counts go no further than this function. */
export function closeAwardVote(tournament: Tournament, { award: id, tally }: VoteCount): Outcome {
  const found = needAward(tournament, id);
  if (!found.ok) return found;
  const award = found.value;
  if (!award.voting) return unchanged('close-award-vote', tournament);
  // In the order of the roster, since the tally's own could tell who was voted for first.
  const nominees = tournament.players
    .map((player) => ({ player: player.id, votes: tally.get(player.id) ?? 0 }))
    .filter(({ player, votes }) => votes > 0 && !winnersRefusal(tournament, [player]));
  const most = Math.max(...nominees.map(({ votes }) => votes));
  const winners = nominees.filter(({ votes }) => votes === most).map(({ player }) => player);
  const closed = withAward(tournament, { ...award, winners, voting: false });
  const summary = say('Closed the vote for {award}', { award: award.name });
  if (winners.length > 0) {
    return changed(
      'close-award-vote',
      say('Closed the vote for {award}, won by {names}', {
        award: award.name,
        names: namesOf(tournament, winners),
      }),
      closed,
    );
  }
  const message = say('Nobody who can win {award} got a vote. Open the vote again, or name a winner.', {
    award: award.name,
  });
  return changed('close-award-vote', summary, closed, [problem('no-votes', '', message)]);
}

/** Null if the ballot may be cast. Whether this voter has already cast one is for the ballot box to say. */
export function ballotRefusal(
  tournament: PublicTournament,
  { award, voter, nominee }: Ballot,
): Refusal | null {
  const found = needAward(tournament, award);
  if (!found.ok) return found;
  if (!found.value.voting) {
    return refuse(
      'vote-closed',
      'award',
      say('The vote for {award} is not open. Ask the director.', { award: found.value.name }),
    );
  }
  if (findPlayer(tournament, voter)?.status !== 'registered') {
    return refuse(
      'not-registered',
      'voter',
      say('Only registered players vote. Ask the director to register you.'),
    );
  }
  if (voter === nominee)
    return refuse('own-vote', 'nominee', say('You cannot vote for yourself. Choose someone else.'));
  return winnersRefusal(tournament, [nominee], 'nominee');
}
