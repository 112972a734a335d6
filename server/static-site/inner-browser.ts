import { once } from 'node:events';
import { createServer, get, type RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import { duplexPair } from 'node:stream';
import { text } from 'node:stream/consumers';

/** Asks an app for pages as a browser in that language would, though the app listens on no port. */
export function innerBrowser(app: RequestListener, language: string): (path: string) => Promise<string> {
  const server = createServer(app);
  return async (path) => {
    const [ours, theirs] = duplexPair();
    server.emit('connection', theirs);
    const request = get({
      path,
      headers: { 'accept-language': language },
      createConnection: () => ours as Socket,
    });
    const [response] = await once(request, 'response');
    if (response.statusCode !== 200)
      throw new Error(`The public site links to ${path}, which answers ${response.statusCode}`);
    return text(response);
  };
}
