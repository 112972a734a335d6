import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import { isFromOurPage } from './origin.ts';

const PROXY_HEADERS = [
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'forwarded',
  'via',
];

/**
 * What tells one visitor from another: their address, or their subnet where IPv6 gives them many.
 * Express takes the address from X-Forwarded-For only if a named proxy sent it.
 */
export function visitorOf(request: Request): string {
  if (isAtLaptop(request)) return `laptop ${request.headers.host}`;
  const { ip = '', socket } = request;
  // A proxy may forward "unknown", or add a port that differs at each try.
  return ipKeyGenerator(isIP(ip) ? ip : (socket.remoteAddress ?? ''));
}

export function isFromThisMachine({ socket }: IncomingMessage): boolean {
  // A socket that has closed has neither address.
  return socket.remoteAddress !== undefined && socket.remoteAddress === socket.localAddress;
}

/** Plain nginx adds no header, but it speaks HTTP/1.0, which no browser does. */
export function showsProxy({ headers, httpVersion }: IncomingMessage): boolean {
  return httpVersion === '1.0' || PROXY_HEADERS.some((name) => name in headers);
}

/** A proxy on the laptop has the laptop's address, and its visitors must not use up the director's share. */
export function isAtLaptop(request: IncomingMessage): boolean {
  if (!isFromThisMachine(request) || showsProxy(request) || !isFromOurPage(request, null)) return false;
  const address = plainAddress(request.socket.localAddress);
  const { localPort } = request.socket;
  return ['localhost', isIPv6(address) ? `[${address}]` : address].some(
    (name) => request.headers.host === (localPort === 80 ? name : `${name}:${localPort}`),
  );
}

/** As people write it. A server that listens on `::` sees IPv4 addresses behind a prefix. */
export function plainAddress(address = ''): string {
  return address.replace(/^::ffff:(?=\d+\.)/, '');
}
