import { z } from 'zod';
import type { Checked } from '../diplomacy/problem.ts';
import { conform, parseJson } from '../formats/json.ts';
import { inEnglish } from '../words/languages.ts';
import { readText } from './input.ts';

const identified = z.object({ id: z.unknown() });

/** Prints one line for each line read. A bad line gets its error, and the others go on. */
export async function answerLines<Request>(
  file: string,
  schema: z.ZodType<Request>,
  answer: (request: Request) => Checked<object>,
): Promise<void> {
  const lines = (await readText(file)).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const json = parseJson(line);
    const request = json.ok ? conform(schema, json.value) : json;
    const reply = request.ok ? answer(request.value) : request;
    const id = (json.ok ? identified.safeParse(json.value).data?.id : null) ?? null;
    console.log(
      JSON.stringify(reply.ok ? { id, ...reply.value } : { id, error: inEnglish(reply.problem.message) }),
    );
    if (!reply.ok) {
      console.error(
        `topboard: ${file === '-' ? 'standard input' : file}, line ${index + 1}: ${inEnglish(reply.problem.message)}`,
      );
      process.exitCode = 1;
    }
  }
}
