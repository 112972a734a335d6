// One message to a Discord webhook. Its address is a secret, so no answer here quotes it.

import * as z from 'zod';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { parseJson } from '../../formats/json.ts';
import { say } from '../../words/message.ts';
import { isThisComputer } from '../http/this-computer.ts';
import type { Delivery } from './delivery.ts';
import { LONG_WAIT_MS } from './delivery.ts';

const DISCORD = /^((ptb|canary)\.)?discord(app)?\.com$/;
const SLOW_DOWN = z.object({ retry_after: z.number().min(0) });

/** Discord's own, or a stand-in on this computer. */
export function parseWebhook(typed: string): Checked<string> {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  const isDiscord =
    url?.protocol === 'https:' &&
    DISCORD.test(url.host) &&
    /^\/api\/(v\d+\/)?webhooks\/\d+\/[\w-]+$/.test(url.pathname);
  const isStandIn = url?.protocol === 'http:' && isThisComputer(url.hostname);
  if (url && (isDiscord || isStandIn)) return accept(url.href);
  return refuse(
    'not-a-webhook',
    'webhook',
    say(
      'That is not the address of a Discord webhook. In the channel’s settings, choose Integrations, Webhooks, and Copy Webhook URL.',
    ),
  );
}

export async function postMessage(webhook: string, content: string, signal: AbortSignal): Promise<Delivery> {
  const url = new URL(webhook);
  // Without it, a message that Discord loses gives no error.
  url.searchParams.set('wait', 'true');
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] } }),
      redirect: 'manual',
      signal,
    });
    return explained(response.status, parseJson(await response.text()));
  } catch {
    const reason = signal.aborted
      ? say('{host} did not answer in time. Topboard will try again.', { host: 'Discord' })
      : say('Discord could not be reached, or the connection was lost. Check the internet connection.');
    return { type: 'blocked', reason };
  }
}

function explained(status: number, body: Checked<unknown>): Delivery {
  if (status >= 200 && status < 300) return { type: 'sent' };
  if (status === 429) {
    const seconds = SLOW_DOWN.safeParse(body.ok && body.value).data?.retry_after;
    const reason = say('Discord asks to slow down. Topboard will go on when it allows.');
    return { type: 'blocked', reason, ...(seconds !== undefined && { waitMs: seconds * 1000 }) };
  }
  if (status === 400)
    return {
      type: 'refused',
      reason: say('Discord refused this message. A forum channel, for one, needs the address of a thread.'),
    };
  if (status > 400 && status < 500)
    return {
      type: 'blocked',
      reason: say(
        'Discord does not accept this webhook ({status}). It may have been deleted: make a new one.',
        { status },
      ),
      waitMs: LONG_WAIT_MS,
    };
  return {
    type: 'blocked',
    reason: say('Discord had a fault ({status}). Topboard will try again.', { status }),
  };
}
