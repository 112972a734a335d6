import type { ProvinceId } from '../../diplomacy/map/provinces.ts';
import { notationFor } from '../notation.ts';
import type { UnitOrder } from '../order.ts';
import type { Reading } from '../reading.ts';
import { faultIn } from '../rules/legality.ts';
import { readOrders } from './read.ts';
import type { Scene } from './scene.ts';
import { splitOrders } from './split.ts';

/** As it should be typed. An illegal order gets abbreviations that the reader cannot take for another province's. */
export function writtenOrder(order: UnitOrder, { position, phase, language }: Scene): string {
  return notationFor(language, { unmistakable: faultIn(order, position, phase) !== null }).order(order);
}

/** A power's sheet with `order` in place of whatever it said for the unit in that province. The rest stay as written. */
export function replaceOrder(sheet: string, scene: Scene, province: ProvinceId, order: string): string {
  const readings = readOrders(splitOrders(sheet, scene.language), scene);
  const isReplaced = ({ unit, order: read }: Reading): boolean =>
    (unit ?? (read && 'unit' in read ? read.unit : null))?.province === province;
  const others = readings.some(isReplaced)
    ? readings.filter((reading) => !isReplaced(reading)).map(({ text }) => text)
    : [sheet.trim()];
  return [...others.filter(Boolean), order].join('\n');
}
