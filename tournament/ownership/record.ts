import type { Ownership } from '../../adjudicator/position.ts';
import { problem, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { BoardId, PublicBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged, withBoard } from '../editing.ts';
import { variantOf } from '../lookup.ts';
import { needPlayableBoard } from '../results/settle.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { ownerFaults } from '../validity/owners.ts';
import { versionOf } from '../version.ts';
import { ownersDoubt } from './owners.ts';

const COMMAND = 'record-owners';

interface OwnersEntry {
  readonly board: BoardId;
  readonly year: number;
  readonly version: string;
  /** Null removes the year. */
  readonly centres: Ownership | null;
}

/** Each year has its own, so that two people can type different years at once. */
export function ownersVersion({ owners }: PublicBoard, year: number): string {
  return versionOf(owners[year] ?? null);
}

/** It never touches the result. Owners that disagree with the counts are kept, since either may be the mistake. */
export function recordOwners(
  tournament: Tournament,
  { board: id, year, version, centres }: OwnersEntry,
): Outcome {
  const found = needPlayableBoard(tournament, id);
  if (!found.ok) return found;
  const { board } = found.value;
  const values = { board: boardCalled(board.name), year };
  const { [year]: _, ...others } = board.owners;
  const edited = { ...board, owners: centres ? { ...others, [year]: centres } : others };
  const doubt = centres && ownersDoubt(tournament, board, year, centres);
  const warnings = doubt ? [problem('owners-disagree', 'owners', doubt)] : [];
  if (ownersVersion(edited, year) === ownersVersion(board, year))
    return unchanged(COMMAND, tournament, warnings);
  if (version !== ownersVersion(board, year))
    return staleRefusal(say('who owned each centre on board {board} in {year}', values));
  if (centres && Object.keys(centres).length === 0)
    return refuse(
      'no-owners',
      'owners',
      say('No centre has an owner. Type a power’s letter for each centre that has one.'),
    );
  const summary = centres
    ? say('Entered who owned each centre on board {board} in {year}', values)
    : say('Removed who owned each centre on board {board} in {year}', values);
  return (
    firstRefusal(ownerFaults(edited.owners, variantOf(tournament, board))) ??
    changed(COMMAND, summary, withBoard(tournament, edited), warnings)
  );
}
