import { foldName } from '../diplomacy/names.ts';
import type { PlayerId, PublicPlayer } from './player.ts';

const labels = new WeakMap<readonly PublicPlayer[], ReadonlyMap<PlayerId, string>>();

/**
 * "Ann Lee (Lyon)" for those who share a name, or "Ann Lee (2)" by order of registration where clubs do not tell
 * them apart. It uses only what is public, so the desk and the phones agree.
 */
export function sameNameLabels(players: readonly PublicPlayer[]): ReadonlyMap<PlayerId, string> {
  const known = labels.get(players);
  if (known) return known;
  const byName = new Map<string, PublicPlayer[]>();
  for (const player of players.filter(({ status }) => status !== 'pending')) {
    const name = foldName(player.name);
    byName.set(name, [...(byName.get(name) ?? []), player]);
  }
  const made = new Map([...byName.values()].filter((group) => group.length > 1).flatMap(labelled));
  labels.set(players, made);
  return made;
}

function labelled(group: readonly PublicPlayer[]): [PlayerId, string][] {
  const clubsDiffer = new Set(group.map(({ club }) => foldName(club)).filter(Boolean)).size === group.length;
  return group.map(({ id, name, club }, index) => [id, `${name} (${clubsDiffer ? club : index + 1})`]);
}
