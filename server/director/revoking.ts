import { accept } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { type Action, action } from '../http/actions.ts';
import { field } from '../http/fields.ts';

/** For the page of a player or a board, whose address names the holder. */
export const revokeLink: Action = action(
  { kind: field.choice(['player', 'table', 'recorder']) },
  async (visit, { kind }) => {
    const holder = visit.param(kind === 'player' ? 'player' : 'board');
    await visit.services.store.links.revoke({ tournament: visit.tournament.slug, kind, holder });
    visit.services.store.backups.start('revocation');
    visit.services.broadcast.announce(visit.tournament.slug, []);
    visit.services.broadcast.hangUp(
      visit.tournament.slug,
      kind === 'player' ? `player ${holder}` : `board ${holder}`,
    );
    return accept({ summary: say('The old link and code no longer work. Give out the new ones') });
  },
);
