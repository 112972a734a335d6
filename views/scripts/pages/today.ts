// Keeps the minutes since each board's last report running.
import { minutesSince } from '../../../tournament/clock/minutes-since.ts';
import { followServerTime, serverNow } from '../server-time.ts';
import { text } from '../words.ts';

const TICK_MS = 5000;

void followServerTime();
setInterval(() => {
  for (const cell of document.querySelectorAll<HTMLElement>('[data-since]'))
    cell.textContent = text(minutesSince(Number(cell.dataset.since), serverNow()));
}, TICK_MS);
