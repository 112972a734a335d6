import { accept, type Checked } from '../../diplomacy/problem.ts';
import { type FlawTotals, totalFlaws } from '../../seeding/flaws.ts';
import { allOf, capitalised, joined, type Message, say, sentences } from '../../words/message.ts';
import { needRound } from '../editing.ts';
import { namesOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance, Round } from '../round.ts';
import { oversizedNotes } from '../teams/powers.ts';
import type { Tournament } from '../tournament.ts';
import { boundOf, type DraftBound } from './draft-bound.ts';
import { boardsHeld, rollOf, seatsWanted } from './roll.ts';
import {
  BROKEN_RULES,
  brokenRules,
  type DraftFlaw,
  flawInWords,
  REPEAT_MEETINGS,
  REPEATED_POWERS,
  roundFlaws,
} from './round-flaws.ts';

interface Unseated {
  readonly player: PlayerId;
  readonly attendance: Attendance;
  /** True if they asked for a seat that they lack; false for standbys and those sitting out. */
  readonly waiting: boolean;
}

interface DraftDescription {
  /** "No repeated powers and 14 repeat meetings. No seating can have fewer than 12 repeat meetings." */
  readonly summary: Message;
  readonly totals: FlawTotals;
  readonly least: DraftBound;
  /** It is proven that no seating is better. */
  readonly isBest: boolean;
  /** Why flaws remain: who cannot be kept apart, and how the powers were given out. */
  readonly notes: readonly Message[];
  /** Worst first. */
  readonly flaws: readonly DraftFlaw[];
  /** Those who answered but have no seat, or have one of the two that they asked for. */
  readonly unseated: readonly Unseated[];
}

export function describeDraft(tournament: Tournament, roundNumber: number): Checked<DraftDescription> {
  const found = needRound(tournament, roundNumber);
  if (!found.ok) return found;
  const round = found.value;
  const flaws = roundFlaws(tournament, round);
  const totals = totalFlaws(flaws);
  const least = boundOf(tournament, round, totals);
  const gap = describeGap(round, totals, least);
  const best =
    round.seating.powers === 'fewest-repeats' || totals['repeated-power'] === 0
      ? say('No better seating is possible.')
      : say('No better boards are possible.');
  const crowds = least.crowds.map((crowd) =>
    say('{names} cannot all be kept apart: there are too few boards.', { names: namesOf(tournament, crowd) }),
  );
  return accept({
    summary: sentences(describeTotals(totals), gap ?? qualified(best, least)),
    totals,
    least,
    isBest: gap === null,
    notes: [...crowds, ...oversizedNotes(tournament, round), ...choiceNotes(round, totals)],
    flaws: flaws.map((flaw) => flawInWords(tournament, round, flaw)),
    unseated: unseatedIn(tournament, round),
  });
}

export function unseatedIn(tournament: Tournament, round: Round): Unseated[] {
  const held = boardsHeld(round);
  return rollOf(tournament, round).flatMap((line) => {
    const seats = held.get(line.player.id) ?? 0;
    const waiting = seats < seatsWanted(line);
    if (line.attendance === null || (seats > 0 && !waiting)) return [];
    return { player: line.player.id, attendance: line.attendance, waiting };
  });
}

function describeTotals(totals: FlawTotals): Message {
  const [broken, powers, meetings] = [
    brokenRules(totals),
    totals['repeated-power'],
    totals['repeat-meeting'],
  ];
  const flaws = allOf([
    ...(broken > 0 ? [BROKEN_RULES.counted(broken)] : []),
    powers === 0 ? say('no repeated powers') : REPEATED_POWERS.counted(powers),
    meetings === 0 ? say('no repeat meetings') : REPEAT_MEETINGS.counted(meetings),
  ]);
  return joined('', [capitalised(flaws), '.']);
}

/** Speaks of the first priority that is above its bound. Null if none is. */
function describeGap(round: Round, totals: FlawTotals, least: DraftBound): Message | null {
  if (brokenRules(totals) > least.notApart) return say('Another seating may break fewer rules.');
  if (round.seating.powers === 'fewest-repeats' && totals['repeated-power'] > least.repeatedPowers) {
    if (least.repeatedPowers === 0) return say('Another seating may repeat fewer powers.');
    return qualified(
      say('No seating can have fewer than {flaws}.', {
        flaws: REPEATED_POWERS.counted(least.repeatedPowers),
      }),
      least,
    );
  }
  if (totals['repeat-meeting'] === least.meetings) return null;
  if (least.meetings === 0) return say('Another seating may have fewer repeat meetings.');
  const flaws = REPEAT_MEETINGS.counted(least.meetings);
  const bound = least.isConditional
    ? say('No seating can have fewer than {flaws} without a worse flaw.', { flaws })
    : say('No seating can have fewer than {flaws}.', { flaws });
  return qualified(bound, least);
}

function qualified(bound: Message, { given }: DraftBound): Message {
  return sentences(
    bound,
    given.length > 0 && say('This is true if you keep {choices}.', { choices: allOf(given) }),
  );
}

const REPEATS_ALLOWED = {
  preferences: say('Powers are given out by preference, so a player may get the same one again.'),
  random: say('Powers are given out at random, so a player may get the same one again.'),
  'at-table': say('Powers are picked at the table, so a player may get the same one again.'),
};

function* choiceNotes({ seating }: Round, totals: FlawTotals): Generator<Message> {
  if (seating.powers !== 'fewest-repeats' && totals['repeated-power'] > 0)
    yield REPEATS_ALLOWED[seating.powers];
}
