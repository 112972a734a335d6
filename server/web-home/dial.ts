// The laptop's call to its web home. The laptop always dials out, so no hall's firewall is in the way.

import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { isThisComputer } from '../http/this-computer.ts';
import { Line } from './line.ts';
import { DOOR, LINK_VERSION, MOST_COPY_MB } from './protocol.ts';
import { BAD_CODE, UNKNOWN_SECRET } from './refusals.ts';

export interface Credentials {
  readonly slug: string;
  readonly secret: string;
  readonly rivalSecret?: string;
  readonly code?: string;
}

const HANDSHAKE_MS = 15_000;

export function parseHomeAddress(typed: string): Checked<string> {
  const text = typed.includes('://') ? typed.trim() : `https://${typed.trim()}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isThisComputer(url.hostname)))
    return accept(url.origin);
  return refuse(
    'bad-address',
    'address',
    say('A web home must be reached by HTTPS. Type an address such as https://diplomacy.example.org.'),
  );
}

export async function dial(
  home: string,
  credentials: Credentials,
  onFault: (error: unknown) => void,
  signal?: AbortSignal,
): Promise<Checked<Line>> {
  // On first use, which keeps the memory of a laptop with no home low.
  const { WebSocket } = await import('ws');
  const socket = new WebSocket(home.replace('http', 'ws') + DOOR, {
    // Proxies leave this header out of their logs.
    headers: { authorization: `Topboard ${new URLSearchParams({ ...credentials, version: LINK_VERSION })}` },
    handshakeTimeout: HANDSHAKE_MS,
    maxPayload: 2 * MOST_COPY_MB * 2 ** 20,
  });
  const hangUp = (): void => socket.terminate();
  signal?.addEventListener('abort', hangUp);
  socket.once('close', () => signal?.removeEventListener('abort', hangUp));
  return new Promise((resolve) => {
    socket.once('open', () => resolve(accept(new Line(socket, onFault))));
    socket.on('error', (error) => resolve(unreachable(home, error)));
    socket.once('unexpected-response', (_, { headers }) => {
      resolve(turnedAway(home, String(headers['x-topboard-refusal']), credentials));
      hangUp();
    });
    if (signal?.aborted) hangUp();
  });
}

function unreachable(home: string, error: Error): Refusal {
  const message = /certificate/i.test(error.message)
    ? say(
        'The certificate of {home} is not trusted. A hotel’s login page causes that, and so does a wrong date on this laptop.',
        { home },
      )
    : say('{home} cannot be reached. Check the address and this laptop’s internet.', { home });
  return refuse('unreachable', 'address', message);
}

function turnedAway(home: string, reason: string, { code }: Credentials): Refusal {
  const [, theirs] = /^version ([\w.+-]{1,40})$/.exec(reason) ?? [];
  if (theirs)
    return refuse(
      'other-version',
      '',
      say(
        'The web home runs Topboard {theirs}, and this laptop {ours}. Upgrade the older one, so that both are the same.',
        {
          theirs,
          ours: LINK_VERSION,
        },
      ),
    );
  if (reason === 'unknown') return code ? BAD_CODE : UNKNOWN_SECRET;
  return refuse(
    'unreachable',
    'address',
    say('{home} answers, but not as a web home. Check the address, and that Topboard is running there.', {
      home,
    }),
  );
}
