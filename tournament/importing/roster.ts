// What a sheet does to the list of players, their teams and their adjustments.

import { foldName } from '../../diplomacy/names.ts';
import { type Accepted, accept, type Problem } from '../../diplomacy/problem.ts';
import { namedId, numberedIds } from '../ids.ts';
import { adjustmentOf } from '../lookup.ts';
import { type Alias, newPlayer, type Player, type PlayerId } from '../player.ts';
import { remembering } from '../roster/aliases.ts';
import { contactWarnings } from '../roster/contact.ts';
import type { ListedDetails } from '../roster/register.ts';
import { reinstatePlayer, withdrawPlayer } from '../roster/withdraw.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { People, Person } from './people.ts';
import { fullerSpelling, HOMONYM_MARK, type ListedPlayer, withLaterRow } from './sheet.ts';
import { withListedAnswers } from './sign-up.ts';

export interface RosterChoices {
  /** A registered player gains what they lack, and nothing that they have is replaced. */
  readonly keepsDetails: boolean;
  /** Given for any points that the sheet sets. */
  readonly reason: string;
}

export interface Roster {
  readonly tournament: Tournament;
  /** For each place in the sheet's list. */
  readonly ids: readonly PlayerId[];
}

/** Sheets give points to six decimals at most. */
const SMALLEST_ADJUSTMENT = 1e-6;

export function withListedPlayers(
  before: Tournament,
  people: People,
  choices: RosterChoices,
): Accepted<Roster> {
  const freshIds = numberedIds(before, 'p');
  const ids: PlayerId[] = [];
  const listed = new Map<PlayerId, ListedPlayer>();
  const warnings: Problem[] = [];
  const players = people.all.map((person) => {
    const stored = person.registered ?? newPlayer(freshIds.next().value, person.name);
    const [first, ...later] = person.entries.toSorted((a, b) => a.place - b.place);
    if (!first) return stored;
    for (const { place } of person.entries) ids[place] = stored.id;
    const said = later.reduce<ListedPlayer>(withLaterRow, first);
    listed.set(stored.id, said);
    const player = updated(stored, person, said.details, people, choices);
    if (versionOf(player) === versionOf(person.registered)) return stored;
    warnings.push(...contactWarnings(player));
    return player;
  });
  const restated = withStatuses(
    withListedAnswers({ ...before, players }, listed, choices.keepsDetails),
    listed,
    choices,
  );
  const tournament = withAdjustments(withTeams(restated.value, listed, choices), listed, choices);
  return accept({ tournament, ids }, [...warnings, ...restated.warnings]);
}

function updated(
  stored: Player,
  person: Person,
  listed: ListedDetails,
  people: People,
  { keepsDetails }: RosterChoices,
): Player {
  const { status, ...details } = listed;
  const blank = newPlayer(stored.id, stored.name);
  const isSet = (key: string): boolean =>
    versionOf(Reflect.get(stored, key)) !== versionOf(Reflect.get(blank, key));
  const taken = Object.entries(details).filter(([key]) => !(keepsDetails && isSet(key)));
  const isRemembered = (name: string): boolean => stored.aliases.some(({ text }) => text === name);
  const name = person.entries
    .map((entry) => entry.name)
    .filter((spelling) => foldName(spelling) === foldName(person.name) && !isRemembered(spelling))
    .reduce(fullerSpelling, person.name);
  const player: Player = {
    ...stored,
    ...Object.fromEntries(taken),
    name: keepsDetails ? person.name : name,
    email: person.email,
    status: person.registered ? stored.status : (status ?? stored.status),
    namesake: person.isNamesake,
  };
  const isWorthKeeping = ({ kind, text }: Alias): boolean => {
    if (kind === 'id')
      return text.startsWith(HOMONYM_MARK) || (people.called(name).length > 1 && text !== stored.id);
    return kind === 'email' || [text, text.split(',').toReversed().join(' ')].every(isOtherName);
  };
  const isOtherName = (text: string): boolean => foldName(text) !== foldName(name);
  return remembering(player, person.known.filter(isWorthKeeping));
}

/** By the director's own commands, since a withdrawal also leaves the roll calls. */
function withStatuses(
  before: Tournament,
  listed: ReadonlyMap<PlayerId, ListedPlayer>,
  { keepsDetails }: RosterChoices,
): Accepted<Tournament> {
  let tournament = before;
  const warnings: Problem[] = [];
  for (const { id, status } of keepsDetails ? [] : before.players) {
    const wanted = listed.get(id)?.details.status ?? status;
    if (wanted === status || wanted === 'pending') continue;
    const outcome = (wanted === 'withdrawn' ? withdrawPlayer : reinstatePlayer)(tournament, { player: id });
    if (!outcome.ok) continue;
    tournament = outcome.value.tournament;
    warnings.push(...outcome.warnings);
  }
  return accept(tournament, warnings);
}

function withTeams(
  before: Tournament,
  listed: ReadonlyMap<PlayerId, ListedPlayer>,
  { keepsDetails }: RosterChoices,
): Tournament {
  const teams = new Map(before.teams.map((team) => [team.id, team]));
  const named = new Map(before.teams.map(({ id, name }) => [foldName(name), id]));
  const current = new Map(before.teams.flatMap(({ id, players }) => players.map((player) => [player, id])));
  for (const [player, { team: name }] of listed) {
    const left = teams.get(current.get(player) ?? '');
    if (!name || (left && (keepsDetails || foldName(left.name) === foldName(name)))) continue;
    const id = named.get(foldName(name)) ?? namedId({ ...before, teams: [...teams.values()] }, 'team', name);
    const team = teams.get(id) ?? { id, name, players: [] };
    named.set(foldName(name), id);
    teams.set(id, { ...team, players: [...team.players, player] });
    if (left) teams.set(left.id, { ...left, players: left.players.filter((other) => other !== player) });
  }
  return { ...before, teams: [...teams.values()] };
}

/** A sheet gives one sum, so any difference from the adjustments that are here becomes one more. */
function withAdjustments(
  before: Tournament,
  listed: ReadonlyMap<PlayerId, ListedPlayer>,
  { keepsDetails, reason }: RosterChoices,
): Tournament {
  const added = [...listed].flatMap(([player, { adjustment }]) => {
    if (adjustment === null) return [];
    const stored = adjustmentOf(before, player);
    const points = adjustment - stored;
    if (Math.abs(points) < SMALLEST_ADJUSTMENT || (keepsDetails && stored !== 0)) return [];
    return [{ id: namedId(before, 'adjustment', player), player, points, reason }];
  });
  return { ...before, adjustments: [...before.adjustments, ...added] };
}
