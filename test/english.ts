import { ENGLISH, findLanguage } from '../words/languages.ts';

const MESSAGE_SHAPES = [
  'text',
  'text,values',
  'context,text',
  'context,text,values',
  'name',
  'languageCode',
  'items,list',
  'between,parts',
  'capitalised',
  'fewestDecimals,mostDecimals,number',
  'instant,shown,utc',
];

/** A copy of anything, with each message in it put into English. */
export function english(value) {
  return rendered(value, ENGLISH);
}

/** Like `english`, with ordinary spaces for no-break ones, so that a test can be typed. It needs the build. */
export function french(value) {
  return rendered(value, findLanguage('fr'));
}

function rendered(value, language) {
  if (Array.isArray(value)) return value.map((item) => rendered(item, language));
  if (value instanceof Map) return new Map(rendered([...value], language));
  if (typeof value !== 'object' || value === null || value.constructor !== Object) return value;
  if (MESSAGE_SHAPES.includes(Object.keys(value).sort().join()))
    return language.text(value).replace(/[\u00a0\u202f]/g, ' ');
  return Object.fromEntries(rendered(Object.entries(value), language));
}
