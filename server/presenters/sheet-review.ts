import { accept, type Checked } from '../../diplomacy/problem.ts';
import { ENCODINGS } from '../../formats/encodings.ts';
import { seatsPlayers } from '../../formats/sheets/columns.ts';
import { ROLE_NAMES } from '../../formats/sheets/headings.ts';
import { type Interpretation, interpretSheet } from '../../formats/sheets/interpret.ts';
import { assumedYear, usualAssumptions } from '../../formats/sheets/seat-record.ts';
import type { ChangeLine } from '../../tournament/importing/changes.ts';
import { described, type Question } from '../../tournament/importing/identify.ts';
import {
  describePlan,
  type ImportChoices,
  type ImportPlan,
  planImport,
} from '../../tournament/importing/import-sheet.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { listOf, type Message, say, type Words } from '../../words/message.ts';
import { type Carried, carried, choicesIn, readingAsked } from '../forms/sheet.ts';
import { Form } from '../http/form.ts';
import type { Warnings } from '../http/notices.ts';
import type { Choice } from '../rendering/tags.ts';
import { labelled } from './choices.ts';

// What importing a sheet would do, and each choice that bears on it.

interface ColumnField {
  readonly field: string;
  readonly role: string;
  readonly heading: Words;
  readonly sample: string;
}

interface ShownQuestion {
  readonly field: string;
  readonly label: Message;
  readonly why: Message;
  readonly answers: readonly Choice[];
  readonly chosen: string;
}

interface ShownPlan {
  readonly version: string;
  /** Null if nothing would change. */
  readonly summary: Message | null;
  readonly lines: readonly ChangeLine[];
  readonly unchanged: readonly ChangeLine[];
  readonly scores: Message | null;
  readonly replacesDetails: boolean;
}

export interface SheetReview extends Warnings {
  readonly carried: Carried;
  readonly encoding: string | null;
  readonly encodings: readonly Choice[];
  readonly accented: Message;
  readonly start: number;
  readonly starts: readonly Choice[];
  readonly roles: readonly Choice[];
  readonly columns: readonly ColumnField[];
  readonly hasBoards: boolean;
  readonly round: string;
  readonly finalYear: string;
  readonly inPlay: boolean;
  readonly keepsDetails: boolean;
  readonly keepsScores: boolean;
  readonly questions: readonly ShownQuestion[];
  readonly fault: Message | null;
  readonly plan: ShownPlan | null;
}

const ROWS_SAMPLED = 3;

export interface ReviewRequest {
  readonly tournament: Tournament;
  readonly given: Uint8Array | string;
  readonly fields: readonly (readonly [string, string])[];
  readonly reason: string;
}

/** For the worker thread, since it is done again after each choice. */
export async function reviewSheet({
  tournament,
  given,
  fields,
  reason,
}: ReviewRequest): Promise<Checked<SheetReview>> {
  const form = new Form(fields);
  const asked = readingAsked(tournament, form);
  const read = await interpretSheet({
    ...(asked.ok ? asked.value : { assumed: usualAssumptions(tournament) }),
    given,
  });
  if (!read.ok) return read;
  const shown = asked.ok ? read.value : { ...read.value, sheet: asked };
  return accept({ carried: carried(given), ...reviewOf(tournament, form, shown, choicesIn(form, reason)) });
}

function reviewOf(
  tournament: Tournament,
  form: Form,
  read: Interpretation,
  choices: ImportChoices,
): Omit<SheetReview, 'carried'> {
  const { head, layout, sheet } = read;
  const { questions, plan } = sheet.ok
    ? planImport(tournament, sheet.value, choices)
    : { questions: [], plan: sheet };
  const usual = usualAssumptions(tournament);
  const typed = (name: string, otherwise: number): string =>
    form.has(name) ? form.raw(name) : String(otherwise);
  return {
    encoding: read.encoding,
    encodings: ENCODINGS,
    accented: listOf(read.accented),
    start: layout.start,
    starts: head.map(({ number, cells }, value) => ({
      value,
      label: say('Row {number}: {cells}', { number, cells: cells.join(', ').slice(0, 40) }),
    })),
    roles: labelled(ROLE_NAMES),
    columns: read.isReport ? [] : columnsOf(read),
    hasBoards: seatsPlayers(layout),
    round: typed('round', usual.round),
    finalYear: typed('finalYear', assumedYear(usual)),
    inPlay: form.has('inPlay'),
    keepsDetails: choices.keepsDetails,
    keepsScores: choices.keepsScores,
    questions: questions.map(shownQuestion),
    fault: plan.ok ? null : plan.problem.message,
    warnings: [sheet, plan].flatMap((step) => (step.ok ? step.warnings : [])).map(({ message }) => message),
    plan: plan.ok ? shownPlan(plan.value, choices) : null,
  };
}

function columnsOf({ head, layout: { start, roles } }: Interpretation): ColumnField[] {
  return roles.map((role, column) => ({
    field: `role.${column}`,
    role,
    heading: head[start - 1]?.cells[column] || say('Column {column}', { column: column + 1 }),
    sample: head
      .slice(start, start + ROWS_SAMPLED)
      .map(({ cells }) => cells[column] ?? '')
      .filter(Boolean)
      .join(' · ')
      .slice(0, 80),
  }));
}

function shownQuestion({ place, listed, why, answers, chosen }: Question): ShownQuestion {
  return {
    field: `who.${place}`,
    label: say('Who is {listed}?', { listed: described(listed) }),
    why,
    answers: answers.map(({ id, label }) => ({ value: id, label })),
    chosen: chosen.id,
  };
}

function shownPlan(plan: ImportPlan, { keepsDetails }: ImportChoices): ShownPlan {
  const lines = [...plan.boards, ...plan.sitOuts, ...plan.players];
  const inState = (wanted: ChangeLine['state']): ChangeLine[] =>
    lines.filter(({ state }) => state === wanted);
  return {
    version: plan.version,
    summary: describePlan(plan),
    lines: [...inState('changed'), ...inState('new')],
    unchanged: inState('same'),
    scores: plan.scores,
    replacesDetails: keepsDetails || plan.players.some(({ state }) => state === 'changed'),
  };
}
