import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { newPlayer, type Player } from '../player.ts';
import { newRound, type Round } from '../round.ts';
import { newTournament, type Tournament } from '../tournament.ts';
import { detailFaults } from '../validity/details.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { freeSlug } from './create.ts';

interface NextEvent {
  readonly name: string;
  readonly takenSlugs: Iterable<string>;
  readonly withPlayers: boolean;
  /** For when the earlier tournament has no language of its own. */
  readonly language?: string | null | undefined;
}

/** A new tournament with the settings of an earlier one, and nothing that happened at it. */
export function startFrom(previous: Tournament, input: NextEvent): Outcome {
  const name = tidyText(input.name);
  const slug = freeSlug(name, [previous.slug, ...input.takenSlugs]);
  const blank = { ...newTournament(slug, name), language: previous.language ?? input.language ?? null };
  const refusal = firstRefusal(detailFaults(blank));
  if (refusal) return refusal;
  const { secrecy } = previous.rules;
  const returning = input.withPlayers ? previous.players.filter(({ status }) => status !== 'pending') : [];
  const ids = new Set(returning.map(({ id }) => id));
  return changed('start-from', say('Created {name} from {previous}', { name, previous: previous.name }), {
    ...blank,
    venue: previous.venue,
    about: previous.about,
    contact: previous.contact,
    timeZone: previous.timeZone,
    fees: previous.fees,
    signUp: { ...previous.signUp, offered: false, opensAt: '', closesAt: '' },
    variant: previous.variant,
    // A ceremony ends by making the standings live, though the event was played with them hidden.
    rules: {
      ...previous.rules,
      handicapsRevealed: false,
      secrecy: previous.revealed > 0 && secrecy === 'live' ? 'hidden' : secrecy,
    },
    ownSystems: previous.ownSystems,
    ownVariants: previous.ownVariants,
    rounds: previous.rounds.map(plannedAgain),
    awards: previous.awards
      .filter(({ power }) => power === null)
      .map((award) => ({ ...award, winners: [], voting: false })),
    players: returning.map(enteredAgain),
    apart: previous.apart.filter((pair) => pair.every((id) => ids.has(id))),
  });
}

function plannedAgain({
  number,
  scoring,
  multiplier,
  alwaysCounts,
  teamRound,
  lastYear,
  seating,
}: Round): Round {
  return {
    ...newRound(number),
    scoring,
    multiplier,
    alwaysCounts,
    teamRound,
    lastYear,
    seating: { ...seating, pool: [] },
  };
}

function enteredAgain({
  id,
  name,
  email,
  club,
  wdrId,
  unranked,
  recorder,
  table,
  preferences,
  person,
  language,
}: Player): Player {
  return {
    ...newPlayer(id, name),
    email,
    club,
    wdrId,
    unranked,
    recorder,
    table,
    preferences,
    person,
    language,
  };
}
