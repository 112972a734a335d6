import { parse } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { allMessages, readCatalogue } from '../../scripts/words/catalogues.mjs';
import { catalogueFaults, messageFaults } from '../../scripts/words/faults.mjs';
import { findLanguage } from '../../words/languages.ts';
import { argumentsOf } from '../../words/pattern.ts';

const said = (text: string, values: string[] = []) => ({ text, values, file: 'a.ts', line: 1 });

test.each([
  [said(''), 'must be a string literal'],
  [said("It's"), 'straight apostrophe'],
  [said('Removed {name'), 'not valid ICU'],
  [said('Removed {name}'), 'asks for {name}'],
  [said('Removed', ['name']), 'leaves out {name}'],
])('the linter refuses the message %j', (message, fault) => {
  expect([...messageFaults([message])]).toEqual([expect.stringContaining(fault)]);
});

test.each([
  [{ msgstr: ['Retrait {name_of}'] }, []],
  [undefined, ['has no translation']],
  [{ msgstr: [''] }, ['has no translation']],
  [{ msgstr: ['Retrait de {name}'], comments: { flag: 'fuzzy' } }, ['has no translation']],
  [{ msgstr: ['Retrait de {nom}'] }, ['asks for {nom}', 'leaves out {name}']],
  [{ msgstr: ['Retrait de {name'] }, ['not valid ICU']],
])('of the translation %j the linter says %j', (entry, faults) => {
  const catalogue = new Map(entry ? [['Removed {name}', entry]] : []);
  expect([...catalogueFaults('fr', catalogue, [said('Removed {name}', ['name'])])]).toEqual(
    faults.map((fault) => expect.stringContaining(fault)),
  );
});

test('the linter refuses an entry that is no longer said', () => {
  const catalogue = new Map([['Gone', { msgid: 'Gone', msgstr: ['Parti'] }]]);
  expect([...catalogueFaults('fr', catalogue, [])]).toEqual([expect.stringContaining('no longer said')]);
});

test('every message can be said in French, for one and for many, with French punctuation', async () => {
  const french = findLanguage('fr');
  const faulty = (await allMessages()).flatMap(({ text, context }) =>
    [1, 2].flatMap((number) => {
      const uses = [...argumentsOf(parse(text))];
      const values = Object.fromEntries(
        uses.map(([argument, use]) => [argument.split('_')[0], use === 'tag' ? '/' : number]),
      );
      const rendered = french.text(context === 'name' ? { name: text } : { text, context, values });
      return /undefined|NaN|\[object|[“”']| [:;?!»]|« /.test(rendered) ? [rendered] : [];
    }),
  );
  expect(faulty).toEqual([]);
});

test('no French sentence is the English one copied', () => {
  const copied = [...readCatalogue('fr').values()].filter(
    ({ msgid, msgstr }) =>
      msgid === msgstr[0] && /\b(the|a|of|is|to|and|not|no|for)\b/i.test(msgid.replace(/\{[^{}]*\}/g, '')),
  );
  expect(copied.map(({ msgid }) => msgid)).toEqual([]);
});
