import type { Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, unchanged, withPlayer } from '../editing.ts';
import { variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { playerFaults } from '../validity/players.ts';
import { versionOf } from '../version.ts';

/** Most wanted first. The summary leaves the list out, since the director may be playing too. */
export function setPreferences(
  tournament: Tournament,
  { player: id, preferences }: { readonly player: PlayerId; readonly preferences: readonly Power[] },
): Outcome {
  const found = needPlayer(tournament, id);
  if (!found.ok) return found;
  if (versionOf(preferences) === versionOf(found.value.preferences))
    return unchanged('set-preferences', tournament);
  const player = { ...found.value, preferences };
  const summary =
    preferences.length > 0
      ? say('Set the preferred powers of {player}', { player: player.name })
      : say('Cleared the preferred powers of {player}', { player: player.name });
  return (
    firstRefusal(playerFaults(player, variantOf(tournament))) ??
    changed('set-preferences', summary, withPlayer(tournament, player))
  );
}
