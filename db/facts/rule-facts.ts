// Each rule has a row of its own, such as `votes.dias`. So a change to one never blocks the undo of another,
// and a new rule needs no migration.

import type { Rules } from '../../tournament/rules.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import type { Fact } from './fact.ts';
import { fact, type TournamentRows } from './tournament-rows.ts';

export function ruleFacts({ total, votes, ...others }: Rules): Fact[] {
  const rows = (rules: object, prefix = ''): Fact[] =>
    Object.entries(rules).map(([name, value]) =>
      fact('rule', { name: prefix + name, value: JSON.stringify(value) }),
    );
  return [...rows(others), ...rows(total, 'total.'), ...rows(votes, 'votes.')];
}

/** A rule that is newer than the tournament has its default. */
export function rulesFrom(rows: readonly TournamentRows['rule'][]): Rules {
  const stored = new Map(rows.map(({ name, value }) => [name, JSON.parse(value)]));
  const read = <Group extends object>(defaults: Group, prefix = ''): Group => ({
    ...defaults,
    ...Object.fromEntries(
      Object.keys(defaults).flatMap((name) =>
        stored.has(prefix + name) ? [[name, stored.get(prefix + name)]] : [],
      ),
    ),
  });
  return {
    ...read(DEFAULT_RULES),
    total: read(DEFAULT_RULES.total, 'total.'),
    votes: read(DEFAULT_RULES.votes, 'votes.'),
  };
}
