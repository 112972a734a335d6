import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import type { Mapping } from './facts/mapping.ts';
import { reversed } from './facts/reversal.ts';
import type { Decide, Ledger, Receipt } from './ledger.ts';
import { type Author, type LoggedEdits, readEditsFrom } from './log.ts';

/** How far forward we look for the change that stands in the way. Each step rebuilds the whole value. */
const MOST_CHANGES_SEARCHED = 400;

/** Takes back one logged change, or refuses and names the later change that is in its way. */
export function undoing<Value>(mapping: Mapping<Value>, subject: string, revision: number): Decide<Value> {
  return async (value, { database }) => {
    const [change, ...later] = await readEditsFrom(database, subject, revision, MOST_CHANGES_SEARCHED);
    if (!value || change?.revision !== revision) {
      return refuse(
        'no-such-change',
        '',
        'That change is not in this history. Reload the page and choose again.',
      );
    }
    if (change.edits.length === 0) {
      return refuse(
        'cannot-undo',
        '',
        'The first change cannot be undone. To be rid of a tournament, delete it under Settings.',
      );
    }
    const restored = reversed(mapping, subject, value, change.edits);
    if (restored)
      return accept({
        command: 'undo',
        undoes: revision,
        value: restored,
        summary: `Undid “${change.summary}”`,
      });
    const obstacle = findObstacle(mapping, subject, value, change, later);
    const cause = obstacle
      ? `a later change stands in the way: “${obstacle.summary}” (${obstacle.actor}). Undo that first`
      : 'too much has been built on it since. Correct it directly';
    return refuse('cannot-undo', '', `“${change.summary}” cannot be undone, because ${cause}.`);
  };
}

/** Takes later changes back, newest first, until the way is clear: the last one taken was in it. */
function findObstacle<Value>(
  mapping: Mapping<Value>,
  subject: string,
  value: Value,
  change: LoggedEdits,
  later: readonly LoggedEdits[],
): LoggedEdits | null {
  let earlier = value;
  for (const candidate of later.toReversed()) {
    earlier = reversed(mapping, subject, earlier, candidate.edits) ?? earlier;
    if (reversed(mapping, subject, earlier, change.edits)) return candidate;
  }
  return null;
}

export function undoIn<Value>(
  ledger: Ledger<Value>,
  subject: string,
  author: Author,
  revision: number,
): Promise<Checked<Receipt>> {
  return ledger.write(subject, author, undoing(ledger.mapping, subject, revision));
}
