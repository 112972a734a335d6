import { expect, test } from 'vitest';
import { HTML } from '../../server/rendering/html.ts';
import { Language } from '../../words/language.ts';
import { ENGLISH, findLanguage, inEnglish } from '../../words/languages.ts';
import {
  allOf,
  anyOf,
  asSentence,
  decimal,
  fixed,
  joined,
  listOf,
  moment,
  named,
  ordinal,
  say,
  sentences,
} from '../../words/message.ts';
import { formatStored, parseStored } from '../../words/stored.ts';
import { english, french } from '../english.ts';

const powers = (...names: string[]) => allOf(names.map(named));
const centres = (count: number) => say('{count, plural, one {# centre} other {# centres}}', { count });
const solo = (...names: string[]) =>
  say('Solo by {names} in {year}', { names: powers(...names), year: 1907 });

test.each([
  [
    listOf([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal)),
    '1st, 2nd, 3rd, 4th, 11th, 12th, 21st, 113th',
    '1er, 2e, 3e, 4e, 11e, 12e, 21e, 113e',
  ],
  [
    sentences(...[100, 44.17177, 0.5, -0.0001, 4005].map((value) => decimal(value))),
    '100 44.172 0.5 0 4005',
    '100 44,172 0,5 0 4005',
  ],
  [fixed(12.5, 2), '12.50', '12,50'],
  [allOf([]), '', ''],
  [allOf(['Ada', 'Bo', 'Cy']), 'Ada, Bo and Cy', 'Ada, Bo et Cy'],
  [anyOf(['Ada', 'Bo']), 'Ada or Bo', 'Ada ou Bo'],
  [
    joined(' · ', ['Ada', '', null, centres(0), centres(1)]),
    'Ada · 0 centres · 1 centre',
    'Ada · 0 centre · 1 centre',
  ],
  [moment(Date.UTC(2027, 2, 6), 'date', 'UTC'), '6 March 2027', '6 mars 2027'],
  [asSentence(centres(2)), '2 centres.', '2 centres.'],
  [solo('Austria'), 'Solo by Austria in 1907', 'Solo de l’Autriche en 1907'],
  [solo('Japan', 'France'), 'Solo by Japan and France in 1907', 'Solo du Japon et de la France en 1907'],
  [solo('United States'), 'Solo by United States in 1907', 'Solo des États-Unis en 1907'],
  [solo('Atlantis', 'Mu'), 'Solo by Atlantis and Mu in 1907', 'Solo d’Atlantis et de Mu en 1907'],
  [
    say('{name} is out and cannot win.', { name: named('Italy') }),
    'Italy is out and cannot win.',
    'L’Italie est éliminée et ne peut pas gagner.',
  ],
  [
    say('{name} is out and cannot win.', { name: named('Japan') }),
    'Japan is out and cannot win.',
    'Le Japon est éliminé et ne peut pas gagner.',
  ],
])('says %j as “%s” and “%s”', (message, inEnglish, inFrench) => {
  expect([english(message), french(message)]).toEqual([inEnglish, inFrench]);
});

test('what someone typed is never read as a pattern, as markup or as a key', () => {
  const typed = "<b>{name}</b> it's # Round";
  const message = say('<strong>{name}</strong> <a>plays</a>', { name: typed, a: '/t/x?a="1"' });
  expect(ENGLISH.text(message)).toBe(`${typed} plays`);
  expect(ENGLISH.render(message, HTML)).toBe(
    '<strong>&lt;b&gt;{name}&lt;/b&gt; it&#x27;s # Round</strong> <a href="/t/x?a&#x3D;&quot;1&quot;">plays</a>',
  );
  expect(french(['Players', named('constructor')])).toEqual(['Players', 'constructor']);
});

test('a link that leads to no page is left out', () => {
  expect(ENGLISH.render(say('<a>here</a>', { a: 'javascript:alert(1)' }), HTML)).toBe('here');
});

test('a message that a catalogue lacks is said in English, and one that lacks a value is an error', () => {
  expect(new Language('de', {}).text(say('Half is {half}', { half: 0.5 }))).toBe('Half is 0,5');
  expect(() => ENGLISH.text(say('Removed {name}'))).toThrow('was given no {name}');
});

test('names sort as the language has them', () => {
  const names = ['Zoë', 'table 10', 'Åsa', 'table 2'];
  expect(names.toSorted(ENGLISH.compare)).toEqual(['Åsa', 'table 2', 'table 10', 'Zoë']);
  expect(names.toSorted(new Language('sv', {}).compare)).toEqual(['table 2', 'table 10', 'Zoë', 'Åsa']);
});

test('only a language that was built can be asked for', () => {
  expect(['fr', 'de', '../package', null].map((code) => findLanguage(code)?.code)).toEqual([
    'fr',
    undefined,
    undefined,
    undefined,
  ]);
});

test('a stored message comes back whole, and a damaged one as its English', () => {
  const message = sentences(solo('Italy'), fixed(1, 2), moment(0), asSentence('typed'));
  expect(parseStored(formatStored(message), inEnglish(message))).toEqual(message);
  for (const damaged of [null, '{', '{"text":"{missing}"}', '{"text":"{"}', '{"kind":"newer"}'])
    expect(parseStored(damaged, 'The English')).toBe('The English');
});
