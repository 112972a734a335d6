import { formatOrder } from '../../adjudicator/order.ts';

/** Each order in standard form, or its verdict if it is not followed. */
export const inBrief = (readings) =>
  readings.map(({ order, verdict }) => (order ? formatOrder(order) : verdict)).join('; ');

/** Rows for `test.each`, from a table of meanings and the ways of writing them. */
export const each = (table) =>
  Object.entries(table).flatMap(([meaning, texts]) => texts.split(' | ').map((text) => [text, meaning]));
