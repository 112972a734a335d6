import { describe, expect, test } from 'vitest';
import { checkRecord } from '../../adjudicator/game/check-record.ts';
import {
  adjudicatePhase,
  goBack,
  setPosition,
  settleOrder,
  writeOrders,
} from '../../adjudicator/game/edits.ts';
import { recordFromPhases } from '../../adjudicator/game/from-phases.ts';
import { readIn } from '../../adjudicator/game/open-orders.ts';
import { piecesToMove } from '../../adjudicator/game/pieces.ts';
import { upToYear, withoutOpenOrders } from '../../adjudicator/game/record.ts';
import { countsByYear, replay } from '../../adjudicator/game/replay.ts';
import { formatGameReport } from '../../adjudicator/game/zine-report.ts';
import { notationFor } from '../../adjudicator/notation.ts';
import { OPENING_POSITION } from '../../adjudicator/position.ts';
import { listPosition } from '../../adjudicator/position-lists.ts';
import { formatPosition, parsePosition } from '../../adjudicator/position-text.ts';
import { CENTRES } from '../../diplomacy/map/provinces.ts';
import { english, french } from '../english.ts';
import { accepted, refusal } from './boards.ts';
import { inventGame } from './games.ts';

const NOTATION = notationFor('en');
const now = (record) => replay(record).current.code;
const duty = (record, power) => replay(record).current.duties.find((each) => each.power === power);
const write = (record, power, text) =>
  accepted(writeOrders(record, { phase: now(record), power, text })).record;
const finish = (record) => accepted(adjudicatePhase(record, { phase: now(record) })).record;
const back = (record) => accepted(goBack(record, { phase: now(record) })).record;
const OPENING = listPosition(OPENING_POSITION);
const spring = finish(write([], 'france', 'Marseilles to Spain, Par-Bur'));
const fall = finish(spring);

describe('recording', () => {
  test('keeps orders as written and as read, and skips idle phases', () => {
    expect(spring).toEqual([
      {
        type: 'phase',
        phase: 'S1901M',
        orders: { france: ['Marseilles to Spain', 'Par-Bur'] },
        read: { france: ['A mar - spa', 'A par - bur'] },
      },
    ]);
    expect([now(spring), now(fall)]).toEqual(['F1901M', 'W1901A']);
    expect(duty(fall, 'france')).toMatchObject({
      builds: 1,
      freeHomeCentres: ['mar', 'par'],
      outstanding: 1,
    });
    expect(countsByYear(fall)[1901]).toMatchObject({ france: 4, russia: 4, italy: 3 });
  });

  test('a finished phase follows what was stored, not what the reader now thinks', () => {
    const older = [{ ...spring[0], read: { france: ['A mar - pie', 'unreadable'] } }];
    expect(formatPosition(replay(older).current.position, NOTATION).units.france).toBe('F Bre, A Par, A Pie');
  });

  test('a double tap or a stale page does nothing twice', () => {
    expect(accepted(adjudicatePhase(spring, { phase: 'S1901M' })).record).toBe(spring);
    expect(refusal(writeOrders(spring, { phase: 'S1901M', power: 'italy', text: 'Ven H' })).code).toBe(
      'stale-phase',
    );
    expect(refusal(goBack(back(fall), { phase: 'W1901A' })).code).toBe('stale-phase');
  });

  test('the recorder may choose a meaning, strike an order, and think again', () => {
    const record = write([], 'england', 'Edi-Nor\nLon-Eng');
    const rule = (from, text, meaning) =>
      accepted(settleOrder(from, { phase: 'S1901M', power: 'england', text, meaning })).record;
    const unordered = (from) => duty(from, 'england').unordered.map(({ province }) => province);
    const ruled = rule(rule(record, 'Edi-Nor', 'F edi - nwg'), 'Lon-Eng', null);
    expect([unordered(record), unordered(ruled)]).toEqual([
      ['lvp', 'edi'],
      ['lvp', 'lon'],
    ]);
    expect(finish(ruled)[0].read).toEqual({ england: ['F edi - nwg', 'illegal'] });
    expect(rule(rule(ruled, 'Edi-Nor'), 'Lon-Eng')).toEqual(record);
  });

  test('a ruling for one of two orders sets the other aside', () => {
    const ruling = { phase: 'S1901M', power: 'france', text: 'Par-Bur', meaning: 'A par - bur' };
    const { record } = accepted(settleOrder(write([], 'france', 'Par-Bur, Par-Pic'), ruling));
    expect(finish(record)[0].read).toEqual({ france: ['A par - bur', 'illegal'] });
  });

  test('going back reopens the orders and withdraws the counts', () => {
    expect(countsByYear(back(fall))).toEqual({});
    expect(duty(back(back(fall)), 'france').text).toBe('Marseilles to Spain\nPar-Bur');
    expect(refusal(goBack([], { phase: 'S1901M' })).code).toBe('at-start');
  });

  test('open orders and later years can be held back', () => {
    const record = write(finish(finish(fall)), 'italy', 'Ven-Tri');
    expect(
      JSON.stringify(withoutOpenOrders(record)) + formatGameReport(record, english, NOTATION),
    ).not.toMatch(/Ven ?- ?Tri/);
    expect(now(upToYear(record, 1901))).toBe('S1902M');
  });

  test('words the pieces to move and the report', () => {
    expect(piecesToMove(replay(spring).reports[0]).map(({ words }) => english(words))).toEqual([
      'Move the army in Marseilles to Spain.',
      'Move the army in Paris to Burgundy.',
    ]);
    expect(formatGameReport(fall, english, NOTATION)).toContain('France   4  Bre, Mar, Par, Spa  (+Spa)');
  });
});

