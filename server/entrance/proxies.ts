import { isIP } from 'node:net';
import express, { type Request, type Response } from 'express';
import { type Message, say } from '../../words/message.ts';
import { isFromThisMachine, plainAddress, showsProxy } from '../http/visitor.ts';

export const PROXY_CAUTION_MINUTES = 10;

/** An address or a range. Express alone would also take "1", and read it as 0.0.0.1. */
export function isProxyAddress(text: string): boolean {
  try {
    express().set('trust proxy', [text]);
  } catch {
    return false;
  }
  return isIP(text.split('/')[0] ?? '') !== 0;
}

/** When a proxy last forwarded an address that was not believed, and when it last forwarded none. */
interface Sightings {
  readonly unnamed?: number;
  readonly silent?: number;
}

/** The proxies that the director has named, and those seen lately whose visitors cannot be told apart. */
export class Proxies {
  readonly named: readonly string[];
  readonly #now: () => number;
  readonly #seen = new Map<string, Sightings>();

  constructor(named: readonly string[], now: () => number) {
    this.named = named;
    this.#now = now;
  }

  /** Anyone can forge a header, so only this machine's own requests and the director's are evidence. */
  watch(request: Request, response: Response): void {
    if (!showsProxy(request) || request.ips.length > 0) return;
    const address = plainAddress(request.socket.remoteAddress);
    const fault: keyof Sightings = request.headers['x-forwarded-for'] ? 'unnamed' : 'silent';
    const note = (): unknown => this.#seen.set(address, { ...this.#seen.get(address), [fault]: this.#now() });
    if (isFromThisMachine(request)) note();
    else response.once('finish', () => response.locals.isDirector && note());
  }

  cautions(): Message[] {
    const since = this.#now() - PROXY_CAUTION_MINUTES * 60_000;
    return [...this.#seen].flatMap(([address, { unnamed = 0, silent = 0 }]) => {
      // First, since a proxy that sets no header passes on forged ones, and must not be named yet.
      if (silent > since) return askForHeader(address);
      return unnamed > since ? askForName(address) : [];
    });
  }
}

function askForName(address: string): Message {
  return say(
    'Visitors come through a proxy at {address}, and Topboard counts them all as one. If that proxy is yours, start Topboard again with “--trust-proxy {address}”.',
    { address },
  );
}

function askForHeader(address: string): Message {
  return say(
    'The proxy at {address} does not give its visitors’ addresses, so Topboard counts them all as one. Make it set X-Forwarded-For, as “Proxies and tunnels” in the manual shows.',
    { address },
  );
}
