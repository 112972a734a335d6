import { parse } from 'cookie';
import type { Request, Response } from 'express';
import { newToken } from '../../db/secrets.ts';
import { signInCookie } from './access.ts';
import type { Form } from './form.ts';

const MOST_HELD = 50;
const HELD_FOR_MS = 60 * 60_000;

/** Forms that were sent after their sign-in had lapsed. Each comes back once, unsaved, when its page is next opened. */
export class HeldForms {
  readonly #forms = new Map<string, { path: string; form: Form }>();

  hold(request: Request, response: Response, form: Form): void {
    const id = newToken();
    this.#forms.set(id, { path: request.path, form });
    const [oldest] = this.#forms.keys();
    if (this.#forms.size > MOST_HELD && oldest) this.#forms.delete(oldest);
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
