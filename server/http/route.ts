import type { PublicView, View, ViewByRole } from '../../tournament/views/view.ts';
import type { Access } from './caller.ts';
import type { Reply } from './reply.ts';
import type { Visit } from './visit.ts';

/** What a page with this access is handed. */
export type VisitFor<A extends Access> = Visit<
  (Omit<ViewByRole, 'assistant'> & { assistant: View; 'api-token': PublicView })[A]
>;

export interface Route {
  readonly method: 'get' | 'post';
  readonly path: string;
  readonly access: Access;
  /** The answer is the same for everyone until something changes, so it may be kept: briefly, if it shows a clock. */
  readonly cached?: boolean | 'briefly';
  /** It renders nothing, and so need not wait for a turn. */
  readonly isQuick?: boolean;
  /** A guest's form, which a web home passes on to the laptop that holds its tournament. */
  readonly isPassedOn?: boolean;
  handle(visit: Visit): Reply | Promise<Reply>;
}

export function get<A extends Access>(
  access: A,
  path: string,
  handle: (visit: VisitFor<A>) => Reply | Promise<Reply>,
): Route {
  return { method: 'get', path, access, handle };
}
