import type { Request } from 'express';
import type { Link, LinkKind } from '../../db/links.ts';
import type { Audience } from '../../tournament/views/audience.ts';
import type { Words } from '../../words/message.ts';

/** Who may use a route. `assistant` admits the director too; a link's kind admits whoever has its `:token`. */
export type Access = 'public' | LinkKind | 'api-token' | 'assistant' | 'director';

export interface Caller {
  readonly audience: Audience;
  /** The tournament that the request is about. */
  readonly slug: string | null;
  /** For the history page. */
  readonly name: Words;
  /** What this caller's forms must carry. Empty where no cookie gives them any power. */
  readonly csrfToken: string;
  /** The private link by which they came. */
  readonly link?: Link;
}

/** Cookies ignore the port, so each port has a name of its own and two servers can share a laptop. */
export function signInCookie(request: Request): string {
  return `topboard-${request.socket.localPort}`;
}
