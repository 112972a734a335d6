import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { isSavedGame, previewOfGame, readSavedGame } from '../../formats/games/saved-game.ts';
import { accepted } from '../adjudicator/boards.ts';
import { inventGame } from '../adjudicator/games.ts';
import { english } from '../english.ts';
import { pageOf, pythonGame, pythonPhase, pythonPhaseOf, seasonPage } from './saved-games.ts';

const named = (texts: readonly string[]) => texts.map((text, index) => ({ name: `${index + 1}.txt`, text }));
const said = ({ warnings }) => english(warnings).map(({ message }) => message);

function preview(...texts: string[]) {
  const read = previewOfGame(named(texts));
  return { ...accepted(read), warnings: said(read) };
}

const seeds = fc.integer({ min: 1, max: 10_000 });
const RUNS = { seed: 16, numRuns: 6 };

describe('a game saved by the Python package', () => {
  const CENTRES = { england: ['lon', 'edi'], france: ['par', 'bre'], germany: ['mun'] };
  const UNITS = { england: ['F lon'], france: ['A par'], germany: ['A mun'] };
  const MOVED = { ...UNITS, france: ['A bur'] };
  const spring = (orders: string[]) => pythonPhase('S1903M', UNITS, CENTRES, { france: orders });
  const fall = (units = MOVED) => pythonPhase('F1903M', units, CENTRES, { france: ['A bur - bel'] });
  const played = [spring(['A par - bur']), fall()];
  const ended = (note: string) => pythonGame([...played, pythonPhase('COMPLETED', MOVED, CENTRES, {}, note)]);

  test('that agrees with us gives the same game, with no warning', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { reports } = inventGame(seed, { years: 5 });
        const read = readSavedGame(named([pythonGame(reports.map(pythonPhaseOf))]));
        expect(said(read)).toEqual([]);
        expect(replay(accepted(read).record).current.position).toEqual(reports.at(-1)?.before);
      }),
      RUNS,
    );
  });

  test('keeps nothing of the orders of its last phase', () => {
    expect(preview(pythonGame(played))).toMatchObject({ next: 'F1903M', units: MOVED, warnings: [] });
    for (const text of [pythonGame(played), ended('Victory by: ENG, FRA')])
      expect(JSON.stringify(accepted(readSavedGame(named([text]))))).not.toContain('bel');
  });

  test.each([
    ['Victory by: ENG, FRA', { type: 'draw', powers: ['england', 'france'] }, []],
    ['Victory by: GER', { type: 'concession', power: 'germany' }, []],
    ['', undefined, [expect.stringContaining('does not say who won')]],
  ])('that ends with “%s”', (note, ending, warnings) => {
    expect(preview(ended(note))).toMatchObject({ ending, warnings });
  });

  test('that is won plays the phase that won it', () => {
    const held = 'par bre mar spa por lon edi lvp nwy swe den hol kie ber mun ven rom'.split(' ');
    const won = pythonGame([
      pythonPhase('F1909M', { france: ['A bur'] }, { france: held }, { france: ['A bur - bel'] }),
      pythonPhase('COMPLETED', { france: ['A bel'] }, { france: [...held, 'bel'] }, {}, 'Victory by: FRA'),
    ]);
    expect(preview(won)).toMatchObject({
      centres: { 1909: { france: 18 } },
      ending: { type: 'solo' },
      corrections: 0,
      warnings: [],
    });
  });

  test('twice into one file is read from its last save', () => {
    const twice = pythonGame(played.slice(0, 1)) + pythonGame(played);
    expect(isSavedGame(twice)).toBe(true);
    for (const text of [twice, twice.replaceAll('\n', '\r\n')])
      expect(preview(text)).toEqual(preview(pythonGame(played)));
    expect(preview(pythonGame(played, 'other') + pythonGame(played)).warnings).toEqual([
      expect.stringContaining('more than one game'),
    ]);
  });

  test('moves an army by land if it is marked VIA and no fleet carries it', () => {
    const centres = { france: ['bre'] };
    const game = pythonGame([
      pythonPhase('S1903M', { france: ['A pic', 'F eng'] }, centres, { france: ['A pic - bel via'] }),
      pythonPhase('F1903M', { france: ['A bel', 'F eng'] }, centres),
    ]);
    expect(preview(game)).toMatchObject({ corrections: 0, warnings: [] });
  });

  test('that differs from us is followed, and the order is named', () => {
    expect(preview(pythonGame([spring(['A par - bur']), fall(UNITS)]))).toMatchObject({
      units: UNITS,
      corrections: 1,
      warnings: [expect.stringMatching(/Burgundy and Paris.*“A Par - Bur” \(France, Spring 1903\)/)],
    });
  });
});

