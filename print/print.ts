import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { formatList } from '../diplomacy/wording.ts';
import { findRound } from '../tournament/lookup.ts';
import type { Round } from '../tournament/round.ts';
import type { PrintDocument, Snapshot } from './document.ts';
import { DOCUMENTS, findDocument } from './documents.ts';
import type { PaperId } from './paper.ts';
import { type Printed, Sheets } from './sheets.ts';

export interface PrintJob extends Omit<Snapshot, 'round'> {
  readonly document: string;
  readonly round: number | null;
  readonly paper: PaperId;
}

export async function print(job: PrintJob): Promise<Checked<Printed>> {
  const document = findDocument(job.document);
  if (!document) {
    const known = formatList(
      DOCUMENTS.map(({ id }) => id),
      'or',
    );
    return refuse(
      'unknown-document',
      'document',
      `There is no document called “${job.document}”. Choose ${known}.`,
    );
  }
  const round = roundFor(document, job);
  if (!round.ok) return round;
  const choices = choicesFor(document, job.choices);
  if (!choices.ok) return choices;
  const sheets = new Sheets(job.paper, `${document.name}: ${job.view.tournament.name}`);
  document.draw(sheets, { ...job, round: round.value, choices: choices.value });
  return accept(await sheets.finish());
}

function roundFor(document: PrintDocument, { view, round: number }: PrintJob): Checked<Round | null> {
  if (document.round === 'none' || (number === null && document.round === 'optional')) return accept(null);
  if (number === null)
    return refuse('round-needed', 'round', `${document.name}: this is printed for one round. Say which.`);
  const round = findRound(view.tournament, number);
  if (!round) {
    return refuse(
      'unknown-round',
      'round',
      `There is no round ${number}: the tournament has ${view.tournament.rounds.length}. Choose another.`,
    );
  }
  if (round.boards.length === 0) {
    return refuse('no-boards', 'round', `Round ${number} has no boards yet. Seat it first.`);
  }
  return accept(round);
}

function choicesFor(
  { name, options }: PrintDocument,
  given: Snapshot['choices'],
): Checked<Snapshot['choices']> {
  const stranger = Object.keys(given).find((id) => !options.some((option) => option.id === id));
  if (stranger !== undefined) {
    const remedy =
      options.length > 0
        ? `Use ${formatList(
            options.map(({ id }) => id),
            'or',
          )}`
        : 'Leave it out';
    return refuse('unknown-option', stranger, `${name}: there is no option “${stranger}”. ${remedy}.`);
  }
  const chosen: Record<string, string> = {};
  for (const { id, choices } of options) {
    const known = Object.keys(choices);
    const choice = given[id] ?? known[0] ?? '';
    if (!known.includes(choice))
      return refuse(
        'unknown-choice',
        id,
        `${name}: “${id}” cannot be “${choice}”. Use ${formatList(known, 'or')}.`,
      );
    chosen[id] = choice;
  }
  return accept(chosen);
}
