import { describe, expect, test } from 'vitest';
import { notationFor } from '../../adjudicator/notation.ts';
import { describeOutcome } from '../../adjudicator/outcome-words.ts';
import { ruleOn } from '../../adjudicator/ruling.ts';
import { english, french } from '../english.ts';
import { accepted, refusal } from './boards.ts';

const judge = (orders, units = {}) => ruleOn({ season: 'movement', units, orders });

const CASES: [string, Record<string, string>, Record<string, string>][] = [
  [
    'equal moves stand off',
    { italy: 'A Ven-Pie', france: 'A Mar-Pie' },
    { ven: 'bounced with A Mar (1 against 1)' },
  ],
  [
    'units cannot swap by land',
    { italy: 'A Ven-Pie', france: 'A Pie-Ven' },
    { ven: 'stopped by A Pie (1 against 1)' },
  ],
  [
    'a ring turns',
    { austria: 'A Vie-Bud, A Bud-Gal', russia: 'A Gal-Vie' },
    { vie: 'moved', bud: 'moved', gal: 'moved' },
  ],
  [
    'one standoff stops a ring',
    { austria: 'A Vie-Bud, A Bud-Gal', russia: 'A Gal-Vie, A War-Gal' },
    { vie: 'blocked by its own power’s A Bud', gal: 'stopped by A Vie (1 against 1)' },
  ],
  [
    'support dislodges',
    { germany: 'A Ruh-Bel, A Hol S A Ruh-Bel', france: 'A Bel H' },
    { ruh: 'moved, dislodging A Bel', hol: 'support given', bel: 'dislodged from Ruh' },
  ],
  [
    'an attack from the side cuts support',
    { germany: 'A Hol-Bel, A Ruh S A Hol-Bel', france: 'A Bel H, A Bur-Ruh' },
    { ruh: 'support cut by A Bur', bel: 'held' },
  ],
  [
    'the target cannot cut support',
    { germany: 'A Hol-Bel, A Ruh S A Hol-Bel', france: 'A Bel-Ruh' },
    { ruh: 'support given', hol: 'moved, dislodging A Bel' },
  ],
  [
    'unless it dislodges the supporter',
    { germany: 'A Hol-Bel, A Ruh S A Hol-Bel', france: 'A Bel-Ruh, A Bur S A Bel-Ruh, A Pic-Bel' },
    { ruh: 'support cut by A Bel; dislodged from Bel', hol: 'bounced with A Pic (1 against 1)' },
  ],
  [
    'a moving unit gets no support to hold',
    { italy: 'A Ven-Tri, A Rom S A Ven', austria: 'F Tri H, A Tyr-Ven, A Pie S A Tyr-Ven' },
    { rom: 'no effect, because A Ven was ordered to Tri', tyr: 'moved, dislodging A Ven' },
  ],
  [
    'an illegal move holds, and gets support',
    { italy: 'A Ven-Mos, A Rom S A Ven', austria: 'A Tyr-Ven, A Pie S A Tyr-Ven' },
    { ven: 'no order; held', tyr: 'stopped by A Ven (2 against 2)' },
  ],
  [
    'no power helps to dislodge its own unit',
    { italy: 'A Ven H, A Rom S A Tyr-Ven', austria: 'A Tyr-Ven' },
    { tyr: 'failed, because no power may help to dislodge its own A Ven' },
  ],
  [
    'a beleaguered unit stays',
    { austria: 'A Ser H', turkey: 'A Bul-Ser, A Gre S A Bul-Ser', russia: 'A Rum-Ser, A Bud S A Rum-Ser' },
    { ser: 'held', bul: 'bounced with A Rum (2 against 2)' },
  ],
  [
    'a unit beaten head on does not block its attacker’s province',
    { turkey: 'A Bul-Ser, A Gre S A Bul-Ser, A Con-Bul', austria: 'A Ser-Bul' },
    { con: 'moved' },
  ],
  [
    'a support that names a coast must match it',
    { turkey: 'F Con-Bul/ec, A Ser S F Con-Bul/sc', russia: 'A Bul H' },
    { ser: 'no effect, because F Con was ordered to Bul/ec', bul: 'held' },
  ],
  [
    'dislodging the fleet breaks a convoy, and the army cuts nothing',
    { italy: 'A Apu-Gre, F Ion C A Apu-Gre', turkey: 'F Aeg-Ion, F Eas S F Aeg-Ion, A Gre S A Bul, A Bul H' },
    { apu: 'convoy broken, because F Ion was dislodged', gre: 'support given' },
  ],
  [
    'a second route saves a convoy',
    { italy: 'A Nap-Tun, F Ion C A Nap-Tun, F Tys C A Nap-Tun', turkey: 'F Aeg-Ion, F Eas S F Aeg-Ion' },
    { nap: 'moved', tys: 'convoyed', ion: 'dislodged from Aeg' },
  ],
  [
    'units swap by convoy',
    { italy: 'A Ven-Tri, F Adr C A Ven-Tri', austria: 'A Tri-Ven' },
    { ven: 'moved', tri: 'moved' },
  ],
  [
    'a foreign fleet cannot kidnap an army',
    { italy: 'A Ven-Tri', turkey: 'F Adr C A Ven-Tri', austria: 'A Tri-Ven' },
    { ven: 'stopped by A Tri (1 against 1)', adr: 'not used, because the army went by land' },
  ],
  [
    'via convoy never falls back to land',
    { italy: 'A Ven-Tri via convoy', turkey: 'F Adr H' },
    { ven: 'failed, because no complete convoy was ordered' },
  ],
  [
    'a convoy in a paradox fails',
    { russia: 'A Sev-Con, F Bla C A Sev-Con', turkey: 'F Con S F Ank-Bla, F Ank-Bla' },
    { sev: 'convoy failed in a paradox (the Szykman rule)', ank: 'moved, dislodging F Bla' },
  ],
  [
    'a convoy outside a paradox goes ahead',
    {
      russia: 'A Sev-Con, F Bla C A Sev-Con',
      turkey: 'F Con S F Ank-Bla, F Ank-Bla, A Smy-Gre, F Aeg C A Smy-Gre, F Bul/ec S F Con',
    },
    { sev: 'convoy failed in a paradox (the Szykman rule)', smy: 'moved' },
  ],
];

