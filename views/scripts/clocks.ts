import { faceOf } from '../../tournament/clock/face.ts';
import { type ClockReading, readClock, warningsBetween } from '../../tournament/clock/reading.ts';
import { followServerTime, serverNow } from './server-time.ts';
import { REFRESHED } from './signals.ts';
import { showSounds, sound, startSounds } from './sounds.ts';
import { text } from './words.ts';

const TICK_MS = 200;

/** By the clock's title, so that one shown twice on a page sounds once. */
const lastReadings = new Map<string, ClockReading>();

function showClock(element: HTMLElement): void {
  const reading = readClock(JSON.parse(element.dataset.clock ?? ''), serverNow());
  const { urgent, ...words } = faceOf(reading);
  for (const [part, said] of Object.entries(words)) {
    const shown = text(said);
    const place = element.querySelector(`.${part}`);
    if (place && place.textContent !== shown) place.textContent = shown;
  }
  element.classList.toggle('urgent', urgent);
  element.dataset.state = reading.state;
  element.nextElementSibling?.querySelector('[name="skip"]')?.setAttribute('value', reading.key);
  const title = element.dataset.title ?? '';
  const warning = warningsBetween(lastReadings.get(title) ?? reading, reading);
  if (warning) sound(warning);
  lastReadings.set(title, reading);
}

function tick(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-clock]')) showClock(element);
  showSounds();
}

async function keepTime(): Promise<void> {
  startSounds();
  await followServerTime();
  setInterval(tick, TICK_MS);
  // A phone that wakes shows the old time until its timers run again.
  document.addEventListener('visibilitychange', tick);
  addEventListener('pageshow', tick);
}

/** Does nothing, not even ask the time, until the page has something that moves. */
export function startClocks(): void {
  let started: Promise<void> | null = null;
  const start = (): void => {
    if (!document.querySelector('[data-clock], .slide')) return;
    started ??= keepTime();
    void started.then(tick);
  };
  document.addEventListener(REFRESHED, start);
  start();
}
