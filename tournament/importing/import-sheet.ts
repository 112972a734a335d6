import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import { findRound } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';
import { checkTournament } from '../validity.ts';
import { versionOf } from '../version.ts';
import { withListedBoards } from './boards.ts';
import { boardChanges, type ChangeLine, type Changes, playerChanges, sitOutChanges } from './changes.ts';
import { type Answering, identify, type Question } from './identify.ts';
import type { People } from './people.ts';
import { withListedResult } from './results.ts';
import { type RosterChoices, withListedPlayers } from './roster.ts';
import { checkScores, withListedScores } from './scores.ts';
import type { Sheet } from './sheet.ts';

// An import is one plan. It is shown, and then that plan is stored, or nothing is.

/** The reason that is given for points which a sheet sets. */
export const FROM_THE_SHEET = say('As in the imported sheet');

export interface ImportChoices extends RosterChoices {
  readonly answering: Answering;
  /** Where the sheet's score differs from ours, it is stored as set by the director. */
  readonly keepsScores: boolean;
}

export interface ImportPlan extends Changes {
  readonly tournament: Tournament;
  /** How the sheet's scores differ from ours, if they do. */
  readonly scores: Message | null;
  /** Differs whenever the plan would change anything else. */
  readonly version: string;
}

export interface Planned {
  /** They are asked even if the plan is refused, since another answer may mend it. */
  readonly questions: readonly Question[];
  readonly plan: Checked<ImportPlan>;
}

export function planImport(before: Tournament, sheet: Sheet, choices: ImportChoices): Planned {
  const { people, questions } = identify(before, sheet, choices.answering);
  return { questions, plan: planFor(before, sheet, people, choices) };
}

function planFor(
  before: Tournament,
  sheet: Sheet,
  people: People,
  choices: ImportChoices,
): Checked<ImportPlan> {
  const roster = withListedPlayers(before, people, choices);
  const { ids } = roster.value;
  const seating = withListedBoards(roster.value.tournament, sheet, ids);
  if (!seating.ok) return seating;
  const warnings = [...roster.warnings];
  let { tournament } = seating.value;
  for (const [listed, id] of seating.value.boards) {
    const round = findRound(tournament, listed.round);
    const board = round?.boards.find((each) => each.id === id);
    if (!round || !board) continue;
    const entered = withListedResult(tournament, { round, board }, listed);
    if (!entered.ok) return entered;
    tournament = entered.value;
    warnings.push(...entered.warnings);
  }
  const scores = checkScores(tournament, seating.value.boards);
  if (choices.keepsScores) tournament = withListedScores(tournament, scores, choices.reason);
  const checked = checkTournament(tournament);
  if (!checked.ok) return refuse(checked.problem.code, 'file', checked.problem.message);
  const players = playerChanges(before, tournament, new Set(ids));
  const boards = boardChanges(before, tournament, new Set(seating.value.boards.values()));
  const sitOuts = sitOutChanges(before, tournament);
  const version = versionOf([players, boards, sitOuts].map(changing));
  return accept({ tournament, players, boards, sitOuts, scores: scores.finding, version }, warnings);
}

/** One change, so it is stored whole or not at all, and one undo takes it back. `shown` is the version that was previewed. */
export function importSheet(
  before: Tournament,
  sheet: Sheet,
  choices: ImportChoices,
  shown: string,
): Outcome {
  const { plan } = planImport(before, sheet, choices);
  if (!plan.ok) return plan;
  const contents = describePlan(plan.value);
  if (!contents) return unchanged('import-sheet', before);
  if (plan.value.version !== shown) {
    return refuse(
      'stale',
      'file',
      say(
        'Nothing was stored, because the tournament or your answers changed after this preview was made. Check the new preview, then import again.',
      ),
    );
  }
  const summary = say('Imported a sheet with {contents}', { contents });
  return changed('import-sheet', summary, plan.value.tournament, plan.warnings);
}

/** "3 new players and 1 changed board". Null if nothing changes. */
export function describePlan({ players, boards, sitOuts }: Changes): Message | null {
  const counted = (
    lines: readonly ChangeLine[],
    state: ChangeLine['state'],
    words: (count: number) => Message,
  ): Message[] => {
    const count = lines.filter((line) => line.state === state).length;
    return count > 0 ? [words(count)] : [];
  };
  const parts = [
    ...counted(players, 'new', (count) =>
      say('{count, plural, one {# new player} other {# new players}}', { count }),
    ),
    ...counted(players, 'changed', (count) =>
      say('{count, plural, one {# changed player} other {# changed players}}', { count }),
    ),
    ...counted(boards, 'new', (count) =>
      say('{count, plural, one {# new board} other {# new boards}}', { count }),
    ),
    ...counted(boards, 'changed', (count) =>
      say('{count, plural, one {# changed board} other {# changed boards}}', { count }),
    ),
    ...counted(sitOuts, 'new', (count) =>
      say('{count, plural, one {the sit-outs of # round} other {the sit-outs of # rounds}}', { count }),
    ),
  ];
  return parts.length > 0 ? allOf(parts) : null;
}

function changing(lines: readonly ChangeLine[]): ChangeLine[] {
  return lines.filter(({ state }) => state !== 'same');
}
