// One WebSocket between a laptop and its web home, on which either may call the other.

import type { WebSocket } from 'ws';
import { z } from 'zod';
import { asStorageFault } from '../../db/storage-fault.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { parseJson } from '../../formats/json.ts';
import { joined, type Message, say } from '../../words/message.ts';
import { SAID } from '../../words/stored.ts';
import { type Answered, type Asked, CALLS, type CallName, MOST_COPY_MB } from './protocol.ts';

export type Answerers = {
  readonly [Name in CallName]?: (asked: Asked<Name>) => Promise<Checked<Answered<Name>>>;
};

const PING_MS = 5000;
/** Long, since a copy on a slow connection holds up the pings behind it. */
const SILENCE_MS = 30_000;
const ANSWER_MS = 120_000;

const PROBLEM = z.object({
  code: z.string(),
  field: z.string(),
  message: SAID.transform((said): Message => (typeof said === 'string' ? joined('', [said]) : said)),
});
const FRAME = z.union([
  z.object({ id: z.number(), call: z.enum(Object.keys(CALLS) as CallName[]), asked: z.unknown() }),
  z.object({ id: z.number(), ok: z.literal(true), value: z.unknown(), warnings: z.array(PROBLEM) }),
  z.object({ id: z.number(), ok: z.literal(false), problem: PROBLEM }),
]);

export const CUT = refuse('cut', '', say('The connection was lost before the answer came. Try again.'));
const FAULT = refuse('fault', '', say('The other side met a fault in Topboard. Its log says more.'));
const OVERSIZED = refuse(
  'oversized',
  '',
  say(
    'The tournament is over {megabytes} MB, which is too much for a web home. Remove its logo, or erase some recorded games.',
    {
      megabytes: MOST_COPY_MB,
    },
  ),
);

export class Line {
  readonly closed: Promise<void>;
  /** It has closed, and whatever was asked on it has been done. */
  readonly finished: Promise<unknown>;
  answerers: Answerers = {};
  heardAt = Date.now();
  readonly #socket: WebSocket;
  readonly #onFault: (error: unknown) => void;
  readonly #waiting = new Map<number, (answer: Checked<unknown>) => void>();
  #calls = 0;

  constructor(socket: WebSocket, onFault: (error: unknown) => void) {
    this.#socket = socket;
    this.#onFault = onFault;
    const pings = setInterval(
      () => (Date.now() - this.heardAt > SILENCE_MS ? this.close() : socket.ping()),
      PING_MS,
    );
    for (const event of ['ping', 'pong', 'message'])
      socket.on(event, () => {
        this.heardAt = Date.now();
      });
    socket.on('error', () => this.close());
    const answering = new Set<Promise<unknown>>();
    socket.on('message', (data) => {
      const work = this.#hear(String(data)).finally(() => answering.delete(work));
      answering.add(work);
    });
    this.closed = new Promise((resolve) => {
      socket.once('close', () => {
        clearInterval(pings);
        for (const answer of this.#waiting.values()) answer(CUT);
        resolve();
      });
    });
    this.finished = this.closed.then(() => Promise.all(answering));
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  async call<Name extends CallName>(
    call: Name,
    asked: Asked<Name>,
    patienceMs = ANSWER_MS,
  ): Promise<Checked<Answered<Name>>> {
    if (!this.isOpen) return CUT;
    const id = ++this.#calls;
    const frame = JSON.stringify({ id, call, asked });
    if (Buffer.byteLength(frame) > MOST_COPY_MB * 2 ** 20) return OVERSIZED;
    let timer: NodeJS.Timeout | undefined;
    const answer = await new Promise<Checked<unknown>>((resolve) => {
      timer = setTimeout(resolve, patienceMs, CUT);
      this.#waiting.set(id, resolve);
      this.#socket.send(frame);
    });
    clearTimeout(timer);
    this.#waiting.delete(id);
    if (!answer.ok) return answer;
    const read = CALLS[call][1].safeParse(answer.value);
    return read.success ? accept(read.data as Answered<Name>, answer.warnings) : FAULT;
  }

  /** Whether the other end is still there. */
  answersPing(patienceMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      setTimeout(resolve, patienceMs, false);
      void this.closed.then(() => resolve(false));
      this.#socket.once('pong', () => resolve(true));
      if (this.isOpen) this.#socket.ping();
    });
  }

  close(): void {
    this.#socket.terminate();
  }

  async #hear(text: string): Promise<void> {
    const json = parseJson(text);
    const frame = json.ok ? FRAME.safeParse(json.value).data : undefined;
    if (!frame) return this.close();
    if (!('call' in frame)) return this.#waiting.get(frame.id)?.(frame);
    const asked = CALLS[frame.call][0].safeParse(frame.asked);
    const answerer = this.answerers[frame.call] as
      | ((asked: unknown) => Promise<Checked<unknown>>)
      | undefined;
    if (!asked.success || !answerer) return this.close();
    const answer = await answerer(asked.data).catch((error: unknown) => {
      const fault = asStorageFault(error);
      if (!fault) this.#onFault(error);
      return fault ? refuse('storage', '', fault.reason) : FAULT;
    });
    if (this.isOpen) this.#socket.send(JSON.stringify({ id: frame.id, ...answer }));
  }
}
