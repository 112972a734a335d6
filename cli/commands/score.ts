import { z } from 'zod';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { byPower } from '../../diplomacy/variant.ts';
import { VARIANTS } from '../../diplomacy/variants.ts';
import { parseResult, resultSchema } from '../../formats/result-json.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { inEnglish } from '../../words/languages.ts';
import { anyOf, say } from '../../words/message.ts';
import { Complaint } from '../complaint.ts';
import { answerLines } from '../json-lines.ts';

const requestSchema = resultSchema.extend({ variant: z.string().default('standard') });

export async function run(file: string, { system }: { system: string }): Promise<void> {
  const systems = SCORING_SYSTEMS.filter(({ id }) => system === 'all' || id === system);
  if (systems.length === 0) {
    const ids = anyOf(['all', ...SCORING_SYSTEMS.map(({ id }) => id)]);
    throw new Complaint(`There is no scoring system “${system}”. Use ${inEnglish(ids)}.`);
  }
  await answerLines(file, requestSchema, (request) => score(request, systems));
}

function score(request: z.infer<typeof requestSchema>, systems: readonly ScoringSystem[]): Checked<object> {
  const variant = VARIANTS.find(({ id }) => id === request.variant);
  if (!variant) {
    return refuse(
      'unknown-variant',
      'variant',
      say('There is no variant “{variant}”. Use {known}.', {
        variant: request.variant,
        known: anyOf(VARIANTS.map(({ id }) => id)),
      }),
    );
  }
  const result = checkResult(parseResult(request), variant);
  if (!result.ok) return result;
  const scores = systems.map((system) => {
    const board = scoreBoard(system, result.value, variant);
    return [system.id, byPower(variant, (power) => board?.[power]?.points ?? 0)];
  });
  return accept({ scores: Object.fromEntries(scores) });
}
