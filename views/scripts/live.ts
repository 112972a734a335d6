import { ask } from './ask.ts';
import { Follower, GONE, type Line } from './follower.ts';
import { refresh } from './refresh.ts';
import { ANSWERED, HEARD } from './signals.ts';

/** A timer that is this late was frozen, as on a phone that was locked without the page being told. */
const FROZEN_MS = 3000;

export function startLiveUpdates(): void {
  const { events, live } = document.body.dataset;
  if (!events || !live) return;
  const follower = new Follower(live, lineTo(events));
  // A browser allows six connections to a host, so a hidden tab gives its own up.
  const look = (): void => (document.hidden ? follower.stop() : follower.wake());
  if (!document.hidden) follower.start();
  document.addEventListener('visibilitychange', look);
  document.addEventListener('submit', () => follower.awaitAnswer(), true);
  document.addEventListener(ANSWERED, () => follower.answered());
  addEventListener('online', look);
  addEventListener('pageshow', ({ persisted }) => persisted && look());
  addEventListener('pagehide', () => follower.stop());
  let tickedAt = Date.now();
  setInterval(() => {
    if (Math.abs(Date.now() - tickedAt) > FROZEN_MS) look();
    tickedAt = Date.now();
  }, 500);
}

function lineTo(events: string): Line {
  return {
    listen(onNews, onFailure) {
      const stream = new EventSource(events);
      stream.onmessage = ({ data }) => onNews(String(data));
      stream.onerror = onFailure;
      return () => stream.close();
    },
    async poll() {
      const answer = await ask(`${events}${events.includes('?') ? '&' : '?'}once`);
      if (!answer || answer.reply.redirected || answer.reply.status >= 500) return null;
      return answer.reply.ok ? String(JSON.parse(answer.text)) : GONE;
    },
    refresh,
    showStale: (isStale) => document.getElementById('stale')?.toggleAttribute('hidden', !isStale),
    showTime: (time) => document.dispatchEvent(new CustomEvent(HEARD, { detail: time })),
  };
}
