import { say } from '../../words/message.ts';
import { type ClockReading, formatTimeLeft } from './reading.ts';

/** A clock in words, the same from the server and from a page's script. */
export interface ClockFace {
  readonly season: string;
  readonly time: string;
  readonly period: string;
  readonly coming: string;
  readonly urgent: boolean;
}

const URGENT_MS = 30_000;
const STATE_WORDS = { waiting: say(' · not started'), paused: ' · paused', running: '', over: '' } as const;

export function faceOf(reading: ClockReading): ClockFace {
  const { state, msLeft, msToEnd, inWindow, nextLabel, period } = reading;
  const isOver = state === 'over';
  const isBreak = period === 'break' && !isOver;
  const end = inWindow
    ? say('Time may be called at any moment')
    : msToEnd !== null && say('Play ends in {timeLeft}', { timeLeft: formatTimeLeft(msToEnd) });
  return {
    season: isBreak ? say('Break') : reading.seasonLabel,
    time: formatTimeLeft(isOver ? 0 : msLeft),
    period:
      (isBreak ? say('after {year}', { year: reading.year }) : reading.periodLabel) + STATE_WORDS[state],
    coming: isOver
      ? say('The last completed fall counts')
      : [nextLabel && say('Next: {nextLabel}', { nextLabel }), end].filter(Boolean).join(' · '),
    urgent: isOver || (state === 'running' && msLeft <= URGENT_MS && !isBreak),
  };
}
