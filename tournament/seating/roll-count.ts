import { countHeads, type Headcount } from '../../seeding/headcount.ts';
import type { Attendance } from '../round.ts';

export interface RollEntry {
  /** Null for someone who is absent. */
  readonly attendance: Attendance | null;
  readonly onTopBoard: boolean;
}

/** The running count of a roll call. It needs no tournament, so a page can keep it up to date. */
export function countRoll(entries: readonly RollEntry[], boardSize: number): Headcount {
  const answering = (attendance: Attendance, onTopBoard = false): number =>
    entries.filter((entry) => entry.attendance === attendance && entry.onTopBoard === onTopBoard).length;
  const answers = {
    playing: answering('playing'),
    standbys: answering('standby'),
    twoBoards: answering('two-boards'),
    sittingOut: answering('sitting-out'),
    fromTopBoard: answering('two-boards', true),
  };
  return countHeads(answers, boardSize);
}
