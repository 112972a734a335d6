import { notationFor } from '../../adjudicator/notation.ts';
import { formatOrder, type Order, type UnitOrder } from '../../adjudicator/order.ts';
import { coastOf, type Location, provinceAt } from '../../diplomacy/map/provinces.ts';
import type { Unit } from '../../diplomacy/map/unit.ts';
import type { Random } from '../../diplomacy/random.ts';

const COASTS = { nc: 'north coast', sc: 'south coast', ec: 'east coast' };
const TYPES = { A: 'army', F: 'fleet' };

export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

/** An order as a player might write it, in a way that still has one meaning. */
export function scrawl(order: Order, random: Random): string {
  if (order.kind === 'waive') return formatOrder(order);
  const any = (...choices: string[]): string => pick(choices, random) ?? '';
  const place = (location: Location): string => {
    const { id, name } = provinceAt(location);
    const coast = coastOf(location);
    const misspelt = name.replace(/(?<=\w{4})\w(?=\w{2})/, '');
    const written =
      id === 'tyr' ? any('Tyl', name) : any(notationFor('en').place(id), id.toUpperCase(), name, misspelt);
    return written + (coast ? any(`(${coast})`, `/${coast}`, ` (${COASTS[coast]})`) : '');
  };
  const unit = ({ type, location }: Unit): string => any(`${type} `, `${TYPES[type]} `, '') + place(location);
  const to = (location: Location): string => any('-', ' - ', ' -> ', ' to ', ' → ') + place(location);
  const subject = unit(order.unit);
  switch (order.kind) {
    case 'hold':
      return `${subject} ${any('H', 'holds', 'stands', 'xxx')}`;
    case 'move':
      return subject + to(order.to) + (order.viaConvoy ? any(' via convoy', ' by convoy') : '');
    case 'support':
      return `${subject} ${any('S', '(S)', 'sup', 'supports')} ${unit(order.target)}${order.to ? to(order.to) : ''}`;
    case 'convoy':
      return `${subject} ${any('C', '(C)', 'convoys')} ${unit(order.target)}${to(order.to)}`;
    case 'retreat':
      return `${subject} ${any('R', 'ret', 'retreats to', '-')} ${place(order.to)}`;
    case 'disband':
      return any(`Disband ${subject}`, `${subject} OTB`, `Remove ${subject}`);
    case 'build':
      return `${any('Build ', 'B ', '+')}${order.unit.type} ${place(order.unit.location)}`;
  }
}

const FRENCH_COASTS = { nc: 'nord', sc: 'sud', ec: 'est' };
const FRENCH_TYPES = {
  A: ['A ', 'armée ', 'l’armée ', "L'armee de "],
  F: ['F ', 'flotte ', 'la flotte ', 'La flotte en '],
};

/** Like `scrawl`, in French. */
export function scrawlInFrench(order: UnitOrder, random: Random): string {
  const notation = notationFor('fr', { unmistakable: true });
  const any = (...choices: string[]): string => pick(choices, random) ?? '';
  const place = (location: Location): string => {
    const { id } = provinceAt(location);
    const coast = coastOf(location);
    const [short, name] = [notation.place(id), notation.name(id)];
    const written = any(
      short,
      short.toUpperCase(),
      name,
      name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase(),
    );
    return (
      written +
      (coast
        ? any(
            `(${notation.coast(coast)})`,
            `/${notation.coast(coast)}`,
            ` (côte ${FRENCH_COASTS[coast]})`,
            ` ${FRENCH_COASTS[coast]}`,
          )
        : '')
    );
  };
  const unit = ({ type, location }: Unit): string => any(...FRENCH_TYPES[type], '') + place(location);
  const to = (location: Location): string =>
    any('-', ' - ', ' -> ', ' vers ', ' en ', ' à ', ' va en ') + place(location);
  const subject = unit(order.unit);
  switch (order.kind) {
    case 'hold':
      return `${subject} ${any('T', 'tient', 'xxx', 'reste sur place')}`;
    case 'move':
      return (
        subject + to(order.to) + (order.viaConvoy ? any(' par convoi', ' via convoi', ' (par convoi)') : '')
      );
    case 'support':
      return `${subject} ${any('S', '(S)', 'soutien', 'soutient')} ${unit(order.target)}${order.to ? to(order.to) : ''}`;
    case 'convoy':
      return `${subject} ${any('C', 'convoi', 'convoie')} ${unit(order.target)}${to(order.to)}`;
    case 'retreat':
      return `${subject} ${any('R', 'retraite', 'fait retraite en', '-')} ${place(order.to)}`;
    case 'disband':
      return any(`Dissout ${subject}`, `${subject} détruite`, `${subject} D`);
    case 'build':
      return `${any('Construit ', 'Construction de ', '+', '+ ')}${order.unit.type} ${place(order.unit.location)}`;
  }
}
