import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { digest } from '../../db/secrets.ts';
import { languageOf } from './reader-language.ts';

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
    const shared = {
      ...headers,
      etag: this.#etag,
      vary: [headers.vary, 'Accept-Encoding'].filter(Boolean).join(', '),
    };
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

/** One room mixes languages, so each has its own copy of a page. */
export function pageKey(request: IncomingMessage): string {
  return `${languageOf(request).code} ${request.url}`;
}

/** Public pages as last rendered. Any change empties it, so no page can be out of date. */
export class PageCache {
  readonly #pages = new LRUCache<string, Prepared>({
    maxSize: MOST_BYTES,
    sizeCalculation: (page) => page.bytes,
  });
  #timesCleared = 0;

  find(key: string): Prepared | undefined {
    return this.#pages.get(key);
  }

  /** Call before rendering. What is handed in later is dropped if anything has changed meanwhile. */
  reserve(key: string): (page: Prepared) => void {
    const timesCleared = this.#timesCleared;
    return (page) => {
      if (timesCleared === this.#timesCleared) this.#pages.set(key, page);
    };
  }

  clear(): void {
    this.#pages.clear();
    this.#timesCleared++;
  }
}
