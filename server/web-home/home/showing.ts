// Tells the home's open pages of whatever a copy brings that the ledgers do not announce.

import type { HeldLink } from '../../../db/links.ts';
import { allBoards } from '../../../tournament/lookup.ts';
import { type Topic, topicsOfBoard } from '../../live/topics.ts';
import type { Services } from '../../services.ts';
import type { Asked } from '../protocol.ts';

export function showCopy(
  { store, votes, laptops, broadcast, pages }: Services,
  slug: string,
  { voting, parts, handsBack }: Asked<'copy'>,
): void {
  const tournament = store.tournaments.ledger.loaded.get(slug);
  if (!tournament) return;
  const hasArrived = !laptops.isHere(slug);
  laptops.welcome(slug);
  const changedBoards = votes.mirror(slug, handsBack ? [] : voting.draws, tournament.rules.votes);
  const votersBefore = laptops.awardVoters.get(slug) ?? {};
  laptops.awardVoters.set(slug, voting.awards);
  const newVoters = Object.entries(voting.awards).flatMap(([award, voters]) =>
    voters.filter((voter) => !(Object.hasOwn(votersBefore, award) && votersBefore[award]?.includes(voter))),
  );
  const topics = [
    ...allBoards(tournament).flatMap(({ board }) =>
      changedBoards.includes(board.id) ? topicsOfBoard(board) : [],
    ),
    ...newVoters.map((voter): Topic => `player ${voter}`),
    ...(hasArrived ? ['event' as const] : []),
  ];
  if (hasArrived) pages.clear();
  broadcast.announce(slug, topics);
  if (parts.links)
    broadcast.hangUpAllBut(slug, new Set((JSON.parse(parts.links) as HeldLink[]).map(({ token }) => token)));
}