describe('a position set by hand', () => {
  test('supplies the last fall’s counts, keeps open orders, and can be removed', () => {
    const open = write(finish(fall), 'italy', 'Ven H');
    const { record } = accepted(setPosition(open, { ...OPENING, phase: 'S1902M' }));
    expect(countsByYear(record)[1901].france).toBe(3);
    expect(duty(record, 'italy').text).toBe('Ven H');
    expect(accepted(setPosition(record, { ...OPENING, phase: 'S1902M' })).record).toBe(record);
    expect(back(record)).toEqual(open);
    expect(refusal(goBack(back(record), { phase: 'S1902M', entries: record.length })).code).toBe(
      'stale-phase',
    );
  });

  test('warns when it leaps years, unless it begins the record', () => {
    const codes = (record, phase) => {
      const edit = setPosition(record, { ...OPENING, phase });
      return edit.ok ? edit.warnings.map(({ code }) => code) : edit.problem;
    };
    expect(codes(fall, 'S1920M')).toEqual(['years-skipped']);
    expect(codes(fall, 'S1902M')).toEqual([]);
    expect(codes([], 'S1920M')).toEqual([]);
  });

  test('cannot go before an adjudicated phase', () => {
    expect(refusal(setPosition(fall, { ...OPENING, phase: 'S1901M' })).code).toBe('phase-order');
  });

  test('with 18 centres ends the game', () => {
    const { record } = accepted(
      setPosition([], { phase: 'S1909M', units: {}, centres: { italy: CENTRES.slice(0, 18) } }),
    );
    expect(refusal(adjudicatePhase(record, { phase: 'S1909M' })).code).toBe('game-won');
  });

  test('is read from typed text, and written back', () => {
    const typed = {
      units: { russia: 'army Moscow; F St Pete (nc) Black Sea' },
      centres: { russia: 'Moscow, Nor swe den' },
    };
    expect(accepted(parsePosition(typed))).toEqual({
      units: { russia: ['A mos', 'F stp/nc', 'F bla'] },
      centres: { russia: ['mos', 'nwy', 'swe', 'den'] },
    });
    for (const { before } of inventGame(5).reports) {
      expect(accepted(parsePosition(formatPosition(before, NOTATION))).centres).toEqual(
        listPosition(before).centres,
      );
      const { units } = accepted(parsePosition(formatPosition(before, NOTATION)));
      expect(Object.values(units).flat().sort()).toEqual(
        Object.values(listPosition(before).units).flat().sort(),
      );
    }
  });

  test.each([
    [{ units: { russia: 'F Stp' }, centres: {} }, 'units.russia', 'F Stp/nc or F Stp/sc'],
    [{ units: { russia: 'F Mos' }, centres: {} }, 'units.russia', 'cannot stand in Moscow'],
    [{ units: {}, centres: { italy: 'Tuscany' } }, 'centres.italy', 'not a supply centre'],
    [{ units: {}, centres: { france: 'Tun', italy: 'Tunis' } }, 'centres.italy', 'both France and Italy'],
  ])('has its faults named by field (%#)', (typed, field, words) => {
    expect(refusal(parsePosition(typed))).toMatchObject({ field, message: expect.stringContaining(words) });
  });
});

