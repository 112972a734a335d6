import { foldName } from '../../diplomacy/names.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, unchanged, withPlayer } from '../editing.ts';
import { playerName } from '../lookup.ts';
import type { Alias, Player, PlayerId } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import { emailsDiffer } from './contact.ts';

/** The same for two that differ only in case or, for a name, in accents. */
export function aliasKey({ kind, text }: Alias): string {
  return `${kind} ${kind === 'name' ? foldName(text) : text.toLowerCase()}`;
}

/** Their own name and address, then their aliases. */
export function knownAs({ name, email, aliases }: Pick<Player, 'name' | 'email' | 'aliases'>): Alias[] {
  const own: Alias[] = [
    { kind: 'name', text: name },
    { kind: 'email', text: email },
  ];
  return [...own, ...aliases].filter(({ text }) => text !== '');
}

/** A name keeps its exact spelling, so that a sheet cannot bring back one that was corrected. */
export function remembering(player: Player, others: readonly Alias[]): Player {
  const spelt = (alias: Alias): string => (alias.kind === 'name' ? `name ${alias.text}` : aliasKey(alias));
  const aliases = new Map([...player.aliases, ...others].map((alias) => [spelt(alias), alias]));
  for (const own of knownAs({ ...player, aliases: [] })) aliases.delete(spelt(own));
  return { ...player, aliases: [...aliases.values()] };
}

/** The name and address under which someone is registered now, if these are ones that they had before. */
export function asRegistered<Listed extends Pick<Player, 'name' | 'email'>>(
  players: readonly Player[],
  listed: readonly Listed[],
): Listed[] {
  const current = new Set(players.map(({ name }) => foldName(name)));
  const renamed = new Map<string, Player>();
  const readdressed = new Map<string, string>();
  for (const player of players) {
    for (const { kind, text } of player.aliases) {
      if (kind === 'name' && !current.has(foldName(text))) renamed.set(foldName(text), player);
      if (kind === 'email') readdressed.set(`${foldName(player.name)} ${text.toLowerCase()}`, player.email);
    }
  }
  return listed.map((entrant) => {
    const player = renamed.get(foldName(entrant.name));
    const name = player?.name ?? entrant.name;
    const email = readdressed.get(`${foldName(name)} ${entrant.email.toLowerCase()}`) ?? entrant.email;
    return player && emailsDiffer(player, { email }) ? entrant : { ...entrant, name, email };
  });
}

export function forgetAliases(tournament: Tournament, input: { readonly player: PlayerId }): Outcome {
  const found = needPlayer(tournament, input.player);
  if (!found.ok) return found;
  if (found.value.aliases.length === 0) return unchanged('forget-aliases', tournament);
  return changed(
    'forget-aliases',
    say('Forgot the other names and addresses of {player}', { player: playerName(tournament, input.player) }),
    withPlayer(tournament, { ...found.value, aliases: [] }),
  );
}

/** A number means nothing without the name. */
export function aliasInWords({ name }: Player, { kind, text }: Alias): string {
  return kind === 'id' ? `${name} (${text})` : text;
}
