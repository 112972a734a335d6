import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needRound, unchanged, withRound } from '../editing.ts';
import { numberedIds } from '../ids.ts';
import { variantOf } from '../lookup.ts';
import { newPlayer, type Player, type PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, tidyText, within } from '../validity/faults.ts';
import { playerFaults, playerPlace, rosterSizeFaults } from '../validity/players.ts';
import { versionOf } from '../version.ts';
import { contactWarnings, emailsDiffer } from './contact.ts';

const NAMES_IN_A_SUMMARY = 5;

/** Whatever a list may say of someone beside their name and address. What it does not say is left out. */
export type ListedDetails = Partial<
  Pick<
    Player,
    | 'club'
    | 'wdrId'
    | 'preferences'
    | 'paid'
    | 'newcomer'
    | 'unranked'
    | 'handicap'
    | 'status'
    | 'plans'
    | 'fee'
    | 'amountPaid'
    | 'paidBy'
    | 'language'
  >
>;

export interface Entrant {
  readonly name: string;
  readonly email?: string;
  readonly club?: string;
  readonly wdrId?: string;
  readonly details?: ListedDetails;
}

interface Registration {
  readonly players: readonly Entrant[];
  /** The round in which to mark them as playing, those who were already registered too. */
  readonly presentFor: number | null;
  readonly allowNamesakes: boolean;
}

interface Intake {
  readonly added: Player[];
  /** Those listed who were registered before, where the name leaves no doubt who is meant. */
  readonly known: Player[];
}

export function registerPlayers(tournament: Tournament, input: Registration): Outcome {
  if (input.players.length === 0) {
    return refuse(
      'no-players',
      'players',
      say('There is nobody to register. Type or paste at least one name.'),
    );
  }
  const round = needOpenRound(tournament, input.presentFor);
  if (!round.ok) return round;
  const intake = takeIn(tournament, input);
  if (!intake.ok) return intake;
  const { added, known } = intake.value;
  const present = [...new Set([...added, ...known])].filter(
    ({ id, status }) => round.value && status === 'registered' && !round.value.attendance.has(id),
  );
  if (added.length + present.length === 0) return unchanged('register-players', tournament, intake.warnings);
  const registered =
    added.length > 0 ? { ...tournament, players: [...tournament.players, ...added] } : tournament;
  const marked = round.value ? withRound(registered, withPlaying(round.value, present)) : registered;
  return changed('register-players', summarise(added, present, input.presentFor), marked, intake.warnings);
}

function needOpenRound(tournament: Tournament, number: number | null): Checked<Round | null> {
  if (number === null) return accept(null);
  const found = needRound(tournament, number);
  if (!found.ok) return refuse(found.problem.code, 'presentFor', found.problem.message);
  if (found.value.state !== 'finished') return found;
  return refuse(
    'round-finished',
    'presentFor',
    say('Round {round} has finished. Mark them as present for a later round, or for none.', {
      round: number,
    }),
  );
}

function takeIn(tournament: Tournament, { players, allowNamesakes }: Registration): Checked<Intake> {
  const intake: Intake = { added: [], known: [] };
  const warnings: Problem[] = [];
  const byName = new Map<string, Player[]>();
  const sameNameAs = ({ name }: Player): Player[] => {
    const group = byName.get(foldName(name)) ?? [];
    byName.set(foldName(name), group);
    return group;
  };
  for (const player of tournament.players) sameNameAs(player).push(player);
  const ids = numberedIds(tournament, 'p');
  let id = ids.next().value;
  for (const [index, entrant] of players.entries()) {
    const player = playerFrom(entrant, id);
    const faults = playerFaults(player, variantOf(tournament));
    const refusal = firstRefusal(within(playerPlace(index, player), `players.${index}`, faults));
    if (refusal) return refusal;
    const [same, another] = allowNamesakes
      ? []
      : sameNameAs(player).filter((other) => !emailsDiffer(player, other));
    if (same) {
      warnings.push(skipped(same, index), ...unstored(same, entrant, index));
      if (!another) intake.known.push(same);
      continue;
    }
    sameNameAs(player).push(player);
    intake.added.push({ ...player, namesake: allowNamesakes && sameNameAs(player).length > 1 });
    id = ids.next().value;
    warnings.push(...contactWarnings(player));
    const full = firstRefusal(rosterSizeFaults(tournament.players.length + intake.added.length));
    if (full) return full;
  }
  return accept(intake, warnings);
}

function playerFrom({ name, email = '', club = '', wdrId = '', details }: Entrant, id: PlayerId): Player {
  return {
    ...newPlayer(id, tidyText(name)),
    email: tidyText(email),
    club: tidyText(club),
    wdrId: tidyText(wdrId),
    ...details,
  };
}

function skipped({ name, status }: Player, index: number): Problem {
  const message =
    status === 'withdrawn'
      ? say(
          '{name} is already registered, but withdrew. Return them to the tournament, or add this one as another player with the same name.',
          {
            name,
          },
        )
      : say(
          '{name} is already registered, and was not added again. If this is someone else, add them as another player with the same name.',
          { name },
        );
  return problem('already-registered', `players.${index}.name`, message);
}

function unstored(player: Player, { details }: Entrant, index: number): Problem[] {
  if (versionOf({ ...player, ...details }) === versionOf(player)) return [];
  const message = say(
    'The list has other details for {name}, which were not stored. To store them, import it under Files.',
    { name: player.name },
  );
  return [problem('details-unstored', `players.${index}.name`, message)];
}

function withPlaying(round: Round, players: readonly Player[]): Round {
  const attendance = new Map(round.attendance);
  for (const { id } of players) attendance.set(id, 'playing');
  return { ...round, attendance, state: round.state === 'planned' ? 'roll-call' : round.state };
}

function summarise(added: readonly Player[], present: readonly Player[], round: number | null): Message {
  const names = listed(added);
  if (round === null || present.length === 0) return say('Registered {names}', { names });
  if (added.length === 0)
    return say('Marked {names} as playing in round {round}', { names: listed(present), round });
  return present.length === added.length
    ? say('Registered {names}, and marked them as playing in round {round}', { names, round })
    : say(
        'Registered {names}, and marked {count, plural, one {# player} other {# players}} as playing in round {round}',
        { names, count: present.length, round },
      );
}

function listed(players: readonly Player[]): Message {
  const names = players.map((player) => player.name);
  if (names.length <= NAMES_IN_A_SUMMARY) return allOf(names);
  const shown = names.slice(0, NAMES_IN_A_SUMMARY - 2);
  return allOf([
    ...shown,
    say('{count, plural, one {# other} other {# others}}', { count: names.length - shown.length }),
  ]);
}
