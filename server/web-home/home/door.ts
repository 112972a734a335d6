// Where laptops connect. Nobody gets a connection without a secret or a code, so a stranger can send nothing large.

import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { WebSocketServer } from 'ws';
import { isRevoked } from '../../../db/links.ts';
import { allowsPairing } from '../../../db/pairing-codes.ts';
import { digest } from '../../../db/secrets.ts';
import type { Services } from '../../services.ts';
import { Line } from '../line.ts';
import { LINK_VERSION, MOST_COPY_MB } from '../protocol.ts';
import { answerersFor } from './answers.ts';
import { type Dialler, standingOf } from './standing.ts';

/** For one secret or code. A dead connection lingers for half a minute, so the oldest gives way. */
const MOST_LINES = 4;

export class Door {
  readonly #services: Services;
  readonly #lines = new Map<Line, Dialler>();
  #sockets: Promise<WebSocketServer> | undefined;
  #isShut = false;

  constructor(services: Services) {
    this.#services = services;
  }

  async admit(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { store, faults, laptops, now } = this.#services;
    const turnAway = (reason: string): void =>
      void socket.end(
        `HTTP/1.1 403 Forbidden\r\nX-Topboard-Refusal: ${reason}\r\nContent-Length: 0\r\n\r\n`,
        () => socket.destroy(),
      );
    const given = new URLSearchParams(request.headers.authorization?.replace(/^Topboard /, ''));
    if (!given.get('secret')) return turnAway('no door');
    if (given.get('version') !== LINK_VERSION) return turnAway(`version ${LINK_VERSION}`);
    const rival = given.get('rivalSecret');
    const dialler = {
      slug: given.get('slug') ?? '',
      secretHash: digest(given.get('secret') ?? ''),
      rivalHash: rival ? digest(rival) : null,
      code: given.get('code') ?? '',
    };
    const isKnown =
      !(await isRevoked(store.database, dialler.secretHash)) &&
      standingOf(await store.pairings.read(dialler.slug), dialler) !== null;
    if (!isKnown && !(await allowsPairing(store.database, dialler.code, now()))) return turnAway('unknown');

    this.#sockets ??= import('ws').then(
      (ws) =>
        new ws.WebSocketServer({
          noServer: true,
          maxPayload: MOST_COPY_MB * 2 ** 20,
          perMessageDeflate: true,
        }),
    );
    (await this.#sockets).handleUpgrade(request, socket, head, (opened) => {
      const line = new Line(opened, (error) => faults.record(error, { doing: 'Answering a laptop' }));
      line.answerers = answerersFor(this.#services, dialler, line);
      const alike = [...this.#lines].filter(
        ([other, { slug, code }]) =>
          !laptops.isHolder(slug, other) &&
          (isKnown ? slug === dialler.slug && !code : code === dialler.code),
      );
      if (alike.length >= MOST_LINES) alike[0]?.[0].close();
      this.#lines.set(line, dialler);
      void line.finished.then(() => this.#lines.delete(line));
      if (this.#isShut) line.close();
    });
  }

  async shut(): Promise<void> {
    this.#isShut = true;
    for (const line of this.#lines.keys()) line.close();
    await Promise.all([...this.#lines.keys()].map(({ finished }) => finished));
  }
}
