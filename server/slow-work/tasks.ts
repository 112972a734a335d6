import type { Checked } from '../../diplomacy/problem.ts';
import type { Sources } from '../../print/document.ts';
import type { Preview, Printed, PrintOrder } from '../../print/print.ts';
import type { Seating, SeatingRequest } from '../../seeding/request.ts';

/** Each loads its own code, so the server never holds the fonts and a draw never waits for them. */
export const TASKS = {
  async seat(request: SeatingRequest): Promise<Checked<Seating>> {
    return (await import('../../seeding/seat-boards.ts')).seatBoards(request);
  },
  async print({ sources, order }: { sources: Sources; order: PrintOrder }): Promise<Checked<Printed>> {
    return (await import('../../print/print.ts')).print(sources, order);
  },
  async preview({
    sources,
    orders,
  }: {
    sources: Sources;
    orders: readonly PrintOrder[];
  }): Promise<Checked<Preview>[]> {
    const { preview } = await import('../../print/print.ts');
    return orders.map((order) => preview(sources, order));
  },
};

export type Tasks = typeof TASKS;

export interface TaskRequest {
  readonly name: keyof Tasks;
  readonly input: unknown;
}