describe('a game from elsewhere', () => {
  const { request, reports } = inventGame(11, { years: 6 });
  const phases = request.steps.map((step, index) => ({
    phase: reports[index].phase,
    position: listPosition(reports[index].before),
    orders: step.orders,
  }));
  const handSet = (record) => record.filter(({ type }) => type === 'position').map(({ phase }) => phase);

  test('that agrees needs no position set, and survives a file', () => {
    const imported = recordFromPhases(phases);
    expect([imported.warnings, handSet(accepted(imported))]).toEqual([[], []]);
    const reopened = accepted(checkRecord(JSON.parse(JSON.stringify(accepted(imported)))));
    expect(replay(reopened).reports.at(-1).after).toEqual(reports.at(-1).after);
  });

  test('wins where it disagrees or has a gap', () => {
    const disagreeing = recordFromPhases([{ ...phases[0], orders: {} }, ...phases.slice(1)]);
    expect(handSet(accepted(disagreeing))).toEqual(['F1901M']);
    expect(english(disagreeing.warnings[0].message)).toContain('differs from our adjudication');
    const gapped = accepted(recordFromPhases(phases.filter(({ phase }) => phase.year !== 1902)));
    expect(handSet(gapped)).toEqual(['S1903M']);
    expect(countsByYear(gapped)).toEqual(countsByYear(accepted(recordFromPhases(phases))));
  });

  test.each([
    [{}, 'bad-record'],
    [[null], 'bad-entry'],
    [[{ type: 'phase', phase: 'F1901M', orders: {} }], 'phase-order'],
    [[{ ...spring[0], read: { france: ['A mar - mos', 'illegal'] } }], 'bad-reading'],
    [[{ ...spring[0], read: { france: ['A mar - spa', 'A mar - pie'] } }], 'bad-reading'],
    [[{ type: 'position', phase: 'S1905M', units: { italy: ['A ion'] }, centres: {} }], 'bad-unit'],
  ])('is refused if its record is damaged (%#)', (record, code) => {
    expect(refusal(checkRecord(record)).code).toBe(code);
  });
});

describe('a game in French', () => {
  const text = 'A Par - Bou\nF Bre vers l’Atlantique\nA Mar en Espagne';
  const open = accepted(writeOrders([], { phase: 'S1901M', power: 'france', text, language: 'fr' })).record;
  const played = finish(open);

  test('is stored in standard form, with its language', () => {
    expect(played).toEqual([
      {
        type: 'phase',
        phase: 'S1901M',
        language: 'fr',
        orders: { france: text.split('\n') },
        read: { france: ['A par - bur', 'F bre - mao', 'A mar - spa'] },
      },
    ]);
    expect(replay(accepted(checkRecord(structuredClone(played)))).reports).toEqual(replay(played).reports);
    expect(refusal(checkRecord([{ ...played[0], language: 7 }])).code).toBe('bad-entry');
  });

  test('a change of language rereads the open orders, and no others', () => {
    expect(duty(open, 'france').unordered).toEqual([]);
    expect(duty(readIn('en', open), 'france').unordered).not.toEqual([]);
    expect(readIn('fr', readIn('en', open))).toEqual(open);
    expect(readIn('en', played)).toBe(played);
    expect(replay(write(played, 'italy', 'Ven H')).reports).toEqual(replay(played).reports);
  });

  test('a language with no vocabulary is stored as English', () => {
    expect(readIn('de', open)[0]).not.toHaveProperty('language');
  });

  test('has its pieces and its report in French', () => {
    expect(piecesToMove(replay(played).reports[0]).map(({ words }) => french(words))).toContain(
      'Déplacez l’armée à Paris vers la Bourgogne.',
    );
    const report = formatGameReport(finish(played), french, notationFor('fr'));
    expect(report).toContain('Automne 1901');
    expect(report).toContain('France      4  Bre, Mar, Par, Esp  (+Esp)');
    expect(report).toContain('Position avant l’hiver 1901');
  });
});
