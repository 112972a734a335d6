import type { Variant } from '../../diplomacy/variant.ts';
import { powerName } from '../../diplomacy/variant.ts';
import { allOf, say } from '../../words/message.ts';
import type { Proposal, VoteOutcome } from '../board.ts';

/** "a draw between England and Turkey", "a concession to France" */
export function describeProposal(proposal: Proposal, variant: Variant): string {
  if (proposal.type === 'concession')
    return say('a concession to {power}', { power: powerName(variant, proposal.power) });
  return say('a draw between {powers}', {
    powers: allOf(proposal.powers.map((power) => powerName(variant, power))),
  });
}

/** "a draw between England and Turkey failed in 1906, with 2 vetoes" */
export function describeVote({ year, proposal, passed, vetoes }: VoteOutcome, variant: Variant): string {
  const told = vetoes ? say(', with {vetoes, plural, one {# veto} other {# vetoes}}', { vetoes }) : '';
  return say('{proposal} {value} in {year}{told}', {
    proposal: describeProposal(proposal, variant),
    value: passed ? 'passed' : 'failed',
    year,
    told,
  });
}
