import { describe, expect, it } from 'vitest';
import { STANDARD } from '../../diplomacy/standard.ts';
import { describeFilling, fillingsOf, powersByBoard } from '../../seeding/fillings.ts';
import { countHeads, describeHeadcount } from '../../seeding/headcount.ts';
import { english, french } from '../english.ts';

const heads = (playing, standbys = 0, twoBoards = 0, size = 7) =>
  countHeads({ playing, standbys, twoBoards, sittingOut: 0, fromTopBoard: 0 }, size);

describe('fillingsOf', () => {
  it.each([
    [0, 0, 0, []],
    [4, 0, 0, []],
    [0, 7, 0, ['standbys']],
    [5, 0, 0, ['two-short']],
    [6, 0, 0, ['one-short']],
    [5, 0, 1, ['one-board-and-one-short']],
    [5, 1, 1, ['standbys-and-one-board', 'one-board-and-one-short']],
    [8, 0, 0, ['sit-out', 'two-boards']],
    [21, 3, 0, ['as-it-stands']],
    [20, 1, 0, ['standbys', 'two-boards', 'one-short', 'sit-out']],
    [19, 0, 0, ['two-boards', 'one-short', 'two-short', 'sit-out']],
    [
      19,
      1,
      0,
      [
        'standbys-and-two-boards',
        'standbys-and-one-short',
        'two-boards',
        'one-short',
        'two-short',
        'sit-out',
      ],
    ],
    [13, 0, 1, ['one-board', 'sit-out', 'two-boards', 'two-short']],
  ])('%i playing, %i standbys and %i on two boards', (playing, standbys, twoBoards, expected) => {
    expect(fillingsOf(heads(playing, standbys, twoBoards)).map(({ id }) => id)).toEqual(expected);
  });

  it('takes the size of a board from the variant', () => {
    const variant = {
      ...STANDARD,
      sides: STANDARD.sides.filter(({ id }) => id !== 'italy' && id !== 'germany'),
    };
    const short = fillingsOf(heads(9, 0, 0, 5)).find(({ id }) => id === 'one-short');
    expect(powersByBoard(short, variant).map((powers) => powers.length)).toEqual([5, 4]);
    expect(english(describeFilling(short, variant))).toBe(
      '2 boards: 1 board has 4 players (Turkey in civil disorder).',
    );
  });

  it('leaves out Italy and then Germany', () => {
    expect(english(describeFilling(fillingsOf(heads(5))[0], STANDARD))).toBe(
      '1 board: it has 5 players (Italy and Germany in civil disorder).',
    );
  });
});

it.each([
  [heads(0), 'Nobody is playing yet'],
  [heads(5, 0, 1), '6 players: a board needs 1 more'],
  [heads(12, 2, 1), '14 seats: 2 boards exactly'],
  [heads(23), '23 seats: 3 boards and 2 left over'],
])('describes a headcount (%#)', (count, words) => {
  expect(english(describeHeadcount(count))).toBe(words);
});

it('describes a filling in French', () => {
  expect(french(describeFilling(fillingsOf(heads(5))[0], STANDARD))).toBe(
    '1 table : elle a 5 joueurs (Italie et Allemagne en désordre civil).',
  );
});
