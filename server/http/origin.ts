import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

/** Names under these cannot be bought, so no web site can point one at this laptop. */
const LOCAL_NAME = /^[\w-]+$|\.(local|localhost|lan|internal|home\.arpa)$/;

function parseUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

/** Stops a web page from reaching us under a name of its own (DNS rebinding). */
export function isOurHost(request: IncomingMessage, publicUrl: string | null): boolean {
  const name = parseUrl(`http://${request.headers.host ?? ''}`)?.hostname;
  if (!name) return false;
  if (isIP(name.replace(/^\[|\]$/g, '')) !== 0 || LOCAL_NAME.test(name)) return true;
  return name === hostname().toLowerCase() || name === parseUrl(publicUrl ?? '')?.hostname;
}

/** Browsers name the page that a form came from. Programs name none, and have no cookie to abuse. */
export function isFromOurPage({ headers }: IncomingMessage, publicUrl: string | null): boolean {
  if (headers.origin === undefined) return true;
  const from = parseUrl(headers.origin)?.host;
  return from !== undefined && (from === headers.host || from === parseUrl(publicUrl ?? '')?.host);
}
