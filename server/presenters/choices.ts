import { compareNames } from '../../diplomacy/names.ts';
import { variantOf } from '../../tournament/lookup.ts';
import type { PublicPlayer } from '../../tournament/player.ts';
import type { PublicRound } from '../../tournament/round.ts';
import { sameNameLabels } from '../../tournament/same-names.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import { scoringSystemsOf } from '../../tournament/standings/board-scores.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { say, type Words } from '../../words/message.ts';
import type { Choice } from '../rendering/tags.ts';

export function byName<T extends { readonly name: string }>(people: readonly T[]): T[] {
  return people.toSorted((a, b) => compareNames(a.name, b.name));
}

export function playerChoices(
  { players }: { readonly players: readonly PublicPlayer[] },
  isOffered: (player: PublicPlayer) => boolean = () => true,
): Choice[] {
  const offered = byName(players.filter((player) => player.status !== 'pending' && isOffered(player)));
  return offered.map(({ id, name }) => ({ value: id, label: sameNameLabels(players).get(id) ?? name }));
}

/** The scoring systems that do not suit a variant. */
export interface Withheld {
  readonly withheld: readonly { readonly why: Words }[];
}

/** Those that suit the variant, and the one in use even if it does not, so that saving never changes it unasked. */
export function systemChoices(
  tournament: PublicTournament,
  inUse: string | null,
  variant = variantOf(tournament),
): Choice[] {
  const { offered } = systemsFor(tournament, variant);
  const systems = scoringSystemsOf(tournament).filter(
    (system) => offered.includes(system) || system.id === inUse,
  );
  return systems.map(({ id, name }) => ({ value: id, label: name }));
}

/** Every round, and the one in use even if it has not been added, so that saving never changes it unasked. */
export function roundNumberChoices({ rounds }: PublicTournament, inUse: number | null): Choice[] {
  return roundChoices(inUse !== null && inUse > rounds.length ? [...rounds, { number: inUse }] : rounds);
}

export function roundChoices(rounds: readonly Pick<PublicRound, 'number'>[]): Choice[] {
  return rounds.map(({ number }) => ({ value: number, label: say('Round {round}', { round: number }) }));
}

export function labelled(labels: Readonly<Record<string, Words>>): Choice[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
