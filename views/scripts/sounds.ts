import type { ClockWarning } from '../../tournament/clock/reading.ts';

const TONES: Readonly<Record<ClockWarning, { pitch: number; seconds: number; times: number }>> = {
  'two-minutes': { pitch: 660, seconds: 0.25, times: 2 },
  'one-minute': { pitch: 660, seconds: 0.5, times: 1 },
  'ten-seconds': { pitch: 880, seconds: 0.12, times: 3 },
  'period-end': { pitch: 440, seconds: 1.6, times: 1 },
};

let audio: AudioContext | null = null;

export function isSoundOn(): boolean {
  return audio !== null;
}

/** Browsers allow sound only after a tap, so this is called from one. */
export function toggleSound(): void {
  void audio?.close();
  audio = audio ? null : new AudioContext();
  sound('one-minute');
}

export function sound(warning: ClockWarning): void {
  const { pitch, seconds, times } = TONES[warning];
  for (let beep = 0; audio && beep < times; beep++) {
    const start = audio.currentTime + beep * seconds * 1.6;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
    tone.connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
