import { accept, type Checked } from '../../diplomacy/problem.ts';
import { type FlawTotals, totalFlaws } from '../../seeding/flaws.ts';
import { allOf, capitalised, say } from '../../words/message.ts';
import { needRound } from '../editing.ts';
import { namesOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance, Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { boundOf, type DraftBound } from './draft-bound.ts';
import { boardsHeld, rollOf, seatsWanted } from './roll.ts';
import { brokenRules, type DraftFlaw, flawInWords, roundFlaws } from './round-flaws.ts';

interface Unseated {
  readonly player: PlayerId;
  readonly attendance: Attendance;
  /** True if they asked for a seat that they lack; false for standbys and those sitting out. */
  readonly waiting: boolean;
}

interface DraftDescription {
  /** "No repeated powers and 14 repeat meetings; no draw can have fewer than 12." */
  readonly summary: string;
  readonly totals: FlawTotals;
  readonly least: DraftBound;
  /** It is proven that no draw is better. */
  readonly isBest: boolean;
  /** Why flaws remain: who cannot be kept apart, and how the powers were given out. */
  readonly notes: readonly string[];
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
      ? say('this draw')
      : say('these boards');
  const crowds = least.crowds.map((crowd) =>
    say('{names} cannot all be kept apart: there are too few boards.', { names: namesOf(tournament, crowd) }),
  );
  return accept({
    summary:
      describeTotals(totals) +
      (gap ?? say('. {given} cannot be bettered.', { given: capitalised(given(least) + best) })),
    totals,
    least,
    isBest: gap === null,
    notes: [...crowds, ...choiceNotes(round, totals)],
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

function describeTotals(totals: FlawTotals): string {
  const some = (count: number, noun: string): string =>
    count === 0 ? say('no {noun}s', { noun }) : formatCount(count, noun);
  const broken = brokenRules(totals);
  const sentence = allOf([
    ...(broken > 0
      ? [
          say('{count, plural, one {# broken seating rule} other {# broken seating rules}}', {
            count: broken,
          }),
        ]
      : []),
    some(totals['repeated-power'], say('repeated power')),
    some(totals['repeat-meeting'], say('repeat meeting')),
  ]);
  return capitalised(sentence);
}

/** Ends the sentence of totals with the first priority that is above its bound. Null if none is. */
function describeGap(round: Round, totals: FlawTotals, least: DraftBound): string | null {
  if (brokenRules(totals) > least.notApart) return say('; another draw may break fewer rules.');
  if (round.seating.powers === 'fewest-repeats' && totals['repeated-power'] > least.repeatedPowers) {
    if (least.repeatedPowers === 0) return say('; another draw may repeat fewer powers.');
    return say(
      '; {given}no draw can have fewer than {repeatedPowers, plural, one {# repeated power} other {# repeated powers}}.',
      { given: given(least), repeatedPowers: least.repeatedPowers },
    );
  }
  if (totals['repeat-meeting'] === least.meetings) return null;
  if (least.meetings === 0) return say('; another draw may have fewer.');
  return say('; {given}no draw can have fewer than {meetings}{value}.', {
    given: given(least),
    meetings: least.meetings,
    value: least.isConditional ? say(' without a worse flaw') : '',
  });
}

function given(least: DraftBound): string {
  return least.given.length > 0 ? say('given {given}, ', { given: allOf(least.given) }) : '';
}

function* choiceNotes({ seating }: Round, totals: FlawTotals): Generator<string> {
  if (seating.powers !== 'fewest-repeats' && totals['repeated-power'] > 0) {
    const how = {
      preferences: say('by preference'),
      random: say('at random'),
      'at-table': say('at the table'),
    }[seating.powers];
    yield say('Powers are given out {how}, so the draw does not keep them from repeating.', { how });
  }
}
