import { foldName } from '../../diplomacy/names.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { type Power, sideOf } from '../../diplomacy/variant.ts';
import { type Message, named, say } from '../../words/message.ts';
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
import { bestCountryName } from './given.ts';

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
  if (before && input.version !== awardVersion(before))
    return staleRefusal(say('the award {name}', { name: before.name }));
  if (twin)
    return refuse(
      'name-taken',
      'name',
      say('There is already an award called {name}. Choose another name.', { name: twin.name }),
    );
  if (award.voting && winners.length > 0) {
    return refuse(
      'vote-open',
      'winners',
      say('Players are voting on {name}. Close the vote before naming a winner.', { name }),
    );
  }
  return changed('save-award', awardSummary(tournament, award, before === undefined), saved);
}

function awardSummary(tournament: Tournament, { name, winners }: Award, isNew: boolean): Message {
  if (winners.length === 0)
    return isNew ? say('Added the award {name}', { name }) : say('Changed the award {name}', { name });
  const values = { name, names: namesOf(tournament, winners) };
  return isNew
    ? say('Added the award {name}, won by {names}', values)
    : say('Changed the award {name}, won by {names}', values);
}

export function removeAward(tournament: Tournament, { id }: { readonly id: string }): Outcome {
  const award = tournament.awards.find((other) => other.id === id);
  if (!award) return unchanged('remove-award', tournament);
  return changed(
    'remove-award',
    say('Removed the award {award}', { award: award.name }),
    withoutAward(tournament, award),
  );
}

/** With no winners, the games decide the award again. */
export function overruleBestCountry(tournament: Tournament, input: Overruling): Outcome {
  const command = 'overrule-best-country';
  const side = sideOf(variantOf(tournament), input.power);
  if (!side)
    return refuse(
      'unknown-power',
      'power',
      say('This tournament has no such power. Choose one from the list.'),
    );
  const before = tournament.awards.find(({ power }) => power === side.id);
  const title = bestCountryName(side);
  const winners = [...new Set(input.winners)];
  if (winners.length === 0) {
    if (!before) return unchanged(command, tournament);
    return changed(
      command,
      say('Let the games decide {award} again', { award: title }),
      withoutAward(tournament, before),
    );
  }
  const refusal = winnersRefusal(tournament, winners);
  if (refusal) return refusal;
  const games = gamesAs(tournament, standingsOf(tournament).rows, side.id);
  const stranger = winners.find((id) => !games.some(({ player }) => player.id === id));
  if (stranger) {
    const message = say('{player} has no game as {power}. Choose someone who has.', {
      player: playerName(tournament, stranger),
      power: named(side.name),
    });
    return refuse('no-game', 'winners', message);
  }
  const id = before?.id ?? namedId(tournament, 'best', side.id);
  // The stored name is for files. Pages show `bestCountryName`.
  const award = { id, name: `Best ${side.name}`, power: side.id, winners, voting: false };
  if (before && awardVersion(before) === awardVersion(award)) return unchanged(command, tournament);
  return changed(
    command,
    say('Gave {award} to {names}', { award: title, names: namesOf(tournament, winners) }),
    withAward(tournament, award),
  );
}