describe('movement', () => {
  test.each(CASES)('%s', (_, orders, expected) => {
    const { outcomes } = accepted(judge(orders)).report;
    const words = outcomes.map((outcome) => [
      outcome.order.unit.province,
      english(describeOutcome(outcome, notationFor('en'))),
    ]);
    expect(Object.fromEntries(words)).toMatchObject(expected);
  });

  test.each([
    [
      'not to the attacker’s province, a unit or a standoff',
      { turkey: 'A Bul-Gre, A Ser S A Bul-Gre', italy: 'A Gre H, A Tri-Alb, F Adr-Alb' },
      [],
    ],
    [
      'to the province of an attacker that came by sea',
      { turkey: 'A Bul-Gre, F Aeg C A Bul-Gre, A Ser S A Bul-Gre', italy: 'A Gre H' },
      ['alb', 'bul'],
    ],
  ])('a unit retreats %s', (_, orders, retreats) => {
    expect(accepted(judge(orders)).report.dislodgements.map((each) => each.retreats)).toEqual([retreats]);
  });
});

describe('the rulings desk', () => {
  test('infers units from orders, and words the outcome', () => {
    const { lines } = accepted(
      judge({ england: 'Nth-Nwy; Bar S Nth-Nwy', russia: 'F StP-Fin' }, { germany: 'F Nwy' }),
    );
    expect(english(lines)).toEqual([
      'England: F Nth - Nwy: moved, dislodging F Nwy',
      'England: F Bar S F Nth - Nwy: support given',
      'Germany: F Nwy H: no order; dislodged from Nth',
      'Russia: F Stp/sc - Fin: moved',
      'Germany: F Nwy may retreat to Norwegian Sea, Skagerrak, St Petersburg (north coast) or Sweden, unless other units close the way',
    ]);
  });

  test('asks for the units when an order does not show its own', () => {
    expect(refusal(judge({ england: 'F Nor H' }))).toMatchObject({
      code: 'unit-unclear',
      field: 'units.england',
    });
    expect(refusal(judge({ england: 'A Bel H', france: 'A Bel H' })).code).toBe('shared-province');
    expect(refusal(judge({ england: '' })).code).toBe('no-orders');
  });
});

test('the rulings desk takes French orders, and tells Galicia from Wales by what the unit does', () => {
  const orders = {
    england: 'A Gal - Lon; F Mer du Nord en Norvège, Bar soutient Nord - Nge',
    russia: 'F Nge T',
    austria: 'A Gal xxx',
  };
  expect(french(accepted(ruleOn({ season: 'movement', units: {}, orders, language: 'fr' })).lines)).toEqual([
    'Autriche : A Gal T : a tenu',
    'Angleterre : A PdG - Lon : mouvement réussi',
    'Angleterre : F Nrd - Nge : mouvement réussi, déloge F Nge',
    'Angleterre : F Bar S F Nrd - Nge : soutien donné',
    'Russie : F Nge T : délogée depuis Nrd',
    'Russie : F Nge peut faire retraite en mer de Norvège, dans le Skagerrak, à Saint-Pétersbourg (côte nord) ou en Suède, si d’autres unités ne l’en empêchent pas',
  ]);
});
