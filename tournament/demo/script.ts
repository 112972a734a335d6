import type { Checked } from '../../diplomacy/problem.ts';
import type { Change, Command, Outcome } from '../change.ts';
import type { Tournament } from '../tournament.ts';

/** Commands run one after another, each kept for the history page. */
export interface Script {
  readonly changes: readonly Change[];
  readonly tournament: Tournament;
  run(command: Command): void;
}

export function startScript(creation: Outcome): Script {
  const first = certain(creation);
  const changes = [first];
  let { tournament } = first;
  return {
    changes,
    get tournament() {
      return tournament;
    },
    run(command) {
      const change = certain(command(tournament));
      if (change.tournament !== tournament) changes.push(change);
      tournament = change.tournament;
    },
  };
}

/** A script has no user to correct it, so a refusal is a bug. */
export function certain<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new Error(`The demo was refused: ${JSON.stringify(checked.problem)}`);
  return checked.value;
}
