import { newToken } from '../../db/secrets.ts';
import type { Problem } from '../../diplomacy/problem.ts';
import type { Reply } from '../http/reply.ts';
import type { Visit } from '../http/visit.ts';
import type { Alarms } from '../laptop/alarms.ts';
import { alarmsOf } from '../laptop/alarms.ts';
import type { FormState } from './form-tags.ts';
import { frameFor, SITE_FRAME } from './frame.ts';
import { render } from './templates.ts';

export interface Page {
  readonly template: string;
  readonly title: string;
  /** Plain data for the template. */
  readonly data: object;
  /** The label of the menu item that this page belongs under. */
  readonly section?: string;
  /** One of `views/scripts/pages`, beside the script that every page has. */
  readonly script?: string;
  /** It updates itself. Every page that players see does; a director's only if it says so. */
  readonly live?: boolean;
  /** In place of the usual layout. */
  readonly layout?: string;
}

const STATUS_BY_CODE: Readonly<Record<string, number>> = {
  'other-sign-in': 403,
  'orders-differ': 409,
  stale: 409,
  'too-many-guesses': 429,
  storage: 503,
};

export function renderPage(visit: Visit, page: Page, problem: Problem | null = null): Reply {
  const { published } = visit;
  const frame = frameFor(visit, page.section);
  const forms: FormState = {
    csrfToken: visit.caller.csrfToken,
    pageToken: newToken(),
    sent: visit.form,
    problem,
    problemShown: false,
  };
  const content = render(
    page.template,
    { title: page.title, ...page.data },
    { ...frame.paths, forms, published },
  );
  const layout = {
    ...frame,
    content,
    title: page.title,
    script: page.script && `${page.script}.js`,
    live: visit.hasTournament && !published && (page.live ?? !frame.signedIn) && visit.stamp,
    locked: frame.signedIn && visit.hasTournament && visit.tournament.locked,
    alarms: visit.caller.audience.role === 'director' && alarmsOf(visit.services),
    notice: visit.services.notices.find(visit.query.raw('notice')),
    problem: forms.problemShown ? null : problem,
  };
  const status = problem ? (STATUS_BY_CODE[problem.code] ?? 422) : 200;
  return { type: 'html', status, html: render(page.layout ?? 'layout', layout, { forms, published }) };
}

export interface Message {
  readonly status: number;
  readonly title: string;
  readonly message: string;
  /** For the director alone, like `alarms`. */
  readonly offer?: { readonly href: string; readonly label: string };
  readonly alarms?: Alarms;
}

export function renderMessage({ status, alarms, ...message }: Message): Reply {
  const content = render('message', message);
  return {
    type: 'html',
    status,
    html: render('layout', { ...SITE_FRAME, title: message.title, content, alarms }),
  };
}
