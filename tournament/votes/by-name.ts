// After so many of a board's votes have failed, the rules may have its later ones held by name, not in secret.
import type { Power } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import type { NamedBallots, PublicBoard } from '../board.ts';
import type { VoteRules } from '../rules.ts';

/** How many more of the board's votes must fail before its votes are by name. Null if they never will be. */
function secretVotesLeft({ openAfter }: VoteRules, { votes }: Pick<PublicBoard, 'votes'>): number | null {
  return openAfter === null ? null : Math.max(0, openAfter - votes.filter(({ passed }) => !passed).length);
}

export function votesByName(rules: VoteRules, board: Pick<PublicBoard, 'votes'>): boolean {
  return secretVotesLeft(rules, board) === 0;
}

export function namedBallots(voters: readonly Power[], against: readonly Power[]): NamedBallots {
  return {
    inFavour: voters.filter((power) => !against.includes(power)),
    against: voters.filter((power) => against.includes(power)),
  };
}

/** What voters are told before a vote. One in progress stays as it began, whatever the rules now say. */
export function secrecyNotice(
  rules: VoteRules,
  board: PublicBoard,
  byName = votesByName(rules, board),
): Message | null {
  if (byName)
    return say('This vote is not secret. When all have voted, everyone will see how each power voted.');
  const left = secretVotesLeft(rules, board);
  if (left === null) return null;
  return left <= 1
    ? say(
        'This vote is secret. If it fails, this board’s later votes are by name: everyone will see how each power voted.',
      )
    : say(
        'This vote is secret. After {count} more failed votes, counting this one, this board’s votes are by name: everyone will see how each power voted.',
        { count: left },
      );
}

/** The rule in a sentence, for paper that serves every board. Null if all votes are secret. */
export function describeVotesByName({ openAfter }: VoteRules): Message | null {
  if (openAfter === null) return null;
  return say(
    '{count, plural, =0 {Votes are by name, not secret.} one {After # failed vote, a board’s votes are by name, not secret.} other {After # failed votes, a board’s votes are by name, not secret.}}',
    { count: openAfter },
  );
}
