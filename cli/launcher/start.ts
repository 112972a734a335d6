// What the launcher and its server tell each other.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Message } from '../../words/message.ts';
import { defaultDataFolder } from '../data-folder.ts';
import type { LastServed } from '../last-served.ts';

export type Start =
  | { readonly type: 'serving'; readonly served: LastServed; readonly wasDamaged: boolean }
  /** Another Topboard has the data folder. */
  | { readonly type: 'in-use' }
  | { readonly type: 'failed'; readonly reason: Message };

interface LaunchOptions {
  readonly data: string;
  readonly host: string | undefined;
  readonly resetsPassphrase: boolean;
}

export function launchOptions(): LaunchOptions {
  const { values } = parseArgs({
    options: { data: { type: 'string' }, host: { type: 'string' }, 'reset-passphrase': { type: 'boolean' } },
  });
  return {
    data: resolve(values.data ?? defaultDataFolder()),
    host: values.host,
    resetsPassphrase: values['reset-passphrase'] ?? false,
  };
}
