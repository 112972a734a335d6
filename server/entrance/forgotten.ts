import { type Message, say } from '../../words/message.ts';
import type { Services } from '../services.ts';

/** Never from a page: behind a proxy, every visitor seems to be at the laptop. */
export function howToReset({ isLaunched }: Services): Message {
  return isLaunched
    ? say('To set a new passphrase, double-click “Forgotten passphrase” in Topboard’s folder on the laptop.')
    : say('To set a new passphrase, run “topboard reset-passphrase” on the laptop.');
}
