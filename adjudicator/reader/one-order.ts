import { locationName } from '../../diplomacy/map/provinces.ts';
import { type Unit, unitName } from '../../diplomacy/map/unit.ts';
import { anyOf, type Message, say, sentences } from '../../words/message.ts';
import { formatOrder, type Order } from '../order.ts';
import { nameOfPower } from '../position.ts';
import type { Reading } from '../reading.ts';
import { faultIn } from '../rules/legality.ts';
import { type Attempt, attemptsAt, unitsLike } from './attempts.ts';
import { type Clause, type Mention, parseClause } from './clause.ts';
import { lexiconFor } from './lexicon.ts';
import { suggestionsFor, whyIllegal } from './misorders.ts';
import { ownUnits, type Scene } from './scene.ts';
import { parseNotation } from './standard-form.ts';
import { type Place, tokensOf } from './tokens.ts';
import { ambiguous, couldMean, followed, illegal, unreadable } from './verdicts.ts';

export const LONGEST_ORDER = 200;

const SAME_STRAIN = 0.01;

/** Reads an order against the position alone. */
export function readOrder(text: string, scene: Scene): Reading {
  if (text.length > LONGEST_ORDER) {
    return unreadable(
      text,
      say('An order can have at most {most} characters. Put each order on its own line.', {
        most: LONGEST_ORDER,
      }),
    );
  }
  const standard = parseNotation(text, scene);
  if (standard) return followed(text, standard);
  const lexicon = lexiconFor(scene.language);
  const { notation } = lexicon;
  const parsed = parseClause(tokensOf(text, lexicon), notation);
  if (!parsed.ok) return unreadable(text, parsed.problem.message);
  const clause = inPhase(parsed.value, scene);
  if (!clause)
    return unreadable(text, say('It does not say where the unit retreats. Name a province, or disband it.'));
  const attempts = attemptsAt(clause, scene);
  const meanings = leastStrained(
    attempts.filter(({ order }) => !faultIn(order, scene.position, scene.phase)),
  );
  const [meaning] = meanings;
  if (meanings.length > 1) return ambiguous(text, meanings, couldMean(meanings, notation));
  if (meaning) {
    const notes = repairs(clause, meaning, scene);
    return followed(text, meaning, notes.length > 0 ? sentences(...notes) : null);
  }
  const [addressed, other] = unitsLike(clause.subject, ownUnits(scene));
  const unit = addressed && !other && clause.action !== 'build' ? addressed.value : null;
  const suggestions = suggestionsFor(clause, scene);
  const hint =
    suggestions.length > 0 &&
    say('Did the player mean {orders}?', { orders: anyOf(suggestions.map(notation.order)) });
  return illegal(text, sentences(whyIllegal(clause, attempts, scene), hint), unit, suggestions);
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
function repairs(clause: Clause, order: Order, { phase }: Scene): Message[] {
  if (order.kind === 'waive') return [];
  const notes = mentionRepairs(clause.subject, order.unit);
  if ('target' in order) notes.push(...mentionRepairs(clause.target, order.target));
  if ('to' in order && order.to !== null) {
    const place = clause.to ?? (order.kind === 'move' ? clause.target.place : null);
    notes.push(
      ...(place
        ? nameRepairs(place, order.to)
        : [say('Only {place} can be the destination.', { place: locationName(order.to) })]),
    );
  }
  if (clause.action === 'none' && phase === 'movement')
    notes.push(say('It names only the unit, so the unit holds.'));
  if (clause.isAided) notes.push(say('Each supporting unit needs its own order.'));
  return notes;
}

function mentionRepairs({ type, power, place }: Mention, unit: Unit): Message[] {
  if (!place) return [say('Only {unit} fits.', { unit: unitName(unit) })];
  const notes = nameRepairs(place, unit.province);
  const province = locationName(unit.province);
  if (type && type !== unit.type)
    notes.push(
      unit.type === 'A'
        ? say('The unit in {province} is an army.', { province })
        : say('The unit in {province} is a fleet.', { province }),
    );
  if (power && power !== unit.power)
    notes.push(
      say('The unit in {province} belongs to {power}.', { province, power: nameOfPower(unit.power) }),
    );
  return notes;
}

function nameRepairs({ written, isExact }: Place, location: string): Message[] {
  return isExact || written === location
    ? []
    : [say('“{written}” can only be {place} here.', { written, place: locationName(location) })];
}
