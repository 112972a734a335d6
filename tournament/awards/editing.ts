import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { needPlayer } from '../editing.ts';
import type { PlayerId } from '../player.ts';
import type { Award, PublicTournament, Tournament } from '../tournament.ts';

/** One of the director's own, never the overruling of a best country. */
export function needAward(tournament: PublicTournament, id: string): Checked<Award> {
  const award = tournament.awards.find((other) => other.id === id && other.power === null);
  if (award) return accept(award);
  return refuse(
    'unknown-award',
    'award',
    say('This tournament has no such award. It may have been removed: choose one from the list.'),
  );
}

/** In place of the award of that id, or else last. */
export function withAward(tournament: Tournament, award: Award): Tournament {
  const { awards } = tournament;
  const isNew = !awards.some(({ id }) => id === award.id);
  return {
    ...tournament,
    awards: isNew ? [...awards, award] : awards.map((other) => (other.id === award.id ? award : other)),
  };
}

export function withoutAward(tournament: Tournament, award: Award): Tournament {
  return { ...tournament, awards: tournament.awards.filter((other) => other !== award) };
}

/** Null if all of them may win an award. */
export function winnersRefusal(
  tournament: PublicTournament,
  winners: readonly PlayerId[],
  field = 'winners',
): Refusal | null {
  for (const id of winners) {
    const found = needPlayer(tournament, id, field);
    if (!found.ok) return found;
    const { name, unranked, status } = found.value;
    if (unranked || status === 'pending') {
      const message = unranked
        ? say('{name} is unranked, so cannot win an award. Choose someone else.', { name })
        : say('{name} is not yet registered, so cannot win an award. Choose someone else.', { name });
      return refuse('cannot-win', field, message);
    }
  }
  return null;
}
