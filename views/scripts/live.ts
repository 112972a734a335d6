import { refresh } from './refresh.ts';
import { HEARD } from './signals.ts';

/** The server speaks every 15 seconds, so this much silence means a dead line. */
const SILENCE_MS = 35_000;
const CHECK_MS = 2000;

export function startLiveUpdates(): void {
  const { site, live } = document.body.dataset;
  if (!live) return;
  let stream: EventSource | null = null;
  let heardAt = 0;
  let shown = live;
  let latest = live;
  let isRefreshing = false;

  const sayStale = (stale: boolean): void => {
    document.getElementById('stale')?.toggleAttribute('hidden', !stale);
  };

  const hangUp = (): void => {
    stream?.close();
    stream = null;
  };

  async function catchUp(): Promise<void> {
    if (isRefreshing) return;
    isRefreshing = true;
    let isReachable = true;
    while (shown !== latest && isReachable) {
      const wanted = latest;
      isReachable = await refresh();
      if (isReachable) shown = wanted;
    }
    isRefreshing = false;
    sayStale(!isReachable);
  }

  function listen(): void {
    heardAt = Date.now();
    stream = new EventSource(`${site}/events`);
    stream.onmessage = ({ data }) => {
      const [stamp = '', time] = String(data).split(' ');
      heardAt = Date.now();
      latest = stamp;
      document.dispatchEvent(new CustomEvent(HEARD, { detail: Number(time) }));
      void catchUp();
    };
    stream.onerror = () => {
      hangUp();
      sayStale(true);
    };
  }

  function check(): void {
    const isSilent = stream !== null && Date.now() - heardAt > SILENCE_MS;
    if (isSilent) sayStale(true);
    // A browser allows six connections to a host, so a hidden tab gives its own up.
    if (isSilent || document.hidden) hangUp();
    if (document.hidden) return;
    if (!stream) listen();
    else if (shown !== latest) void catchUp();
  }

  check();
  setInterval(check, CHECK_MS);
  document.addEventListener('visibilitychange', check);
  addEventListener('pagehide', hangUp);
}
