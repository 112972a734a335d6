import { HEARD } from './signals.ts';

/** A heartbeat further than this from our reckoning means that the phone's clock has jumped. */
const DRIFT_MS = 700;

let offset = 0;
let isMeasuring = false;

/** The director's laptop's time, whatever this device believes. */
export function serverNow(): number {
  return Date.now() + offset;
}

async function measure(): Promise<void> {
  if (isMeasuring) return;
  isMeasuring = true;
  const sentAt = Date.now();
  const time = await fetch('/now')
    .then((reply) => reply.json())
    .catch(() => null);
  if (typeof time === 'number') offset = time - (sentAt + Date.now()) / 2;
  isMeasuring = false;
}

export async function followServerTime(): Promise<void> {
  document.addEventListener(HEARD, (event) => {
    if (event instanceof CustomEvent && Math.abs(event.detail - serverNow()) > DRIFT_MS) void measure();
  });
  await measure();
}