describe('Backstabbr’s pages', () => {
  /** In order of play. A season with retreats has a page before them, and another after. */
  function pagesOf(reports) {
    return reports.map((report, index) =>
      report.phase.kind === 'retreats' ? pageOf(reports[index - 1], report) : pageOf(report),
    );
  }

  function oneByOne(pages: readonly string[], start: GameRecord = []) {
    const warnings: string[] = [];
    const record = pages.reduce((stored, page) => {
      const read = readSavedGame(named([page]), JSON.parse(JSON.stringify(stored)));
      warnings.push(...said(read));
      return accepted(read).record;
    }, start);
    return { record, warnings };
  }

  test('make the same game together, one by one, in any order and twice', () => {
    let retreats = 0;
    fc.assert(
      fc.property(seeds, fc.infiniteStream(fc.noBias(fc.nat())), (seed, chance) => {
        const { reports } = inventGame(seed, { years: 4 });
        retreats += reports.filter(({ phase }) => phase.kind === 'retreats').length;
        const pages = pagesOf(reports);
        const together = readSavedGame(named(pages));
        const { record } = accepted(together);
        expect([said(together), record.filter(({ type }) => type === 'position')]).toEqual([[], []]);
        expect(replay(record).reports.at(-1)?.after).toEqual(reports.at(-1)?.after);
        expect(oneByOne(pages)).toEqual({ record, warnings: [] });
        expect(oneByOne(pages, record)).toEqual({ record, warnings: [] });
        const shuffled = pages
          .map((page) => ({ page, place: chance.next().value }))
          .sort((a, b) => a.place - b.place)
          .map(({ page }) => page);
        expect(accepted(readSavedGame(named(shuffled))).record).toEqual(record);
        expect(oneByOne(shuffled).record).toEqual(record);
      }),
      RUNS,
    );
    expect(retreats).toBeGreaterThan(0);
  });

  const OWNERS = { Ven: 'Italy', Rom: 'Italy' };
  const move = (to: string, result?: string) =>
    seasonPage(
      'Spring 1904',
      { Italy: { Ven: 'A', Rom: 'F' } },
      { Italy: { Ven: { type: 'MOVE', to, result } } },
      OWNERS,
    );

  test('mean Tyrolia by Tyr', () => {
    const units = { Italy: { Tyr: 'A', TYS: 'F', Apu: 'A' } };
    const page = seasonPage(
      'Winter 1904',
      units,
      { Italy: { Tyr: { type: 'REMOVE', result: 'SUCCEEDS' } } },
      OWNERS,
    );
    expect(preview(page).units).toEqual({ italy: ['A apu', 'F tys'] });
  });

  test('keep orders that have no results secret', () => {
    expect(JSON.stringify(accepted(readSavedGame(named([move('Pie')]))))).not.toContain('pie');
  });

  test('that give another result name the order', () => {
    expect(preview(move('Pie', 'SUCCEEDS')).warnings).toEqual([]);
    expect(preview(move('Pie', 'FAILS')).warnings).toEqual([expect.stringContaining('“A Ven - Pie”')]);
  });

  test('of another game replace it, with a warning', () => {
    expect(preview(move('Pie', 'SUCCEEDS'), move('Tus', 'SUCCEEDS'))).toMatchObject({
      units: { italy: ['F rom', 'A tus'] },
      warnings: [expect.stringContaining('From Spring 1904 on')],
    });
  });
});

test.each([
  ['', 'neither a saved Backstabbr page'],
  ['Name,Club', 'neither a saved Backstabbr page'],
  ['<p>Sign in</p>', 'not a Backstabbr game’s page'],
  ['{"phases": [', 'ends too soon'],
])('“%s” is refused, and the file is named', (text, words) => {
  expect(english(previewOfGame(named([text]))).problem.message).toMatch(new RegExp(`^1.txt: .*${words}`));
});
