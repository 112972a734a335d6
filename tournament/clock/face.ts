import { joined, type Message, say, sayAs } from '../../words/message.ts';
import { type ClockReading, formatTimeLeft } from './reading.ts';

/** A clock in words, the same from the server and from a page's script. */
export interface ClockFace {
  readonly season: Message;
  readonly time: string;
  readonly period: Message;
  readonly coming: Message;
  readonly urgent: boolean;
}

const URGENT_MS = 30_000;
const STATE_WORDS = {
  waiting: sayAs('a clock', 'not started'),
  paused: sayAs('a clock', 'paused'),
  running: null,
  over: null,
} as const;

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
    period: joined(' · ', [
      isBreak ? say('after {year}', { year: reading.year }) : reading.periodLabel,
      STATE_WORDS[state],
    ]),
    coming: isOver
      ? say('The last completed fall counts')
      : joined(' · ', [nextLabel && say('Next: {period}', { period: nextLabel }), end]),
    urgent: isOver || (state === 'running' && msLeft <= URGENT_MS && !isBreak),
  };
}
