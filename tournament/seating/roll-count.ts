import { countHeads, type Headcount } from '../../seeding/headcount.ts';
import type { Attendance } from '../round.ts';

export interface RollEntry {
  /** Null for someone who is absent. */
  readonly attendance: Attendance | null;
  readonly onTopBoard: boolean;
  /** Their seats on boards that a seating keeps whole. Left out, that is the top board alone. */
  readonly keptSeats?: number;
}

/** The running count of a roll call. It needs no tournament, so a page can keep it up to date. */
export function countRoll(entries: readonly RollEntry[], boardSize: number): Headcount {
  const answering = (attendance: Attendance, keptSeats = 0): number =>
    entries.filter(
      (entry) =>
        entry.attendance === attendance && (entry.keptSeats ?? Number(entry.onTopBoard)) === keptSeats,
    ).length;
  const answers = {
    playing: answering('playing'),
    standbys: answering('standby'),
    twoBoards: answering('two-boards'),
    sittingOut: answering('sitting-out'),
    fromTopBoard: answering('two-boards', 1),
  };
  return countHeads(answers, boardSize);
}
