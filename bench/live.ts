import type { Figure } from './figures.ts';
import { inventedEvent } from './invented-event.ts';
import { OpenPage, timeToShow } from './open-page.ts';
import { postCentres, prepare, Server } from './product.ts';
import { LEVEL_COUNTS } from './room-event.ts';

const OPEN_PAGES = 1000;
const YEARS_TIMED = [1911, 1912, 1913];

export async function* live(): AsyncGenerator<Figure> {
  const prepared = await prepare(inventedEvent(1));
  const server = await Server.ofProduct(prepared);
  const pages: OpenPage[] = [];
  while (pages.length < OPEN_PAGES) pages.push((await OpenPage.at(server, '/t/invented/rounds/5')).follow());
  const times: number[] = [];
  for (const year of YEARS_TIMED) {
    const post = (): Promise<unknown> => postCentres(server, prepared, '5-1', { [year]: LEVEL_COUNTS });
    times.push(await timeToShow(pages, ` ${year}`, post));
  }
  yield {
    what: `One result reaching ${OPEN_PAGES} open pages, slowest of ${times.length}`,
    value: Math.max(...times),
    unit: 'ms',
    atMost: 10_000,
  };
  yield { what: `Memory with ${OPEN_PAGES} open pages`, value: server.memory(), unit: 'MB', atMost: 200 };
  for (const page of pages) page.close();
  await server.stop();
}
