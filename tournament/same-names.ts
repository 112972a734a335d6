import { kept } from '../diplomacy/kept.ts';
import { foldName } from '../diplomacy/names.ts';
import type { PlayerId, PublicPlayer } from './player.ts';

/**
 * "Ann Lee (Lyon)" for those who share a name, or "Ann Lee (2)" by order of registration where clubs do not tell
 * them apart. It uses only what is public, so the desk and the phones agree.
 */
export const sameNameLabels = kept((players: readonly PublicPlayer[]): ReadonlyMap<PlayerId, string> => {
  const byName = new Map<string, PublicPlayer[]>();
  for (const player of players.filter(({ status }) => status !== 'pending')) {
    const name = foldName(player.name);
    byName.set(name, [...(byName.get(name) ?? []), player]);
  }
  return new Map([...byName.values()].filter((group) => group.length > 1).flatMap(labelled));
});

function labelled(group: readonly PublicPlayer[]): [PlayerId, string][] {
  const clubsDiffer = new Set(group.map(({ club }) => foldName(club)).filter(Boolean)).size === group.length;
  return group.map(({ id, name, club }, index) => [id, `${name} (${clubsDiffer ? club : index + 1})`]);
}
