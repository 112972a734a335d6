import type { Checked } from '../../diplomacy/problem.ts';
import type { PrintJob } from '../../print/print.ts';
import type { Printed } from '../../print/sheets.ts';
import type { Draw, DrawRequest } from '../../seeding/request.ts';

/** Each loads its own code, so the server never holds the fonts and a draw never waits for them. */
export const TASKS = {
  draw: async (request: DrawRequest): Promise<Checked<Draw>> =>
    (await import('../../seeding/draw.ts')).drawBoards(request),
  print: async (job: PrintJob): Promise<Checked<Printed>> =>
    (await import('../../print/print.ts')).print(job),
};

export type Tasks = typeof TASKS;

export interface TaskRequest {
  readonly name: keyof Tasks;
  readonly input: unknown;
}
