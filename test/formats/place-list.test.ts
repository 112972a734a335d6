import { expect, it } from 'vitest';
import { readPlaceList } from '../../formats/places/place-list.ts';
import { english } from '../english.ts';

/** The places, then the code of each warning. */
function read(text: string) {
  const list = readPlaceList(text);
  if (!list.ok) return `refused ${list.problem.code}`;
  const places = list.value.map(({ place, name }) => `${place} ${name}`).join(', ');
  return [places, ...list.warnings.map(({ code }) => code)].join(' | ');
}

const TIED = '1 Ada Okoro, 2 Bo Lind, 2 T Écuyer, 4 Ed Vos';

it.each([
  '1. Ada Okoro\n2= Bo Lind\n2= T Écuyer\n4) Ed Vos',
  '1 Ada Okoro\r\nT2 Bo Lind\r\n2 T Écuyer\r\n\r\n4 Ed Vos\r\n',
  '1st: Ada Okoro\n=2nd Bo Lind\nJoint 2nd - T Écuyer\n4th place – Ed Vos',
  '1er Ada Okoro 45,5\n2e Bo Lind 30\n2ème ex æquo T Écuyer 30\n4e Ed Vos -2',
  '#1 Ada Okoro (Lagos) 45.5 pts\nT-2. Bo Lind - Sweden\n2T T Écuyer: 30\n(4) Ed Vos, 12',
  '1.Ada Okoro\n2-3. Bo Lind\n2-3. T Écuyer\n4.Ed Vos ..... 3',
  '🥇 **Ada Okoro**\n🥈 Bo Lind\n= T Écuyer\n- 4. Ed Vos',
  '1\tAda Okoro\t45\n2=\tBo Lind\t30\n2=\tT Écuyer\t30\n4. Ed Vos',
  '\ufeffRank\tPlayer\tTotal\n1.0\tAda\u00a0Okoro\t45\n2\tBo Lind\t30\n2\tT Écuyer\t30\n4\tEd Vos\t1',
  'Club;Name;Score;Place\nX;Ada Okoro;4,5;1\nY;Bo Lind;3;2\nX;T Écuyer;3;2\nZ;Ed Vos;1;4',
  '#,Last name,First name,Rank\n7,Okoro,Ada,1\n8,Lind,Bo,2\n9,Écuyer,T,2\n3,Vos,Ed,4',
  '"1","Ada Okoro","4,5"\n"2","Bo Lind","3"\n"2","T Écuyer","3"\n"4","Ed Vos","1"',
  '| Pos | Name |\n|---|---|\n| 1 | Ada Okoro |\n| 2 | Bo Lind |\n| 2 | T Écuyer |\n| 4 | Ed Vos |',
  'Place Name Score\n1   Ada Okoro    NG   45\n2   Bo Lind      SE   30\n2   T Écuyer     FR   30\n4   Ed Vos       NL   1',
])('reads %j without a doubt', (text) => {
  expect(read(text)).toBe(TIED);
});

it.each([
  ['Ada\nBo', '1 Ada, 2 Bo | in-order'],
  ['Name\nAda 45\nBo 30', '1 Ada, 2 Bo | in-order'],
  ['Ada 45\nBo 45', '1 Ada, 2 Bo | in-order | scores-not-falling'],
  ['Ada\t2\nBo\t3\nCy\t1', '1 Ada, 2 Bo, 3 Cy | in-order | scores-not-falling'],
  ['Invented Open 2010\nAda\nBo', '1 Ada, 2 Bo | title | in-order'],
  ['Ada 2010\nBo 1990', '1 Ada, 2 Bo | in-order'],
  ['Invented Open\n1. Ada\n2. Bo', '1 Ada, 2 Bo | title'],
  ['29 May 2010\nRank\tName\n1\tAda\n2\tBo', '1 Ada, 2 Bo | title'],
  ['Rank\tName\n1\tAda\n\tBo\n3\tCy\n–\tDi', '1 Ada, 1 Bo, 3 Cy | unranked | blank-place'],
  ['1 Ada\n2 Bo\n2 Cy\n3 Di', '1 Ada, 2 Bo, 2 Cy, 4 Di | renumbered'],
  ['1 Ada\n5 Bo', '1 Ada, 5 Bo | gap'],
  ['45 Ada\n30 Bo', '30 Bo, 45 Ada | out-of-order | gap'],
  ['1 Ada\n2= Bo', '1 Ada, 2 Bo | lone-tie'],
  ['1. Ada\n1. Bo\n1. Cy', '1 Ada, 1 Bo, 1 Cy | all-first'],
  ['1. Ada & Bo\n3. Okoro, Cy', '1 Ada & Bo, 3 Okoro, Cy | odd-name | comma | gap'],
  ['Place,Club,Score\n1,Old Town,4', '1 Old Town | nameless-heading'],
  ['Place,Name,Club\n1,Ada\tOkoro,X', '1 Ada Okoro'],
  ['Place,,Name\n1,,Ada', '1 Ada'],
  ['1\tAda\tOkoro\n2\tBo\tLind', '1 Ada, 2 Bo | split-names'],
  ['1 Ada\n1 Bo\n2 Cy\n7 Di', 'refused place-taken'],
  ['1. Ada\nBo\n3. Cy', 'refused no-place'],
  ['Ada\n2. Bo\n3. Cy', 'refused no-place'],
  ['1. Ada 2. Bo 3. Cy', 'refused several-places'],
  ['1. Ada\n2.5 Bo\n2.5 Cy', 'refused unreadable'],
  ['Rank\tName\nfirst\tAda', 'refused unreadable'],
  ['0. Ada', 'refused unreadable'],
  ['1.\n2. Bo', 'refused unreadable'],
  ['Rank\tName\n', 'refused no-places'],
  ['Ada\n'.repeat(501), 'refused too-long'],
])('says what it made of %j', (text, expected) => {
  expect(read(text)).toBe(expected);
});

it('names the line at fault, and keeps what it did not use', () => {
  const refused = readPlaceList('1. Ada\n\nBo');
  expect(!refused.ok && english(refused.problem.message)).toMatch(/^Line 3: “Bo” has no place/);
  expect(readPlaceList('1. Ada (Lagos) 45')).toMatchObject({ value: [{ name: 'Ada', rest: '(Lagos) 45' }] });
});
