import { parse } from 'cookie';
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { newToken } from '../../db/secrets.ts';
import { signInCookie } from './caller.ts';
import type { Form } from './form.ts';

const MOST_HELD = 50;
const HELD_FOR_MS = 60 * 60_000;

/** Forms that were sent after their sign-in had lapsed. Each comes back once, unsaved, when its page is next opened. */
export class HeldForms {
  readonly #forms = new LRUCache<string, { path: string; form: Form }>({ max: MOST_HELD });

  hold(request: Request, response: Response, form: Form): void {
    const id = newToken();
    this.#forms.set(id, { path: request.path, form });
    response.cookie(cookieFor(request), id, { httpOnly: true, sameSite: 'lax', maxAge: HELD_FOR_MS });
  }

  take(request: Request): Form | null {
    const id = parse(request.headers.cookie ?? '')[cookieFor(request)] ?? '';
    const held = this.#forms.get(id);
    if (held?.path !== request.path) return null;
    this.#forms.delete(id);
    return held.form;
  }
}

function cookieFor(request: Request): string {
  return `${signInCookie(request)}-held`;
}
