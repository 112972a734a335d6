import { allOf, type Message, say } from '../../words/message.ts';
import type { PublicTournament } from '../tournament.ts';

export function describeTeams({ rules, rounds: all }: PublicTournament): Message {
  const numbers = all.filter((round) => round.teamRound).map(({ number }) => number);
  if (numbers.length === 0) return say('No round is marked as a team round yet.');
  const rounds = allOf(numbers);
  return rules.teamGames === null
    ? say(
        'A team scores its players’ games in {rounds_count, plural, one {round} other {rounds}} {rounds}.',
        { rounds },
      )
    : say(
        'A team scores the best {games} of its players’ games in {rounds_count, plural, one {round} other {rounds}} {rounds}.',
        { games: rules.teamGames, rounds },
      );
}
