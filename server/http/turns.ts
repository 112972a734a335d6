// One thread renders every page, so guests take turns at it, and the director never queues.

/** In the order in which they are served. */
const LANES = ['form', 'own-page', 'public'] as const;
export type Lane = (typeof LANES)[number];

export const TURN_LIMITS = { waiting: 3000, oneGuest: 1000 } as const;
/** Work that takes longer than this is waiting for the disk or the worker, and others can use the time. */
const HOLD_MS = { desk: 100, guest: 25, redirect: 20 } as const;
/** However busy the desk, a guest is served this often. */
const LONGEST_PAUSE_MS = 200;

type Release = () => void;

export class Turns {
  /** By guest. Whoever is served goes to the back, so one who asks for much delays only themselves. */
  readonly #lanes = LANES.map(() => new Map<string, ((release: Release) => void)[]>());
  #waiting = 0;
  #holders = 0;
  #patience: NodeJS.Timeout | undefined;

  /** A form's answer sends the browser on to a page, so the way is kept clear for that too. */
  forDesk(isForm: boolean): Release {
    const release = this.#hold(HOLD_MS.desk);
    return isForm ? () => setTimeout(release, HOLD_MS.redirect) : release;
  }

  /** Null if too many are waiting. */
  forGuest(lane: Lane, guest: string): Promise<Release> | null {
    const guests = this.#lanes[LANES.indexOf(lane)];
    const own = guests?.get(guest) ?? [];
    const isFull = lane === 'public' && this.#waiting >= TURN_LIMITS.waiting;
    if (isFull || own.length >= TURN_LIMITS.oneGuest) return null;
    guests?.set(guest, own);
    this.#waiting++;
    this.#schedule();
    return new Promise((resolve) => own.push(resolve));
  }

  #hold(longest: number): Release {
    let isHeld = true;
    const release = (): void => {
      if (!isHeld) return;
      isHeld = false;
      clearTimeout(timer);
      this.#holders--;
      this.#schedule();
    };
    const timer = setTimeout(release, longest);
    this.#holders++;
    return release;
  }

  /** Only after the sockets have been read again, since the director's request may be on one. */
  #schedule(): void {
    if (this.#waiting === 0) return;
    this.#patience ??= setTimeout(() => this.#serve(), LONGEST_PAUSE_MS);
    setImmediate(() => this.#holders === 0 && this.#serve());
  }

  #serve(): void {
    clearTimeout(this.#patience);
    this.#patience = undefined;
    const guests = this.#lanes.find((lane) => lane.size > 0);
    const [[guest, own] = ['', []]] = guests ?? [];
    const next = own.shift();
    if (!next) return;
    guests?.delete(guest);
    if (own.length > 0) guests?.set(guest, own);
    this.#waiting--;
    next(this.#hold(HOLD_MS.guest));
  }
}
