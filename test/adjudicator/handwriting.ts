import { formatOrder, type Order } from '../../adjudicator/order.ts';
import { COAST_NAMES, coastOf, type Location, provinceAt, shortName } from '../../diplomacy/map/provinces.ts';
import { TYPE_NAMES, type Unit } from '../../diplomacy/map/unit.ts';
import type { Random } from '../../diplomacy/random.ts';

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
    const written = id === 'tyr' ? any('Tyl', name) : any(shortName(id), id.toUpperCase(), name, misspelt);
    return written + (coast ? any(`(${coast})`, `/${coast}`, ` (${COAST_NAMES[coast]})`) : '');
  };
  const unit = ({ type, location }: Unit): string =>
    any(`${type} `, `${TYPE_NAMES[type]} `, '') + place(location);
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
