import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, milliseconds } from './figures.ts';
import { inventedEvent, STANDINGS_PATH } from './invented-event.ts';
import { OpenPage } from './open-page.ts';
import { asDirector, type Prepared, prepare, Server } from './product.ts';

const BOARDS = 14;
const BLANK_FORMS = ['a4', 'letter'].flatMap((paper) =>
  ['order-pads', 'conference-map', 'score-sheets'].map((form) => `${form}?paper=${paper}`),
);

export async function* printing(): AsyncGenerator<Figure> {
  const event = inventedEvent(2);
  const rounds = event.rounds
    .slice(0, 1)
    .map((round) => ({ ...round, boards: round.boards.slice(0, BOARDS) }));
  const prepared = await prepare({ ...event, rounds, rules: { ...event.rules, lastYear: 1909 } });
  const server = await Server.ofProduct(prepared);
  await server.ask(STANDINGS_PATH);

  const startedAt = performance.now();
  let pack: { took: number; body: Buffer } | undefined;
  const printed = server
    .ask('/director/t/invented/print/round-pack?round=1', asDirector(server, prepared))
    .then(({ body }) => {
      pack = { took: performance.now() - startedAt, body };
      return pack;
    });
  let slowest = 0;
  while (!pack) {
    slowest = Math.max(slowest, await milliseconds(() => server.ask(STANDINGS_PATH)));
    await sleep(10);
  }
  const { took, body } = await printed;
  const pages = body.toString('latin1').match(/\/Type \/Page\b/g)?.length;
  if (!pages) throw new Error('No pack was printed');
  yield {
    what: `The pack for a round of ${BOARDS} boards`,
    value: took,
    unit: 'ms',
    atMost: 3000,
    note: `${pages} pages`,
  };
  yield { what: 'The slowest page served meanwhile', value: slowest, unit: 'ms', atMost: 100 };
  yield await amongGuests(server, prepared);
  await server.stop();
}

/** The Print page counts each document's pages in the worker, where guests' blank forms are made too. */
async function amongGuests(server: Server, prepared: Prepared): Promise<Figure> {
  // On other paper each time, since previews are kept.
  const open = (paper: string): Promise<unknown> =>
    OpenPage.at(server, `/director/t/invented/print?paper=${paper}`, asDirector(server, prepared));
  const alone = await milliseconds(() => open('a4'));
  const forms = BLANK_FORMS.map((form) => OpenPage.at(server, `/t/invented/paper/${form}`));
  await sleep(200);
  const crowded = await milliseconds(() => open('letter'));
  await Promise.all(forms);
  return {
    what: `The Print page, after guests asked for ${forms.length} blank forms`,
    value: crowded / alone,
    unit: 'times',
    atMost: 1.5,
    note: `${Math.round(crowded)} ms against ${Math.round(alone)} ms`,
  };
}
