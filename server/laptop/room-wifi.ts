import type { Store } from '../../db/store.ts';
import type { Wifi } from '../../print/wifi.ts';

/** It belongs to this laptop and to no tournament, so it never reaches a web home or a file. */
export async function readWifi({ settings }: Store): Promise<Wifi | null> {
  return JSON.parse((await settings.get('wifi')) ?? 'null');
}
