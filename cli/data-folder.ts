import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where each system expects a program to keep its user's data. */
export function defaultDataFolder(): string {
  const { APPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Topboard');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Topboard');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'topboard');
}
