import type { Request } from 'express';
import { newToken } from '../../db/secrets.ts';
import type { Problem } from '../../diplomacy/problem.ts';
import { findPlayer } from '../../tournament/lookup.ts';
import { bulletinLabel } from '../../tournament/room/bulletins.ts';
import type { Language } from '../../words/language.ts';
import type { Message, Words } from '../../words/message.ts';
import type { Notice } from '../http/notices.ts';
import { boardPath, playerPath, publicPath } from '../http/paths.ts';
import { languageOf } from '../http/reader-language.ts';
import type { Reply } from '../http/reply.ts';
import type { Visit } from '../http/visit.ts';
import { type Alarms, alarmsOf } from '../laptop/alarms.ts';
import { eventsPath, marked } from '../live/marking.ts';
import type { PublicTopic } from '../live/topics.ts';
import { type LanguageChoice, languageChoices } from '../presenters/languages.ts';
import { type HomeBanner, homeBanner } from '../web-home/status.ts';
import { type FormState, withoutForms } from './form-state.ts';
import { type Frame, frameFor, type Section, SITE_FRAME } from './frame.ts';
import { type Filled, type Surroundings, type Template, template } from './template.ts';
import { render } from './templates.ts';

export interface Page {
  readonly title: Words;
  readonly body: Filled;
  /** The menu item that this page belongs under. */
  readonly section?: Section;
  /** One of `views/scripts/pages`, beside the script that every page has. */
  readonly script?: string;
  /** It updates itself. Every page that players see does; a director's only if it says so. */
  readonly live?: boolean;
  /** What a public page is about, and so hears of at once. */
  readonly shows?: readonly PublicTopic[];
  /** Another installation holds its tournament. */
  readonly isReadOnly?: boolean;
  /** What a chat shows when the page's address is pasted into it. */
  readonly description?: Message;
  /** In place of the usual layout. */
  readonly layout?: Template<LayoutData>;
  /** In place of the reader's. */
  readonly language?: Language;
}

export interface LayoutData extends Frame {
  readonly content: string;
  readonly script: string | null;
  readonly description: Message | null;
  /** Newest first. */
  readonly bulletins: readonly { readonly text: string; readonly label: Message }[];
  /** Where it listens, if it follows changes. */
  readonly events: string | null;
  readonly locked: boolean;
  readonly isReadOnly: boolean;
  readonly webHome: HomeBanner | null;
  /** On a private page, the public one to share in its place. */
  readonly shared: string | null;
  readonly alarms: Alarms | null;
  readonly notice: Notice | null;
  readonly problem: Problem | null;
  readonly languages: readonly LanguageChoice[];
  /** Where to come back to after choosing a language. */
  readonly address: string;
}

export interface Offer {
  readonly href: string;
  readonly label: Message;
}

export interface Failure {
  readonly status: number;
  readonly title: Message;
  readonly reason: Message;
  /** For the director alone, like `alarms`. */
  readonly offer?: Offer;
  readonly alarms?: Alarms;
}

const LAYOUT = template<LayoutData>('layout');
const FAILURE = template<Failure>('failure');

const STATUS_BY_CODE: Readonly<Record<string, number>> = {
  'other-sign-in': 403,
  'orders-differ': 409,
  stale: 409,
  'too-many-guesses': 429,
  storage: 503,
  'held-elsewhere': 409,
  'laptop-away': 503,
};

export function renderPage(visit: Visit, page: Page, problem: Problem | null = null): Reply {
  const { hasTournament } = visit;
  const published = visit.services.isStaticSite;
  const frame = frameFor(visit, page.section);
  const isLive = hasTournament && !published && (page.live ?? !frame.signedIn);
  const forms: FormState = {
    csrfToken: visit.caller.csrfToken,
    pageToken: newToken(),
    sent: visit.form,
    problem,
    problemShown: false,
  };
  const language = page.language ?? visit.language;
  const surroundings: Surroundings = { ...frame.paths, language, title: page.title, forms, published };
  // First, since only then is it known whether a form has shown the problem.
  const content = render(page.body, surroundings);
  const layout = (page.layout ?? LAYOUT)({
    ...frame,
    content,
    description: page.description ?? null,
    bulletins:
      hasTournament && !published && !frame.signedIn
        ? visit.tournament.bulletins
            .toReversed()
            .map((one) => ({ text: one.text, label: bulletinLabel(one) }))
        : [],
    script: page.script ? `${page.script}.js` : null,
    events: isLive ? eventsPath(visit, page.shows ?? []) : null,
    locked: frame.signedIn && hasTournament && visit.tournament.locked,
    isReadOnly: frame.signedIn && Boolean(page.isReadOnly),
    webHome: hasTournament ? homeBanner(visit) : null,
    shared: publicTwin(visit),
    alarms: frame.isDirector ? alarmsOf(visit.services) : null,
    notice: visit.services.notices.find(visit.query.raw('notice')),
    problem: forms.problemShown ? null : problem,
    languages: otherLanguages(language),
    address: visit.request.originalUrl,
  });
  const status = problem ? (STATUS_BY_CODE[problem.code] ?? 422) : 200;
  const html = render(layout, surroundings);
  return {
    type: 'html',
    status,
    ...(isLive ? marked(visit, page.shows ?? [], html, forms.pageToken) : { html }),
  };
}

/** It needs no visit, since the request may have ended before it had one. */
export function renderFailure(request: Request, failure: Failure): Reply {
  const language = languageOf(request);
  const forms = withoutForms();
  const surroundings = { ...SITE_FRAME.paths, language, title: failure.title, forms, published: false };
  const layout = LAYOUT({
    ...SITE_FRAME,
    content: render(FAILURE(failure), surroundings),
    script: null,
    description: null,
    bulletins: [],
    events: null,
    locked: false,
    isReadOnly: false,
    webHome: null,
    shared: null,
    alarms: failure.alarms ?? null,
    notice: null,
    problem: null,
    languages: otherLanguages(language),
    address: request.originalUrl,
  });
  return { type: 'html', status: failure.status, html: render(layout, surroundings) };
}

function publicTwin(visit: Visit): string | null {
  const { link } = visit.caller;
  if (!link) return null;
  const { tournament } = visit;
  if (link.kind !== 'player') return boardPath(tournament, visit.placed.board);
  const isListed = findPlayer(tournament, link.holder)?.status !== 'pending';
  return isListed ? playerPath(tournament, link.holder) : publicPath(tournament);
}

function otherLanguages({ code }: Language): LanguageChoice[] {
  return languageChoices().filter(({ value }) => value !== code);
}
