import { locationName, provinceOf } from '../../diplomacy/map/provinces.ts';
import { spellingDistance } from '../../diplomacy/spelling-distance.ts';
import { anyOf, type Message, say, sentences } from '../../words/message.ts';
import { formatOrder, type Order } from '../order.ts';
import { nameOfPower } from '../position.ts';
import { faultIn } from '../rules/legality.ts';
import { type Attempt, attemptsAt, unitsLike } from './attempts.ts';
import type { Clause, Mention } from './clause.ts';
import { ownUnits, type Scene } from './scene.ts';
import type { Place } from './tokens.ts';

const MOST_SUGGESTIONS = 3;

/** Why a clause has no legal meaning. */
export function whyIllegal(clause: Clause, attempts: readonly Attempt[], scene: Scene): Message {
  const { subject, target, to } = clause;
  const [likeliest] = attempts.toSorted((a, b) => a.strain - b.strain);
  const isComplete = subject.place !== null && (target.place !== null || !isHelp(clause));
  const fault = likeliest && faultIn(likeliest.order, scene.position, scene.phase);
  if (fault && (isComplete || attempts.length === 1 || clause.action === 'build')) return fault;
  if (unitsLike(subject, ownUnits(scene)).length === 0) return noSuchUnit(subject, scene);
  if (target.place && unitsLike(target, scene.position.units).length === 0)
    return say('There is no unit in {province}.', { province: provincesOf(target.place) });
  if (!likeliest && to?.coast) return say('{province} has no such coast.', { province: provincesOf(to) });
  return say('No unit could carry out this order.');
}

function isHelp({ action }: Clause): boolean {
  return action === 'support' || action === 'convoy';
}

function provincesOf({ candidates }: Place): Message {
  return anyOf(candidates.map(({ province }) => locationName(province)));
}

function noSuchUnit(subject: Mention, scene: Scene): Message {
  const power = nameOfPower(scene.power);
  if (!subject.place) return noUnitOfType(subject, scene);
  const province = provincesOf(subject.place);
  if (scene.phase === 'retreats')
    return say('{power} has no dislodged unit in {province}.', { power, province });
  const other = unitsLike(subject, scene.position.units).find(({ value }) => value.power !== scene.power);
  const owner =
    other &&
    say('The unit in {province} belongs to {power}.', {
      province: locationName(other.value.province),
      power: nameOfPower(other.value.power),
    });
  return sentences(say('{power} has no unit in {province}.', { power, province }), owner);
}

function noUnitOfType({ type }: Mention, scene: Scene): Message {
  const power = nameOfPower(scene.power);
  return scene.phase === 'retreats'
    ? say(
        '{type, select, A {{power} has no dislodged army.} F {{power} has no dislodged fleet.} other {{power} has no dislodged unit.}}',
        { power, type: type ?? 'any' },
      )
    : say('{type, select, A {{power} has no army.} F {{power} has no fleet.} other {{power} has no unit.}}', {
        power,
        type: type ?? 'any',
      });
}

type Slot = 'unit' | 'target' | 'to';

/** Legal orders that differ from a misorder in one province. They are never followed. */
export function suggestionsFor(clause: Clause, scene: Scene): Order[] {
  // An order for a unit that exists was not meant for another.
  const isUnitThere = unitsLike(clause.subject, ownUnits(scene)).length > 0;
  const slots: Slot[] = isUnitThere ? ['to', 'target'] : ['unit'];
  const found = slots.flatMap((slot) => differingIn(slot, clause, scene));
  return [...new Map(found.map((order) => [formatOrder(order), order])).values()].slice(0, MOST_SUGGESTIONS);
}

/** Those whose province there has a like name, or the only one that is legal. */
function differingIn(slot: Slot, clause: Clause, scene: Scene): Order[] {
  const { subject, target, to } = clause;
  const written = { unit: subject.place, target: target.place, to }[slot]?.candidates[0]?.province;
  if (!written) return [];
  const looser = {
    unit: { subject: { ...subject, place: null } },
    target: { target: { ...target, place: null } },
    to: { to: null },
  }[slot];
  const legal = attemptsAt({ ...clause, ...looser }, scene)
    .map(({ order }) => order)
    .filter((order) => hasGoal(order) === (to !== null) && !faultIn(order, scene.position, scene.phase));
  const alike = legal.filter((order) => isAlike(written, provinceIn(order, slot)));
  return alike.length > 0 || legal.length > 1 ? alike : legal;
}

function hasGoal(order: Order): boolean {
  return 'to' in order && order.to !== null;
}

function provinceIn(order: Order, slot: Slot): string {
  if (slot === 'to') return 'to' in order && order.to ? provinceOf(order.to) : '';
  if (slot === 'target') return 'target' in order ? order.target.province : '';
  return 'unit' in order ? order.unit.province : '';
}

function isAlike(written: string, other: string): boolean {
  return spellingDistance(written, other) <= (written[0] === other[0] ? 2 : 1);
}
