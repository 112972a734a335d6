import { languageCodes } from '../../words/languages.ts';
import { field } from '../http/fields.ts';
import { LANGUAGE_COOKIE } from '../http/reader-language.ts';
import { redirect } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';

const A_YEAR_MS = 365 * 24 * 60 * 60_000;

/** An address on this site, and not one such as `//elsewhere`. */
const OWN_ADDRESS = /^\/(?![/\\])[!-~]*$/;

export const LANGUAGE_ROUTES: readonly Route[] = [
  // The choice is kept in the browser, so nothing stored changes.
  get('public', '/language', (visit) => {
    const { to, back } = visit.asked({ to: field.choice(languageCodes()), back: field.raw });
    visit.response.cookie(LANGUAGE_COOKIE, to, { sameSite: 'lax', httpOnly: true, maxAge: A_YEAR_MS });
    return redirect(OWN_ADDRESS.test(back) ? back : '/');
  }),
];
