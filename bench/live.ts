import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { type Figure, milliseconds } from './figures.ts';
import { inventedEvent, STANDINGS_PATH } from './invented-event.ts';
import { countsPoster, prepare, Server } from './product.ts';

const OPEN_PAGES = 1000;
const RESULTS_TIMED = 5;

/** Each page does what a browser's does: it holds an event stream, and fetches itself again when told. */
export async function* live(): AsyncGenerator<Figure> {
  const prepared = await prepare(inventedEvent(1));
  const server = await Server.ofProduct(prepared);
  const streams: IncomingMessage[] = [];
  while (streams.length < OPEN_PAGES) {
    const [stream] = await once(
      get({ host: '127.0.0.1', port: server.port, path: '/t/invented/events', agent: false }),
      'response',
    );
    await once(stream, 'data');
    streams.push(stream.on('error', () => {}));
  }
  const post = countsPoster(server, prepared, '5-1', 1904);
  const times: number[] = [];
  for (let turn = 0; turn < RESULTS_TIMED; turn++) {
    const { body: stale } = await server.ask(STANDINGS_PATH);
    const updated = streams.map((stream) => awaitUpdate(server, stream, stale));
    times.push(await milliseconds(() => Promise.all([post(), ...updated])));
  }
  yield {
    what: `One result reaching ${OPEN_PAGES} open pages, slowest of ${RESULTS_TIMED}`,
    value: Math.max(...times),
    unit: 'ms',
    atMost: 1000,
  };
  yield { what: `Memory with ${OPEN_PAGES} open pages`, value: server.memory(), unit: 'MB', atMost: 200 };
  await server.stop();
}

async function awaitUpdate(server: Server, stream: IncomingMessage, stale: Buffer): Promise<void> {
  do await once(stream, 'data');
  while ((await server.ask(STANDINGS_PATH)).body.equals(stale));
}
