import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { digest } from '../../db/secrets.ts';

/** What a live page needs in order to follow changes. Its script reads it as `stamp version`. */
export interface LiveMark {
  readonly stamp: string;
  /** The same for two renderings that show the same, though their forms' tokens and their clocks differ. */
  readonly version: string;
}

interface Encoded {
  readonly headers: OutgoingHttpHeaders;
  readonly body: Buffer;
}

/** Below this, compressing saves less than a packet. */
const SMALLEST_ZIPPED = 300;

/** An answer that is ready to write, plain or compressed. */
export class Prepared {
  readonly #plain: Encoded;
  readonly #unchanged: OutgoingHttpHeaders;
  /** The page's own script asks by its version. A browser must not, or it would send an old form's token again. */
  readonly #etags: readonly string[];
  #zipped: Encoded | undefined;

  constructor(headers: OutgoingHttpHeaders, body: Buffer, live: LiveMark | null = null) {
    const etag = `W/"${digest(body.toString('latin1')).slice(0, 20)}"`;
    const vary = [headers.vary, 'Accept-Encoding'].filter(Boolean).join(', ');
    this.#etags = live ? [etag, `"${live.version}"`] : [etag];
    this.#unchanged = { etag, 'x-topboard': '1', ...(live && { 'x-live': `${live.stamp} ${live.version}` }) };
    this.#plain = { headers: { ...headers, ...this.#unchanged, vary, 'content-length': body.length }, body };
  }

  /** Allowing for the compressed copy. */
  get bytes(): number {
    return Math.ceil(this.#plain.body.length * 1.25) + 1;
  }

  send(request: IncomingMessage, response: ServerResponse): void {
    if (this.#etags.includes(request.headers['if-none-match'] ?? '')) {
      response.writeHead(304, this.#unchanged).end();
      return;
    }
    const isZipped =
      this.#plain.body.length >= SMALLEST_ZIPPED && request.headers['accept-encoding']?.includes('gzip');
    const { headers, body } = isZipped ? this.#zip() : this.#plain;
    response.writeHead(200, headers).end(body);
  }

  #zip(): Encoded {
    if (this.#zipped) return this.#zipped;
    const body = gzipSync(this.#plain.body, { level: 2 });
    this.#zipped = {
      headers: { ...this.#plain.headers, 'content-length': body.length, 'content-encoding': 'gzip' },
      body,
    };
    return this.#zipped;
  }
}
