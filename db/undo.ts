import { accept, type Checked, type Refusal, refuse } from '../diplomacy/problem.ts';
import { OPEN_CHECK_IN } from '../tournament/room/check-in.ts';
import { isVoteOutcome } from '../tournament/undo.ts';
import { type Message, say, sentences } from '../words/message.ts';
import type { Mapping } from './facts/mapping.ts';
import { reversed } from './facts/reversal.ts';
import type { Decide, Ledger, Receipt } from './ledger.ts';
import { type Author, COPYING, type LoggedEdits, readEditsFrom } from './log.ts';

/** How far forward we look for the change that stands in the way. Each step rebuilds the whole value. */
const MOST_CHANGES_SEARCHED = 400;

export const NO_SUCH_CHANGE = refuse(
  'no-such-change',
  '',
  say('That change is not in this history. Reload the page and choose again.'),
);

/** Takes back one logged change, or refuses and names the later change that is in its way. */
export function undoing<Value>(mapping: Mapping<Value>, subject: string, revision: number): Decide<Value> {
  return async (value, { database }) => {
    const [change, ...later] = await readEditsFrom(database, subject, revision, MOST_CHANGES_SEARCHED);
    if (!value || change?.revision !== revision) return NO_SUCH_CHANGE;
    const { summary, command, edits } = change;
    if ([change, ...later].some((other) => other.command === COPYING))
      return cannotUndo(
        say('A whole copy has replaced this since, so it cannot be undone. Correct it by hand.'),
      );
    if (edits.length === 0)
      return cannotUndo(
        say('That change cannot be undone. Correct it by hand, or to delete a tournament go to Settings.'),
      );
    if (isVoteOutcome(command))
      return cannotUndo(say('A vote cannot be undone. If its outcome is wrong, correct the result.'));
    if (command === OPEN_CHECK_IN)
      return cannotUndo(
        say('That is not undone here. To stop phones from checking in, go to the roll call.'),
      );
    if (later.some(({ undoes }) => undoes === revision))
      return cannotUndo(say('“{summary}” has already been undone.', { summary }));

    const standing = stillStanding(later);
    const restored = reversedUnder(mapping, subject, value, change, standing);
    if (restored)
      return accept({
        command: 'undo',
        undoes: revision,
        value: restored,
        summary: say('Undid “{summary}”', { summary }),
      });
    const obstacle = findObstacle(mapping, subject, value, change, standing);
    if (!obstacle)
      return cannotUndo(
        say(
          '“{summary}” cannot be undone, because too many later changes depend on it. Correct it by hand.',
          { summary },
        ),
      );
    const remedy = isVoteOutcome(obstacle.command)
      ? say('A vote cannot be undone, so correct this by hand.')
      : say('Undo that first.');
    const cause = say(
      '“{summary}” cannot be undone, because a later change depends on it: “{later}” ({actor}).',
      { summary, later: obstacle.summary, actor: obstacle.actor },
    );
    return cannotUndo(sentences(cause, remedy));
  };
}

function reversedUnder<Value>(
  mapping: Mapping<Value>,
  subject: string,
  value: Value,
  change: LoggedEdits,
  later: readonly LoggedEdits[],
): Value | null {
  const restored = reversed(mapping, subject, value, change.edits);
  const isReliedOn =
    restored && later.some(({ edits }) => edits.some((edit) => mapping.reliesOn?.(edit, restored, value)));
  return isReliedOn ? null : restored;
}

function cannotUndo(message: Message): Refusal {
  return refuse('cannot-undo', '', message);
}

/** A change and its undo cancel out, so neither is in anything's way. */
function stillStanding(changes: readonly LoggedEdits[]): LoggedEdits[] {
  const standing = new Map<number, LoggedEdits>();
  for (const change of changes) {
    if (change.undoes === null || !standing.delete(change.undoes)) standing.set(change.revision, change);
  }
  return [...standing.values()];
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
  for (const [place, candidate] of [...later.entries()].reverse()) {
    earlier = reversed(mapping, subject, earlier, candidate.edits) ?? earlier;
    if (reversedUnder(mapping, subject, earlier, change, later.slice(0, place))) return candidate;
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
