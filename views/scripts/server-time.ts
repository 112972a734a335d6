import { HEARD } from './signals.ts';

/** A heartbeat further than this from our reckoning means that the phone's clock has jumped. */
const DRIFT_MS = 700;
const PATIENCE_MS = 3000;

let offset = 0;
let isMeasuring = false;

/** The director's laptop's time, whatever this device believes. */
export function serverNow(): number {
  return Date.now() + offset;
}

async function measure(): Promise<void> {
  if (isMeasuring) return;
  isMeasuring = true;
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  const sentAt = Date.now();
  const time = await fetch('/now', { signal: abort.signal })
    .then((reply) => reply.json())
    .catch(() => null);
  const took = Date.now() - sentAt;
  // An answer that waited while the phone was locked says nothing of the time now.
  if (typeof time === 'number' && Math.abs(took) <= PATIENCE_MS) offset = time - sentAt - took / 2;
  isMeasuring = false;
}

export async function followServerTime(): Promise<void> {
  document.addEventListener(HEARD, (event) => {
    if (event instanceof CustomEvent && Math.abs(event.detail - serverNow()) > DRIFT_MS) void measure();
  });
  await measure();
}
