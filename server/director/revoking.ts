import type { LinkKind } from '../../db/links.ts';
import { accept } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { type Action, action } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import type { Visit } from '../http/visit.ts';

/** For the page of a player or a board, whose address names the holder. */
export const revokeLink: Action = action(
  { kind: field.choice(['player', 'table', 'recorder']) },
  async (visit, { kind }) => {
    const holder = visit.param(kind === 'player' ? 'player' : 'board');
    await replaceLink(visit, kind, holder);
    return accept({ summary: say('The old link and code no longer work. Give out the new ones') });
  },
);

export async function replaceLink(
  { services, tournament: { slug } }: Visit,
  kind: LinkKind,
  holder: string,
): Promise<void> {
  const { store, broadcast } = services;
  await store.links.revoke({ tournament: slug, kind, holder });
  store.backups.start('revocation');
  broadcast.announce(slug, []);
  broadcast.hangUp(slug, kind === 'player' ? `player ${holder}` : `board ${holder}`);
}
