// What the worker thread can do. Each task loads its own code, so that seating never waits for the fonts.
import type { Checked } from '../../diplomacy/problem.ts';
import type { Sources } from '../../print/document.ts';
import type { Preview, Printed, PrintOrder } from '../../print/print.ts';
import type { Seating, SeatingRequest } from '../../seeding/request.ts';

export async function seat(request: SeatingRequest): Promise<Checked<Seating>> {
  return (await import('../../seeding/seat-boards.ts')).seatBoards(request);
}

export async function print({
  sources,
  order,
}: {
  sources: Sources;
  order: PrintOrder;
}): Promise<Checked<Printed>> {
  return (await import('../../print/print.ts')).print(sources, order);
}

export async function preview({
  sources,
  orders,
}: {
  sources: Sources;
  orders: readonly PrintOrder[];
}): Promise<Checked<Preview>[]> {
  const printing = await import('../../print/print.ts');
  return orders.map((order) => printing.preview(sources, order));
}
