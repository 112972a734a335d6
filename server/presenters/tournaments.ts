import { isReleased } from '../../tournament/round.ts';
import type { PublicTournament, Tournament } from '../../tournament/tournament.ts';
import { PUBLIC } from '../../tournament/views/audience.ts';
import { viewOf } from '../../tournament/views/view.ts';
import { joined, type Message, say, sayAs, type Words } from '../../words/message.ts';
import type { Services } from '../services.ts';

export interface TournamentLine {
  readonly slug: string;
  readonly name: string;
  readonly details: Words;
}

/** The most recently changed first. */
/** Not those kept as another version, which may show what the event itself hides. */
export async function publicTournaments({ store }: Services): Promise<Tournament[]> {
  const pairings = await store.pairings.all();
  return (await store.tournaments.readAll()).filter(({ slug }) => pairings.get(slug)?.side !== 'version');
}

export function tournamentLines(tournaments: readonly Tournament[]): TournamentLine[] {
  return tournaments.map((whole) => {
    const { tournament } = viewOf(whole, PUBLIC);
    const details = [
      tournament.venue,
      say('{count, plural, one {# player} other {# players}}', { count: tournament.players.length }),
      stageOf(tournament),
    ];
    return { slug: tournament.slug, name: tournament.name, details: joined(' · ', details) };
  });
}

function stageOf({ rounds }: PublicTournament): Message {
  const latest = rounds.findLast(isReleased);
  if (!latest) return say('not started');
  return rounds.every((round) => round.state === 'finished')
    ? sayAs('of a tournament', 'finished')
    : say('round {round} of {rounds}', { round: latest.number, rounds: rounds.length });
}
