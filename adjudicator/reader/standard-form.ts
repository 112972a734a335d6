import { findProvince } from '../../diplomacy/map/provinces.ts';
import { parseUnit, type Unit } from '../../diplomacy/map/unit.ts';
import { ENGLISH_ORDERS } from '../languages/english.ts';
import { vocabularyFor } from '../languages/vocabularies.ts';
import type { Order } from '../order.ts';
import { occupants } from '../position.ts';
import { faultIn } from '../rules/legality.ts';
import { lexiconFor } from './lexicon.ts';
import type { Scene } from './scene.ts';

const PLACE = '[a-z]{3}(?:/[nse]c)?';
const STANDARD_FORM = new RegExp(
  `^([af]) (${PLACE}) (?:([hdb])|([-r]) (${PLACE})( via convoy| via)?|([sc]) ([af]) (${PLACE})(?: - (${PLACE}))?)$`,
);

/** A legal order in standard form, in any case. Null for anything else, which needs the full reader. */
export function parseOrder(text: string, scene: Scene): Order | null {
  const order = text === 'waive' ? ({ kind: 'waive' } as const) : spelledOut(text.toLowerCase(), scene);
  return order && faultIn(order, scene.position, scene.phase) === null ? order : null;
}

/** A legal order exactly as Topboard writes it in the scene's language. It is never ambiguous. */
export function parseNotation(text: string, scene: Scene): Order | null {
  const { language, writing } = vocabularyFor(scene.language);
  if (language === ENGLISH_ORDERS.language) return parseOrder(text, scene);
  const { abbreviations, keywords } = lexiconFor(language);
  const standard = text.toLowerCase().replace(/[a-z]+/g, (word) => {
    const keyword = keywords.get(word);
    if (keyword?.kind === 'coast') return keyword.coast;
    return word === writing.signs.hold.toLowerCase() ? 'h' : (abbreviations.get(word) ?? word);
  });
  return parseOrder(standard, scene);
}

function spelledOut(text: string, scene: Scene): Order | null {
  const match = STANDARD_FORM.exec(text);
  if (!match) return null;
  const [
    ,
    type = '',
    location = '',
    alone,
    arrow,
    goal,
    via,
    help,
    targetType = '',
    targetLocation = '',
    onward,
  ] = match;
  if (alone === 'b') {
    const unit = parseUnit(scene.power, `${type} ${location}`);
    return unit && { kind: 'build', unit };
  }
  const unit =
    scene.phase === 'retreats' ? dislodgedAt(type, location, scene) : standingAt(type, location, scene);
  if (unit?.power !== scene.power) return null;
  if (alone) return { kind: alone === 'h' ? 'hold' : 'disband', unit };
  if (goal) {
    if (!fits(unit, goal)) return null;
    return arrow === 'r'
      ? { kind: 'retreat', unit, to: goal }
      : { kind: 'move', unit, to: goal, viaConvoy: via !== undefined };
  }
  const target = standingAt(targetType, targetLocation, scene);
  if (!target || (onward && !fits(target, onward))) return null;
  if (help === 's') return { kind: 'support', unit, target, to: onward ?? null };
  return onward ? { kind: 'convoy', unit, target, to: onward } : null;
}

function fits({ type }: Unit, goal: string): boolean {
  return findProvince(goal) !== undefined && (type === 'F' || !goal.includes('/'));
}

function isUnit(unit: Unit | undefined, type: string, location: string): unit is Unit {
  return unit?.location === location && (unit.type === 'A') === (type === 'a');
}

function standingAt(type: string, location: string, { position }: Scene): Unit | undefined {
  const unit = occupants(position).get(location.slice(0, 3));
  return isUnit(unit, type, location) ? unit : undefined;
}

function dislodgedAt(type: string, location: string, { position }: Scene): Unit | undefined {
  return position.dislodged.find(({ unit }) => isUnit(unit, type, location))?.unit;
}
