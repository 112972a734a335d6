import { describe, expect, it } from 'vitest';
import { STANDARD } from '../../../diplomacy/standard.ts';
import type { Swap } from '../../../tournament/board.ts';
import { allBoards, variantOf } from '../../../tournament/lookup.ts';
import { recordYear } from '../../../tournament/results/record.ts';
import { movesFrom } from '../../../tournament/rotation/moves.ts';
import { rotationOf } from '../../../tournament/rotation/rotation.ts';
import { recordSwap, removeSwap } from '../../../tournament/rotation/swaps.ts';
import { gamesOn } from '../../../tournament/standings/games.ts';
import { missingFacts } from '../../../tournament/standings/missing-facts.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { aBoard, accepted, apply, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

const letter = (power: string | null) => STANDARD.sides.find(({ id }) => id === power)?.letter ?? '-';
const powers = (letters: string) =>
  STANDARD.sides.filter((side) => letters.includes(side.letter)).map(({ id }) => id);

/** Three players, who start as Austria, England and France. */
function game(years: Record<number, number[]>, swaps: Swap[] = []) {
  const centres = Object.fromEntries(Object.entries(years).map(([year, row]) => [year, counts(...row)]));
  const board = aBoard({ variant: 'one-chair-short', players: ['p1', 'p2', 'p3'], centres, swaps });
  return aTournament({ rounds: [{ boards: [board] }] });
}

function placed(tournament: Tournament) {
  const [first] = allBoards(tournament);
  if (!first) throw new Error('No board');
  return first;
}

const rotation = (tournament: Tournament) => rotationOf(tournament, placed(tournament).board);
const SWAP = { year: 1901, first: 'austria', second: 'england' };

it.each([
  ['two places along', 'AEF', '', 'FGI'],
  ['wrapping round', 'IRT', '', 'TAE'],
  ['six players', 'AEFGIR', '', 'FGIRTA'],
  ['past an eliminated country', 'A', 'F', 'G'],
  ['past one that an earlier mover took', 'AE', 'F', 'GI'],
  ['past both, and round the end', 'GI', 'RTA', 'EF'],
  ['with every survivor held', 'AER', 'FGIT', 'RAE'],
])('moves %s', (_, held, out, expected) => {
  const tournament = game({});
  const moves = movesFrom(powers(held), powers(out), variantOf(tournament, placed(tournament).board));
  expect([...moves.values()].map(letter).join('')).toBe(expected);
});

it.each<[string, Record<number, number[]>, Swap[], string, string | null]>([
  ['before any count', {}, [], 'AF 0, EG 0, FI 0', null],
  ['an odd year scores nothing', { 1901: [6, 3, 3, 3, 3, 4, 3] }, [], 'AF 0, EG 0, FI 0', null],
  ['a lead of one plays on', { 1902: [5, 4, 2, 3, 3, 4, 3] }, [], 'FI 2, GR 1, IT -1', null],
  ['a lead of two wins', { 1902: [6, 4, 2, 3, 3, 4, 3] }, [], 'A- 3, E- 1, F- -1', 'austria'],
  [
    'a second period is scored in the new country',
    { 1902: [5, 4, 2, 3, 3, 4, 3], 1904: [9, 4, 2, 5, 6, 4, 3] },
    [],
    'IT 2, RA 3, TE 2',
    null,
  ],
  [
    'an eliminated country puts its player out',
    { 1902: [5, 5, 0, 3, 3, 4, 3] },
    [],
    'GR 2, IT 2, -- -3',
    null,
  ],
  ['out in an odd year', { 1901: [5, 5, 0, 3, 3, 4, 3] }, [], 'AG 0, EI 0, -- 0', null],
  ['the last player in wins', { 1902: [0, 0, 1, 6, 6, 6, 6] }, [], '-- -3, -- -3, F- -2', 'france'],
  ['a swap takes effect at once', { 1901: [5, 4, 3, 3, 3, 4, 3] }, [SWAP], 'EG 0, AF 0, FI 0', null],
  [
    'a swap splits the period',
    { 1901: [5, 4, 3, 3, 3, 4, 3], 1902: [6, 4, 4, 3, 3, 4, 3] },
    [SWAP],
    'GR 2, FI 2, IT 1',
    null,
  ],
  [
    'a swap is undone by an elimination',
    { 1901: [1, 4, 5, 3, 3, 4, 3], 1902: [0, 5, 6, 4, 3, 4, 3] },
    [SWAP],
    '-- -3, GR 2, IT 3',
    null,
  ],
])('%s', (_, years, swaps, expected, winner) => {
  const found = rotation(game(years, swaps));
  const players = found?.players.map(
    ({ country, next, points }) => `${letter(country)}${letter(next)} ${points}`,
  );
  expect(players?.join(', ')).toBe(expected);
  expect(found?.winner).toBe(winner);
});

it('stops at a gap, and names the years that it needs', () => {
  const tournament = game({ 1905: [5, 5, 5, 5, 5, 5, 4] }, [{ ...SWAP, year: 1903 }]);
  expect(rotation(tournament)).toMatchObject({ scoredTo: null, missingYears: [1902, 1903, 1904] });
  expect(missingFacts(tournament).map(({ code }) => code)).toEqual(['missing-year']);
});

describe('through the commands', () => {
  const year =
    (counted: number, ...row: number[]) =>
    (tournament: Tournament) =>
      recordYear(tournament, { board: 'b1', year: counted, counts: counts(...row) });
  const won = apply(game({}), year(1901, 5, 4, 3, 3, 3, 4, 3), year(1902, 7, 4, 4, 3, 3, 4, 3));

  it('ends the board, scores its points and adds nothing to totals', () => {
    const { round, board } = placed(won);
    expect([round.state, board.result.ending]).toEqual(['finished', { type: 'win', powers: ['austria'] }]);
    expect(gamesOn(won, round, board).map(({ points }) => points)).toEqual([4, 1, 1]);
    expect(standingsOf(won).rows.flatMap(({ games }) => games)).toEqual([]);
    expect(checkTournament(won).ok).toBe(true);
  });

  it('reopens it when a correction or a late swap takes the lead away', () => {
    expect(placed(apply(won, year(1902, 5, 4, 4, 3, 3, 4, 3))).round.state).toBe('released');
    const swapped = accepted(recordSwap(won, { board: 'b1', ...SWAP })).tournament;
    expect(placed(swapped).round.state).toBe('released');
    expect(english(rotation(swapped)?.players[1]?.terms)).toEqual([
      { label: 'England in 1901', working: '4 − 3', points: 1 },
      { label: 'Austria in 1902', working: '7 − 5', points: 2 },
    ]);
    expect(accepted(removeSwap(swapped, { board: 'b1', ...SWAP })).tournament).toEqual(won);
  });

  it.each([
    [{ year: 1902 }, 'even-year at year'],
    [{ year: 1905 }, 'swap-too-early at year'],
    [{ year: 1903 }, 'not-playing at year'],
    [{ second: 'austria' }, 'same-seat at second'],
    [{ second: 'turkey' }, 'empty-seat at second'],
  ])('refuses a swap with %j', (part, refusal) => {
    expect(refusalOf(recordSwap(won, { board: 'b1', ...SWAP, ...part }))).toBe(refusal);
  });
});
