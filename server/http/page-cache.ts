import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { digest } from '../../db/secrets.ts';

const MOST_BYTES = 24 * 1024 * 1024;

/** An answer that is ready to write, both plain and compressed. */
export class Prepared {
  readonly bytes: number;
  readonly #etag: string;
  readonly #plain: { headers: OutgoingHttpHeaders; body: Buffer };
  readonly #zipped: { headers: OutgoingHttpHeaders; body: Buffer };

  constructor(headers: OutgoingHttpHeaders, body: Buffer) {
    const zipped = gzipSync(body, { level: 4 });
    this.#etag = `W/"${digest(zipped.toString('latin1')).slice(0, 20)}"`;
    const shared = { ...headers, etag: this.#etag, vary: 'Accept-Encoding' };
    this.#plain = { headers: { ...shared, 'content-length': body.length }, body };
    this.#zipped = {
      headers: { ...shared, 'content-length': zipped.length, 'content-encoding': 'gzip' },
      body: zipped,
    };
    this.bytes = body.length + zipped.length;
  }

  send(request: IncomingMessage, response: ServerResponse): void {
    if (request.headers['if-none-match'] === this.#etag) {
      response.writeHead(304, { etag: this.#etag }).end();
      return;
    }
    const { headers, body } = request.headers['accept-encoding']?.includes('gzip')
      ? this.#zipped
      : this.#plain;
    response.writeHead(200, headers).end(body);
  }
}

/** Public pages as last rendered. Any change empties it, so no page can be out of date. */
export class PageCache {
  #pages = new Map<string, Prepared>();
  #bytes = 0;

  find(url: string): Prepared | undefined {
    return this.#pages.get(url);
  }

  /** Call before rendering. What is handed in later is dropped if anything has changed meanwhile. */
  reserve(url: string): (page: Prepared) => void {
    const pages = this.#pages;
    return (page) => {
      if (pages !== this.#pages) return;
      if (this.#bytes > MOST_BYTES) this.clear();
      this.#pages.set(url, page);
      this.#bytes += page.bytes;
    };
  }

  clear(): void {
    this.#pages = new Map();
    this.#bytes = 0;
  }
}
