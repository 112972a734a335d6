import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, request, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { duplexPair } from 'node:stream';
import { text } from 'node:stream/consumers';

/** Asks an app for pages as a browser in that language would, though the app listens on no port. */
export function innerBrowser(app: RequestListener, language: string): (path: string) => Promise<string> {
  const server = createServer(app);
  return async (path) => {
    const response = await ask(server, path, language);
    if (response.statusCode !== 200)
      throw new Error(`The public site links to ${path}, which answers ${response.statusCode}`);
    return text(response);
  };
}

/** The same, for sending it forms. */
export function innerPoster(
  app: RequestListener,
): (path: string, language: string, fields: string) => Promise<string> {
  const server = createServer(app);
  return async (path, language, fields) => text(await ask(server, path, language, fields));
}

async function ask(
  server: Server,
  path: string,
  language: string,
  fields?: string,
): Promise<IncomingMessage> {
  const [ours, theirs] = duplexPair();
  server.emit('connection', theirs);
  const asking = request({
    path,
    method: fields === undefined ? 'GET' : 'POST',
    headers: { 'accept-language': language },
    createConnection: () => ours as Socket,
  });
  const [response] = await once(asking.end(fields), 'response');
  return response;
}
