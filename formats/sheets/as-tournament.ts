import { accept, type Checked, problem } from '../../diplomacy/problem.ts';
import { described, SOMEONE_ELSE } from '../../tournament/importing/identify.ts';
import { FROM_THE_SHEET, type ImportChoices, planImport } from '../../tournament/importing/import-sheet.ts';
import type { Sheet } from '../../tournament/importing/sheet.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { inEnglish } from '../../words/languages.ts';
import { say, sentences } from '../../words/message.ts';

const APART: ImportChoices = {
  answering: () => SOMEONE_ELSE,
  keepsDetails: false,
  keepsScores: false,
  reason: inEnglish(FROM_THE_SHEET),
};

/** Where nobody can be asked, people who may be one are kept apart, with a warning. */
export function withSheet(tournament: Tournament, sheet: Sheet): Checked<Tournament> {
  const { questions, plan } = planImport(tournament, sheet, APART);
  if (!plan.ok) return plan;
  const doubts = questions.map(({ listed, why, answers: [first], chosen }) => {
    const names = {
      listed: described(listed),
      other: described((chosen.person ? chosen : first)?.person ?? listed),
    };
    return sentences(
      chosen.person
        ? say('{listed} was taken for {other}.', names)
        : say('{listed} was kept apart from {other}, but may be the same person.', names),
      why,
    );
  });
  const { scores } = plan.value;
  const remarks = [...doubts, ...(scores ? [scores] : [])].map((message) =>
    problem('sheet-doubt', 'file', message),
  );
  return accept(plan.value.tournament, [...plan.warnings, ...remarks]);
}
