import { locationName } from '../../diplomacy/map/provinces.ts';
import { TYPE_NAMES, type Unit, unitLabel } from '../../diplomacy/map/unit.ts';
import { say } from '../../words/message.ts';
import { formatOrder, type Order } from '../order.ts';
import { nameOfPower } from '../position.ts';
import type { Reading } from '../reading.ts';
import { faultIn } from '../rules/legality.ts';
import { type Attempt, attemptsAt, unitsLike } from './attempts.ts';
import { type Clause, type Mention, parseClause } from './clause.ts';
import { suggestionsFor, whyIllegal } from './misorders.ts';
import { ownUnits, type Scene } from './scene.ts';
import { parseOrder } from './standard-form.ts';
import { type Place, tokensOf } from './tokens.ts';
import { ambiguous, followed, illegal, unreadable } from './verdicts.ts';

export const LONGEST_ORDER = 200;

const SAME_STRAIN = 0.01;

/** Reads an order against the position alone. */
export function readOrder(text: string, scene: Scene): Reading {
  if (text.length > LONGEST_ORDER) {
    return unreadable(
      text,
      say('An order has {longestOrder} characters at most. Put each on a line of its own.', {
        longestOrder: LONGEST_ORDER,
      }),
    );
  }
  const standard = parseOrder(text, scene);
  if (standard) return followed(text, standard);
  const parsed = parseClause(tokensOf(text));
  if (typeof parsed === 'string') return unreadable(text, parsed);
  const clause = inPhase(parsed, scene);
  if (!clause)
    return unreadable(text, say('It does not say where the unit retreats. Name a province, or disband it.'));
  const attempts = attemptsAt(clause, scene);
  const meanings = leastStrained(
    attempts.filter(({ order }) => !faultIn(order, scene.position, scene.phase)),
  );
  const [meaning] = meanings;
  if (meanings.length > 1) return ambiguous(text, meanings);
  if (meaning) return followed(text, meaning, repairs(clause, meaning, scene).join(' '));
  const [addressed, other] = unitsLike(clause.subject, ownUnits(scene));
  const unit = addressed && !other && clause.action !== 'build' ? addressed.value : null;
  return illegal(text, whyIllegal(clause, attempts, scene), unit, suggestionsFor(clause, scene));
}

function inPhase(clause: Clause, scene: Scene): Clause | null {
  if (scene.phase === 'retreats') return asRetreat(clause, scene);
  return scene.phase === 'adjustments' ? asRemoval(clause) : clause;
}

/** In winter, R with one province stands for "remove". */
function asRemoval(clause: Clause): Clause {
  const { action, subject, to } = clause;
  if (action !== 'retreat' || (subject.place && to)) return clause;
  return { ...clause, action: 'disband', subject: { ...subject, place: subject.place ?? to }, to: null };
}

/** Among retreats, a province named alone is a destination, unless the dislodged unit is there. */
function asRetreat(clause: Clause, scene: Scene): Clause | null {
  const { action, subject } = clause;
  const isOwn = (place: Place | null): boolean =>
    unitsLike({ ...subject, place }, ownUnits(scene)).length > 0;
  if (action === 'retreat' && !subject.place && clause.to && isOwn(clause.to)) {
    return { ...clause, subject: { ...subject, place: clause.to }, to: null };
  }
  if (action !== 'none') return clause;
  if (isOwn(subject.place)) return null;
  return { ...clause, action: 'retreat', subject: { ...subject, place: null }, to: subject.place };
}

function leastStrained(attempts: readonly Attempt[]): Order[] {
  const least = attempts.reduce((low, { strain }) => Math.min(low, strain), Number.POSITIVE_INFINITY);
  const best = attempts.filter(({ strain }) => strain < least + SAME_STRAIN);
  return [...new Map(best.map(({ order }) => [formatOrder(order), order])).values()];
}

/** What had to be supplied or corrected, in sentences. None for a clear order. */
function repairs(clause: Clause, order: Order, { phase }: Scene): string[] {
  if (order.kind === 'waive') return [];
  const notes = mentionRepairs(clause.subject, order.unit);
  if ('target' in order) notes.push(...mentionRepairs(clause.target, order.target));
  if ('to' in order && order.to !== null) {
    const place = clause.to ?? (order.kind === 'move' ? clause.target.place : null);
    notes.push(
      ...(place
        ? nameRepairs(place, order.to)
        : [say('Only {location} can be the destination.', { location: locationName(order.to) })]),
    );
  }
  if (clause.action === 'none' && phase === 'movement')
    notes.push(say('It names only the unit, which holds.'));
  if (clause.isAided) notes.push(say('Each supporting unit needs an order of its own.'));
  return notes;
}

function mentionRepairs({ type, power, place }: Mention, unit: Unit): string[] {
  if (!place) return [say('Only {unit} fits.', { unit: unitLabel(unit) })];
  const notes = nameRepairs(place, unit.province);
  const there = say('The unit in {location}', { location: locationName(unit.province) });
  if (type && type !== unit.type)
    notes.push(
      say('{there} is {value} {typeNames}.', {
        there,
        value: unit.type === 'A' ? 'an' : 'a',
        typeNames: TYPE_NAMES[unit.type],
      }),
    );
  if (power && power !== unit.power)
    notes.push(say('{there} is {nameOfPower}’s.', { there, nameOfPower: nameOfPower(unit.power) }));
  return notes;
}

function nameRepairs({ written, isExact }: Place, location: string): string[] {
  return isExact || written === location
    ? []
    : [say('“{written}” can only be {location} here.', { written, location: locationName(location) })];
}
