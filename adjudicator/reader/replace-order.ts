import type { ProvinceId } from '../../diplomacy/map/provinces.ts';
import type { Reading } from '../reading.ts';
import { readOrders } from './read.ts';
import type { Scene } from './scene.ts';
import { splitOrders } from './split.ts';

/** A power's sheet with `order` in place of whatever it said for the unit in that province. The rest stay as written. */
export function replaceOrder(sheet: string, scene: Scene, province: ProvinceId, order: string): string {
  const readings = readOrders(splitOrders(sheet), scene);
  const isReplaced = ({ unit, order: read }: Reading): boolean =>
    (unit ?? (read && 'unit' in read ? read.unit : null))?.province === province;
  const others = readings.some(isReplaced)
    ? readings.filter((reading) => !isReplaced(reading)).map(({ text }) => text)
    : [sheet.trim()];
  return [...others.filter(Boolean), order].join('\n');
}
