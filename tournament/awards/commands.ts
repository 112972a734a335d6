import { foldName } from '../../diplomacy/names.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { type Power, sideOf } from '../../diplomacy/variant.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import { namedId } from '../ids.ts';
import { namesOf, playerName, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { gamesAs } from '../standings/best-countries.ts';
import { standingsOf } from '../standings/standings.ts';
import type { Award, Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { awardFaults, listFaults } from '../validity/scoring.ts';
import { versionOf } from '../version.ts';
import { needAward, winnersRefusal, withAward, withoutAward } from './editing.ts';

interface AwardEdit {
  /** Both are left out for a new award. */
  readonly id?: string;
  readonly version?: string;
  readonly name: string;
  /** Empty until it is decided. */
  readonly winners: readonly PlayerId[];
}

interface Overruling {
  readonly power: Power;
  readonly winners: readonly PlayerId[];
}

export function awardVersion({ name, winners }: Award): string {
  return versionOf({ name, winners: winners.toSorted() });
}

export function saveAward(tournament: Tournament, input: AwardEdit): Outcome {
  const found = input.id ? needAward(tournament, input.id) : null;
  if (found && !found.ok) return found;
  const before = found?.value;
  const name = tidyText(input.name);
  const winners = [...new Set(input.winners)];
  const id = before?.id ?? namedId(tournament, 'award', name);
  const award = { id, name, power: null, winners, voting: before?.voting ?? false };
  const saved = withAward(tournament, award);
  const refusal =
    winnersRefusal(tournament, winners) ??
    firstRefusal(awardFaults(tournament, award)) ??
    firstRefusal(listFaults(saved.awards, '', 'awards'));
  if (refusal) return refusal;
  const twin = tournament.awards.find((other) => other !== before && foldName(other.name) === foldName(name));
  const earlier = before ?? twin;
  if (earlier && awardVersion(earlier) === awardVersion(award)) return unchanged('save-award', tournament);
  if (before && input.version !== awardVersion(before)) return staleRefusal(`the award ${before.name}`);
  if (twin)
    return refuse(
      'name-taken',
      'name',
      `There is already an award called ${twin.name}. Choose another name.`,
    );
  if (award.voting && winners.length > 0) {
    return refuse(
      'vote-open',
      'winners',
      `Players are voting on ${name}. Close the vote before naming a winner.`,
    );
  }
  const given = winners.length > 0 ? `, won by ${namesOf(tournament, winners)}` : '';
  return changed('save-award', `${before ? 'Changed' : 'Added'} the award ${name}${given}`, saved);
}

export function removeAward(tournament: Tournament, { id }: { readonly id: string }): Outcome {
  const award = tournament.awards.find((other) => other.id === id);
  if (!award) return unchanged('remove-award', tournament);
  return changed('remove-award', `Removed the award ${award.name}`, withoutAward(tournament, award));
}

/** With no winners, the award goes by the games again. */
export function overruleBestCountry(tournament: Tournament, input: Overruling): Outcome {
  const command = 'overrule-best-country';
  const side = sideOf(variantOf(tournament), input.power);
  if (!side)
    return refuse('unknown-power', 'power', 'This tournament has no such power. Choose one from the list.');
  const before = tournament.awards.find(({ power }) => power === side.id);
  const name = `Best ${side.name}`;
  const winners = [...new Set(input.winners)];
  if (winners.length === 0) {
    if (!before) return unchanged(command, tournament);
    return changed(command, `Let ${name} go by the games again`, withoutAward(tournament, before));
  }
  const refusal = winnersRefusal(tournament, winners);
  if (refusal) return refusal;
  const games = gamesAs(tournament, standingsOf(tournament).rows, side.id);
  const stranger = winners.find((id) => !games.some(({ player }) => player.id === id));
  if (stranger) {
    const message = `${playerName(tournament, stranger)} has no game as ${side.name}. Choose someone who has.`;
    return refuse('no-game', 'winners', message);
  }
  const id = before?.id ?? namedId(tournament, 'best', side.id);
  const award = { id, name, power: side.id, winners, voting: false };
  if (before && awardVersion(before) === awardVersion(award)) return unchanged(command, tournament);
  return changed(command, `Gave ${name} to ${namesOf(tournament, winners)}`, withAward(tournament, award));
}
