// Starts the built product, and times it from outside as a room would.

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, type IncomingHttpHeaders, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { importArchive } from '../db/archives.ts';
import { openStore } from '../db/store.ts';
import type { BoardResult } from '../diplomacy/result.ts';
import { linkPath } from '../server/http/paths.ts';
import { installedFile } from '../server/installation.ts';
import { bareArchive } from '../tournament/archive.ts';
import type { Tournament } from '../tournament/tournament.ts';

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

/** A data folder with a tournament in it, and the keys to it. */
export interface Prepared {
  readonly folder: string;
  readonly apiToken: string;
  readonly signIn: string;
  /** Private addresses, as by `player p1` or `table b1-1`. */
  readonly links: ReadonlyMap<string, string>;
}

/** Loaded into the server, since no one command gives a process's time finely on every system. */
const TELL_PROCESSOR_TIME = `data:text/javascript,
  process.on('message', () => process.send(process.cpuUsage()));
  process.channel.unref();`;

export async function prepare(tournament: Tournament): Promise<Prepared> {
  const folder = mkdtempSync(join(tmpdir(), 'topboard-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const store = await openStore(folder);
  const imported = await importArchive(store, { actor: 'Benchmark' }, bareArchive(tournament), false);
  if (!imported.ok) throw new Error(imported.problem.code);
  const apiToken = await store.apiTokens.issue(tournament.slug, 'Benchmark');
  const signIn = await store.signIns.open({ name: 'Benchmark', assists: null }, Date.now());
  const links = new Map(
    (await store.links.of(tournament.slug)).map((link) => [`${link.kind} ${link.holder}`, linkPath(link)]),
  );
  await store.close();
  return { folder, apiToken, signIn, links };
}

export class Server {
  readonly port: number;
  readonly #child: ChildProcess;
  readonly #agent = new Agent({ keepAlive: true, maxFreeSockets: 2000 });

  private constructor(child: ChildProcess, port: number) {
    this.#child = child;
    this.port = port;
  }

  static ofProduct({ folder }: Prepared): Promise<Server> {
    return Server.start([
      '--import',
      TELL_PROCESSOR_TIME,
      installedFile('dist/topboard.js'),
      'serve',
      '--data',
      folder,
      '--host',
      '127.0.0.1',
      '--port',
      '0',
    ]);
  }

  /** Runs Node with these arguments, and waits for it to print its loopback address. */
  static async start(args: readonly string[], input?: Buffer): Promise<Server> {
    const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit', 'ipc'] });
    process.once('exit', () => child.kill()).setMaxListeners(0);
    child.stdin?.end(input);
    const [printed] = await once(child.stdout ?? child, 'data');
    return new Server(child, Number(/127\.0\.0\.1:(\d+)/.exec(String(printed))?.[1]));
  }

  ask(path: string, headers: Record<string, string> = {}, body?: string): Promise<Answer> {
    const options = {
      host: '127.0.0.1',
      port: this.port,
      path,
      method: body ? 'POST' : 'GET',
      agent: this.#agent,
      headers: body ? headers : { 'accept-encoding': 'gzip', ...headers },
    };
    return new Promise((resolve, reject) => {
      request(options, (reply) => {
        const chunks: Buffer[] = [];
        reply.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
        reply.on('end', () =>
          resolve({ status: reply.statusCode ?? 0, headers: reply.headers, body: Buffer.concat(chunks) }),
        );
      })
        .on('error', reject)
        .end(body);
    });
  }

  /** Processor time so far, of all threads, in milliseconds. */
  async processorTime(): Promise<number> {
    this.#child.send('');
    const [{ user, system }] = await once(this.#child, 'message');
    return (user + system) / 1000;
  }

  /** Resident memory, in megabytes. */
  memory(): number {
    const { pid } = this.#child;
    if (process.platform !== 'win32')
      return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
    return (
      Number(execFileSync('powershell', ['-Command', `(Get-Process -Id ${pid}).WorkingSet64`])) / 2 ** 20
    );
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const exited = once(this.#child, 'exit');
    this.#child.kill(signal);
    await exited;
    this.#agent.destroy();
  }
}

export function textOf({ headers, body }: Answer): string {
  return String(headers['content-encoding'] ? gunzipSync(body) : body);
}

export function asDirector({ port }: Server, { signIn }: Prepared): Record<string, string> {
  return { cookie: `topboard-${port}=${signIn}` };
}

export function postCentres(
  server: Server,
  { apiToken }: Prepared,
  board: string,
  centres: BoardResult['centres'],
): Promise<Answer> {
  const headers = { authorization: `Bearer ${apiToken}`, 'content-type': 'application/json' };
  return server.ask(
    `/api/v1/tournaments/invented/boards/${board}/result`,
    headers,
    JSON.stringify({ centres }),
  );
}

/** Makes each call a real change, by moving a centre back and forth. */
export function countsPoster(
  server: Server,
  prepared: Prepared,
  board: string,
  year: number,
): () => Promise<void> {
  let turn = 0;
  return async () => {
    const moved = turn++ % 2;
    const centres = {
      austria: 4 + moved,
      england: 6 - moved,
      france: 5,
      germany: 5,
      italy: 4,
      russia: 6,
      turkey: 4,
    };
    const { body } = await postCentres(server, prepared, board, { [year]: centres });
    if (!JSON.parse(String(body)).changed) throw new Error(`Nothing was saved: ${body}`);
  };
}
