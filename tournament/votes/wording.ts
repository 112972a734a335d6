import { formatCount, formatList } from '../../diplomacy/names.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { powerName } from '../../diplomacy/variant.ts';
import type { Proposal, VoteOutcome } from '../board.ts';

/** "a draw between England and Turkey", "a concession to France" */
export function describeProposal(proposal: Proposal, variant: Variant): string {
  if (proposal.type === 'concession') return `a concession to ${powerName(variant, proposal.power)}`;
  return `a draw between ${formatList(proposal.powers.map((power) => powerName(variant, power)))}`;
}

/** "a draw between England and Turkey failed in 1906, with 2 vetoes" */
export function describeVote({ year, proposal, passed, vetoes }: VoteOutcome, variant: Variant): string {
  const told = vetoes ? `, with ${formatCount(vetoes, 'veto', 'vetoes')}` : '';
  return `${describeProposal(proposal, variant)} ${passed ? 'passed' : 'failed'} in ${year}${told}`;
}
