import type { LinkKind } from '../../db/links.ts';
import type { Reply } from './reply.ts';
import type { Visit } from './visit.ts';

/** Who may use a route. `assistant` admits the director too; a link's kind admits whoever has its `:token`. */
export type Access = 'public' | LinkKind | 'api-token' | 'assistant' | 'director';

export interface Route {
  readonly method: 'get' | 'post';
  readonly path: string;
  readonly access: Access;
  /** The answer is the same for everyone until something changes, so it may be kept. */
  readonly cached?: boolean;
  handle(visit: Visit): Reply | Promise<Reply>;
}

export function get(access: Access, path: string, handle: Route['handle']): Route {
  return { method: 'get', path, access, handle };
}
