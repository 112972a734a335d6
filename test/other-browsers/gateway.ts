import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/** The browser's proxy. It leads the room's name to Topboard on loopback, and nothing else anywhere. */
export async function openGateway(origin: string) {
  const gateway = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (!url.startsWith(`${origin}/`)) return void outgoing.writeHead(403).end();
    const target = { host: '127.0.0.1', port: new URL(origin).port, path: url.slice(origin.length) };
    const onward = request({ ...target, method, headers, agent: false }, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      pipeline(answer, outgoing, () => onward.destroy());
    });
    onward.on('error', () => outgoing.destroy());
    incoming.pipe(onward);
  });
  await once(gateway.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    gateway.close().closeAllConnections();
  });
  return (gateway.address() as AddressInfo).port;
}
