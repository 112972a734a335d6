// Ballots stay with whoever took them, so a handover waits for open votes, or cancels them.

import { hasBallots } from '../../db/award-ballots.ts';
import type { Author } from '../../db/log.ts';
import { heldElsewhere } from '../../db/pairings.ts';
import { changed } from '../../tournament/change.ts';
import { say } from '../../words/message.ts';
import type { Visit } from '../http/visit.ts';
import type { Services } from '../services.ts';

export async function hasOpenVotes({ store, votes }: Services, slug: string): Promise<boolean> {
  return votes.openIn(slug).length > 0 || (await hasBallots(store.database, slug));
}

/** Left open, an award's vote would be won among the later voters alone. */
export async function cancelAwardVotes({ store }: Services, slug: string, author: Author): Promise<void> {
  await store.tournaments.run(slug, { actor: author.actor }, (tournament) =>
    changed(
      'cancel-award-votes',
      say('Cancelled the votes for awards, whose ballots could not be handed over'),
      {
        ...tournament,
        awards: tournament.awards.map((award) => ({ ...award, voting: false })),
      },
    ),
  );
}

/** At a web home, as the laptop that holds the ballots has told it. */
export async function awardVoters(
  { tournament: { slug }, services, pairing }: Visit,
  award: string,
): Promise<Set<string>> {
  if (!heldElsewhere(pairing)) return services.store.ballots.voters({ tournament: slug, award });
  return new Set(new Map(Object.entries(services.laptops.awardVoters.get(slug) ?? {})).get(award));
}
