import type { Power, Variant } from '../../diplomacy/variant.ts';
import { powerName } from '../../diplomacy/variant.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import type { Proposal, VoteOutcome } from '../board.ts';

/** "a draw between England and Turkey", "a concession to France" */
export function describeProposal(proposal: Proposal, variant: Variant): Message {
  if (proposal.type === 'concession')
    return say('a concession to {power}', { power: powerName(variant, proposal.power) });
  return say('a draw between {powers}', {
    powers: allOf(proposal.powers.map((power) => powerName(variant, power))),
  });
}

/** "a concession to France failed in 1906 (in favour: France and Italy; against: Turkey)" */
export function describeVote(vote: VoteOutcome, variant: Variant): Message {
  if (!vote.ballots) return describeOutcome(vote, variant);
  const names = (powers: readonly Power[]): Message =>
    powers.length > 0 ? allOf(powers.map((power) => powerName(variant, power))) : say('nobody');
  return say('{outcome} (in favour: {inFavour}; against: {against})', {
    outcome: describeOutcome({ ...vote, vetoes: null }, variant),
    inFavour: names(vote.ballots.inFavour),
    against: names(vote.ballots.against),
  });
}

/** "a draw between England and Turkey failed in 1906, with 2 vetoes" */
function describeOutcome({ year, proposal, passed, vetoes }: VoteOutcome, variant: Variant): Message {
  const values = { proposal: describeProposal(proposal, variant), year, vetoes: vetoes ?? 0 };
  return passed
    ? say(
        '{vetoes, plural, =0 {{proposal} passed in {year}} one {{proposal} passed in {year}, with # veto} other {{proposal} passed in {year}, with # vetoes}}',
        values,
      )
    : say(
        '{vetoes, plural, =0 {{proposal} failed in {year}} one {{proposal} failed in {year}, with # veto} other {{proposal} failed in {year}, with # vetoes}}',
        values,
      );
}
