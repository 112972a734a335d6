// A visitor with an address of their own on loopback, which Node's fetch cannot give.
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { Visitor } from '../site.ts';

export class Phone extends Visitor {
  readonly #address: string;
  readonly #certificate: Buffer | undefined;

  constructor(origin: string, address: string, certificate?: Buffer, headers: Record<string, string> = {}) {
    super(origin, headers);
    this.#address = address;
    this.#certificate = certificate;
  }

  /** Gives the answer as soon as it begins. Whatever the origin's name, it connects to 127.0.0.1. */
  async begin(path: string, options: RequestInit = {}): Promise<IncomingMessage> {
    const { protocol, host, hostname, port } = new URL(this.origin);
    const asked = new Request(this.origin + path, options);
    const body = Buffer.from(await asked.arrayBuffer());
    const request = (protocol === 'https:' ? https : http).request({
      host: '127.0.0.1',
      port,
      path,
      method: asked.method,
      localAddress: this.#address,
      servername: hostname,
      ca: this.#certificate,
      agent: false,
      headers: {
        host,
        connection: 'keep-alive',
        ...(asked.method === 'POST' && { origin: this.origin }),
        ...Object.fromEntries(asked.headers),
      },
    });
    return (await once(request.end(body), 'response'))[0];
  }

  protected override async send(path: string, options: RequestInit) {
    const reply = await this.begin(path, options);
    const headers = Object.entries(reply.headers).map(([name, value]) => [name, String(value)]);
    return new Response(await buffer(reply), { status: reply.statusCode, headers });
  }
}
