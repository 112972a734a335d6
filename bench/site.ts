import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import { type Figure, median, milliseconds } from './figures.ts';
import { inventedEvent, STANDINGS_PATH } from './invented-event.ts';
import { countsPoster, prepare, Server } from './product.ts';

const LOAD = { connections: 32, duration: 4 };
const RESULTS_TIMED = 60;
const REST_MS = 2000;

const BARE_SERVER = `
  const body = require('node:fs').readFileSync(0);
  const server = require('node:http').createServer((_, reply) => reply.writeHead(200, { 'content-length': body.length }).end(body));
  server.listen(0, '127.0.0.1', () => console.log('127.0.0.1:' + server.address().port));`;

export async function* site(): AsyncGenerator<Figure> {
  const usual = yield* atSize(1);
  const large = yield* atSize(10);
  yield {
    what: 'Ten times the size: standings just after a result',
    value: large.standings / usual.standings,
    unit: 'times',
    atMost: 12,
  };
  yield {
    what: 'Ten times the size: saving a year’s counts',
    value: large.saving / usual.saving,
    unit: 'times',
    atMost: 12,
  };
}

async function* atSize(scale: number): AsyncGenerator<Figure, { standings: number; saving: number }> {
  const event = inventedEvent(scale);
  const prepared = await prepare(event);
  const size = `${event.players.length} players`;
  const target = (atMost: number): { atMost?: number } => (scale === 1 ? { atMost } : {});

  const startedAt = performance.now();
  const server = await Server.ofProduct(prepared);
  const { body } = await server.ask(STANDINGS_PATH);
  yield {
    what: `${size}: start to first page`,
    value: performance.now() - startedAt,
    unit: 'ms',
    ...target(1000),
  };
  await sleep(REST_MS);
  yield { what: `${size}: memory at rest`, value: server.memory(), unit: 'MB', ...target(120) };

  const post = countsPoster(server, prepared, '5-1', 1904);
  const times = { saving: [0], standings: [0] };
  for (let turn = 0; turn < RESULTS_TIMED; turn++) {
    times.saving[turn] = await milliseconds(post);
    times.standings[turn] = await milliseconds(() => server.ask(STANDINGS_PATH));
  }
  const [saving, standings] = [median(times.saving), median(times.standings)];
  yield { what: `${size}: saving a year’s counts`, value: saving, unit: 'ms', ...target(25) };
  yield { what: `${size}: standings just after a result`, value: standings, unit: 'ms', ...target(30) };

  const bare = await Server.start(['--eval', BARE_SERVER], body);
  const [ours, theirs] = [await requestsASecond(server), await requestsASecond(bare)];
  const note = `${Math.round(ours)} against ${Math.round(theirs)} requests a second`;
  yield {
    what: `${size}: standings, against a bare Node server`,
    value: ours / theirs,
    unit: 'times',
    atLeast: 0.25,
    note,
  };
  await Promise.all([server.stop(), bare.stop()]);
  return { saving, standings };
}

async function requestsASecond({ port }: Server): Promise<number> {
  const { requests, non2xx, errors } = await autocannon({
    url: `http://127.0.0.1:${port}${STANDINGS_PATH}`,
    headers: { 'accept-encoding': 'gzip' },
    ...LOAD,
  });
  if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests failed`);
  return requests.average;
}
