import { foldName } from '../../diplomacy/names.ts';
import { type Message, say } from '../../words/message.ts';
import { newPlayer, type Player } from '../player.ts';
import { likelyDuplicates } from '../roster/duplicates.ts';
import type { Tournament } from '../tournament.ts';
import type { ListedPlayer } from './sheet.ts';

/** Someone registered who may be the person in a sheet. */
export interface Match {
  readonly player: Player;
  /** The name is the same, if perhaps as "Last, First", and no e-mail address says otherwise. */
  readonly sure: boolean;
  readonly why: Message;
}

/** One for each of the listed, or null for someone who is new. */
export function matchPlayers(tournament: Tournament, listed: readonly ListedPlayer[]): (Match | null)[] {
  const byName = new Map<string, Player[]>();
  for (const player of tournament.players)
    byName.set(foldName(player.name), [...(byName.get(foldName(player.name)) ?? []), player]);
  const taken = new Set<Player>();
  const sure = listed.map(({ name, email }) => {
    const turnedRound = name.split(',').toReversed().join(' ');
    const sameName = (byName.get(foldName(name)) ?? byName.get(foldName(turnedRound)) ?? []).filter(
      (player) => !taken.has(player),
    );
    const player =
      sameName.find((other) => other.email.toLowerCase() === email.toLowerCase()) ??
      sameName.find((other) => !other.email || !email);
    if (player) taken.add(player);
    return player;
  });
  const strangers = listed.map((entrant, index) => ({
    ...newPlayer(`listed ${index}`, entrant.name),
    ...entrant,
  }));
  const unmatched = tournament.players.filter((player) => !taken.has(player));
  const alike = likelyDuplicates({
    ...tournament,
    players: [...unmatched, ...strangers.filter((_, index) => !sure[index])],
  }).filter(({ first }) => unmatched.includes(first));
  return strangers.map((stranger, index) => {
    const player = sure[index];
    if (player) return { player, sure: true, why: say('Already registered.') };
    const near = alike.find(({ second }) => second === stranger);
    return near ? { player: near.first, sure: false, why: near.explanation } : null;
  });
}
