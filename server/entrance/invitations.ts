import { newCode } from '../../db/links.ts';

export const INVITATION_MINUTES = 10;

interface Invitation {
  readonly code: string;
  readonly slug: string;
  readonly name: string;
  readonly expiresAt: number;
}

/** Codes by which assistants sign in. Each works once and briefly, so they need no storing. */
export class Invitations {
  #open: Invitation[] = [];

  issue(slug: string, name: string, now: number): void {
    this.#open = [
      ...this.#current(now),
      { code: newCode(), slug, name, expiresAt: now + INVITATION_MINUTES * 60_000 },
    ];
  }

  of(slug: string, now: number): Invitation[] {
    return this.#current(now).filter((invitation) => invitation.slug === slug);
  }

  take(code: string, now: number): Invitation | undefined {
    const invitation = this.#current(now).find((open) => open.code === code);
    this.#open = this.#open.filter((open) => open !== invitation);
    return invitation;
  }

  #current(now: number): Invitation[] {
    return this.#open.filter(({ expiresAt }) => expiresAt > now);
  }
}
