// The clock's warnings. A phone stops a page's sound when it locks, and may want a tap to start it again.
import type { ClockWarning } from '../../tournament/clock/reading.ts';
import { recall, remember } from './memory.ts';

const TONES: Readonly<Record<ClockWarning, { pitch: number; seconds: number; times: number }>> = {
  'two-minutes': { pitch: 660, seconds: 0.25, times: 2 },
  'one-minute': { pitch: 660, seconds: 0.5, times: 1 },
  'ten-seconds': { pitch: 880, seconds: 0.12, times: 3 },
  'period-end': { pitch: 440, seconds: 1.6, times: 1 },
};

const MEMORY = `sounds ${location.pathname}`;

/** Sound whose own time stands still for this long has stopped. An iPhone may still call it running. */
const STILL_MS = 1500;

/** Null unless the reader wants sounds. */
let audio: AudioContext | null = null;
let moved = { to: 0, at: 0 };
/** The button was tapped, and nothing has played since. */
let isTapUnanswered = false;
const unplayed = new Set<OscillatorNode>();

function hasStopped(): boolean {
  if (!audio) return false;
  if (audio.state === 'running' && audio.currentTime !== moved.to) {
    moved = { to: audio.currentTime, at: performance.now() };
    isTapUnanswered = false;
  }
  return performance.now() - moved.at > STILL_MS;
}

/** Or they would play when sound comes back, and be untrue by then. */
function dropUnplayed(): void {
  for (const tone of unplayed) tone.disconnect();
  unplayed.clear();
}

function closeAudio(): void {
  dropUnplayed();
  audio?.close().catch(() => null);
  audio = null;
}

/** Always a new one, since one that an iPhone has interrupted may never resume. */
function openAudio(): AudioContext {
  closeAudio();
  const opened = new AudioContext();
  opened.addEventListener('statechange', () => {
    if (opened === audio && opened.state !== 'running') dropUnplayed();
  });
  audio = opened;
  moved = { to: 0, at: performance.now() };
  return opened;
}

function resume(): void {
  if (!document.hidden) audio?.resume().catch(() => null);
}

async function toggle(): Promise<void> {
  const isOn = audio !== null && (!hasStopped() || isTapUnanswered);
  remember(MEMORY, isOn ? '' : 'yes');
  if (isOn) return closeAudio();
  const tappedAt = Date.now();
  isTapUnanswered = true;
  await openAudio()
    .resume()
    .catch(() => null);
  if (Date.now() - tappedAt < STILL_MS) sound('one-minute');
}

export function sound(warning: ClockWarning): void {
  if (audio?.state !== 'running' || hasStopped()) return;
  const { pitch, seconds, times } = TONES[warning];
  for (let beep = 0; beep < times; beep++) {
    const start = audio.currentTime + beep * seconds * 1.6;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
    unplayed.add(tone);
    tone.onended = () => unplayed.delete(tone);
    tone.connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** Keeps the button, and the notice beside it, true to what can be heard. */
export function showSounds(): void {
  const isStopped = hasStopped();
  if (isStopped) dropUnplayed();
  document.documentElement.classList.toggle('sounds-stopped', isStopped);
  for (const button of document.querySelectorAll('[data-sound]'))
    button.setAttribute('aria-pressed', String(audio !== null && !isStopped));
}

export function startSounds(): void {
  if (typeof AudioContext === 'undefined') return;
  document.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.matches('[data-sound]')) void toggle();
    else resume();
  });
  document.addEventListener('visibilitychange', resume);
  // Sending a form loads the page again, and so may waking.
  if (recall(MEMORY)) openAudio();
  document.documentElement.classList.add('has-sound');
}
