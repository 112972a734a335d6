import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../../diplomacy/random.ts';
import { STANDARD } from '../../../diplomacy/standard.ts';
import { simulateResult } from '../../../tournament/demo/simulate.ts';
import { bestOf, COMMON_TOTALS } from '../../../tournament/setup/common-totals.ts';
import { qualification } from '../../../tournament/top-board/qualification.ts';
import { viewOf } from '../../../tournament/views/view.ts';
import { aBoard, aTournament, counts, ids } from '../../builders.ts';
import { awarded, played } from '../standings/boards.ts';

const FINAL = { topBoard: { decides: 1 } };
const raceOf = (tournament, role = 'public') => viewOf(tournament, { role }).race;
const fates = (tournament, role) =>
  Object.fromEntries(raceOf(tournament, role).runners.map(({ row, fate }) => [row.player.id, fate]));
const having = (all, fate) =>
  Object.keys(all)
    .filter((player) => all[player] === fate)
    .sort();

describe('on a small event', () => {
  const first = {
    boards: [
      awarded([300, 290, 280, 270, 260, 250, 130]),
      awarded([120, 10, 9, 8, 7, 6, 5], { id: 'b2', name: '1-2', players: ids(8, 14) }),
    ],
  };
  const event = (last, parts = {}) =>
    aTournament({ players: 14, rounds: [first, last, {}], ...parts, rules: { ...FINAL, ...parts.rules } });
  const boards = (parts = {}) => [
    aBoard({ id: 'b3', name: '2-1', ...parts }),
    aBoard({ id: 'b4', name: '2-2', players: ids(8, 14) }),
  ];

  test('before the last round, only a lead of more than a win is safe', () => {
    const all = fates(event({}));
    expect([having(all, 'through'), having(all, 'racing')]).toEqual([ids(1, 6), ['p7', 'p8']]);
    expect(having(all, 'out')).toHaveLength(6);
  });

  test('where two boards add up, a second one could be a second win', () => {
    expect(having(fates(event({}, { rules: { twoBoards: 'sum' } })), 'out')).toEqual([]);
  });

  test('someone with no round left can gain no more, unless by sitting out or by a seat in the draft', () => {
    const limited = (last, rules) =>
      event(last, { rules: { roundLimit: { most: 1, throughRound: 2 }, ...rules } });
    expect(fates(limited({}))).toMatchObject({ p7: 'through', p8: 'out' });
    expect(fates(limited({}, { sitOutPoints: 20 })).p8).toBe('racing');
    expect(fates(limited({ state: 'draft', boards: boards() }), 'director').p8).toBe('racing');
  });

  test('a power that is eliminated can gain no more', () => {
    const [own, other] = boards();
    const out = {
      ...other,
      result: { centres: { 1904: counts(0, 9, 5, 5, 5, 5, 5) }, eliminated: {}, ending: null },
    };
    expect(fates(event({ boards: [own, other] })).p8).toBe('racing');
    expect(fates(event({ boards: [own, out] }))).toMatchObject({ p7: 'through', p8: 'out' });
  });

  test('rivals on one board cannot all win it', () => {
    const close = {
      boards: [
        awarded([300, 290, 280, 270, 260, 100, 0]),
        awarded([40, 40, 40, 0, 0, 0, 0], { id: 'b2', name: '1-2', players: ids(8, 14) }),
      ],
    };
    const last = (players) => ({
      boards: players.map((seated, index) =>
        aBoard({ id: `c${index}`, name: `2-${index}`, players: seated }),
      ),
    });
    const seatedAs = (...players) =>
      fates(aTournament({ players: 14, rules: FINAL, rounds: [close, last(players), {}] })).p6;
    expect(seatedAs(ids(8, 14))).toBe('through');
    expect(seatedAs(['p8'], ['p9'])).toBe('racing');
  });

  test('once all has been played, tie-breaks decide, and a tie that is left is still open', () => {
    const last = { boards: [awarded([10], { id: 'b3', name: '2-1', players: ['p8'] })] };
    expect(fates(event(last))).toMatchObject({ p7: 'racing', p8: 'racing', p9: 'out' });
    expect(fates(event(last, { rules: { tieBreaks: ['best-game'] } }))).toMatchObject({
      p7: 'through',
      p8: 'out',
    });
  });

  test('a formula of the director’s own could give anything', () => {
    const own = { ownSystems: [{ id: 'own-x', name: 'X', formula: 'centres' }], rules: { scoring: 'own-x' } };
    expect(new Set(Object.values(fates(event({}, own))))).toEqual(new Set(['racing']));
  });

  test('secrecy: none while hidden, nothing of a frozen round, and no verdict past a secret handicap or a decline', () => {
    expect(raceOf(event({}, { rules: { secrecy: 'hidden' } }))).toBeNull();
    const frozen = (parts) => event({ boards: boards(parts) }, { rules: { secrecy: 'frozen' } });
    const won = frozen({ centres: { 1908: counts(0, 0, 0, 0, 0, 4, 30) } });
    expect(raceOf(won)).toEqual(raceOf(frozen({})));
    expect(fates(won, 'director').p7).toBe('through');

    const players = (own) => ids(1, 14).map((id) => own[id] ?? {});
    const handicapped = event({}, { players: players({ p14: { handicap: 900 } }) });
    expect(new Set(Object.values(fates(handicapped)))).toEqual(new Set(['racing']));
    expect(fates(handicapped, 'director').p14).toBe('through');
    const declining = event({}, { players: players({ p1: { declinesTopBoard: true } }) });
    expect(fates(declining)).toEqual(fates(event({})));
    expect(fates(declining, 'director').p1).toBeUndefined();
  });

  test('there is none while two rounds are still to play, or with nothing to race for', () => {
    expect(raceOf(aTournament({ players: 14, rules: FINAL, rounds: [first, {}, {}, {}] }))).toBeNull();
    expect(raceOf(aTournament({ players: 14, rounds: [first, {}] }))).toBeNull();
  });
});

describe('against brute force', () => {
  const SYSTEMS = [
    'sum-of-squares',
    'carnage',
    'draw-size',
    'c-diplo-100',
    'open-tribute',
    'dixie',
    'manorcon',
    'tribute',
  ];
  const TOTALS = [bestOf(0), bestOf(1), bestOf(2), ...COMMON_TOTALS.map(({ total }) => total)];
  const SHARES = [[34], [17, 17], [17, 16, 1], [12, 11, 11], [9, 9, 8, 8], [5, 5, 5, 5, 5, 5, 4]];

  /** Every win, every two-way split and some wider ones, among the powers that are still alive. */
  function endingsOf(board, random) {
    const now = board.result.centres[1903];
    const alive = Object.keys(counts()).filter((power) => now?.[power] !== 0);
    const orders = alive.flatMap((first, index) => [
      [first],
      ...alive.slice(index + 1).map((second) => [first, second]),
      ...[3, 4, 7].map((size) =>
        [
          first,
          ...shuffled(
            alive.filter((power) => power !== first),
            random,
          ),
        ].slice(0, size),
      ),
    ]);
    return orders.flatMap((order) =>
      SHARES.filter((shares) => shares.length === order.length).map((shares) => {
        const last = {
          ...counts(),
          ...Object.fromEntries(order.map((power, index) => [power, shares[index]])),
        };
        const result = {
          centres: { ...board.result.centres, 1909: last },
          eliminated: {},
          ending: { type: shares[0] > 17 ? 'solo' : 'time' },
        };
        return { ...board, result };
      }),
    );
  }

  const decided = { through: 0, out: 0 };

  const seeds = Array.from({ length: Number(process.env.RACES ?? 12) }, (_, seed) => seed);

  test.each([
    ...seeds.map((seed) => [seed, null]),
    ...seeds.filter((seed) => seed % 3 === 1).map((seed) => [seed, 3]),
  ])('event %i, limit %s: nobody who is through misses, and nobody who is out gets in', (seed, most) => {
    const random = seededRandom(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const seated = (round, free = ids(1, 15)) => {
      const order = shuffled(free, random);
      const boards = [0, 1].map((index) => {
        const name = `${round}-${index}`;
        // Sometimes one player has two boards.
        const players = order.slice(index * pick([6, 7, 7])).slice(0, 7);
        return {
          ...played([5, 5, 5, 5, 5, 5, 4], { id: name, name, players }),
          result: simulateResult(STANDARD, random, 1908),
        };
      });
      return { boards, attendance: new Map(order.slice(14).map((player) => [player, 'sitting-out'])) };
    };
    const earlier = [seated(1, ids(1, most ? 8 : 15)), seated(2), seated(3)];
    const roundsOf = (player) =>
      earlier.filter(({ boards }) => boards.some(({ seats }) => seats.some((seat) => seat.player === player)))
        .length;
    const free = ids(1, 15).filter((player) => !most || roundsOf(player) < most);
    const settings = { alwaysCounts: random() < 0.3, multiplier: pick([0.3, 0.5, 1]) };
    const last = { ...seated(4, free), ...settings };
    const rules = {
      ...FINAL,
      scoring: pick(SYSTEMS),
      total: pick(TOTALS),
      twoBoards: pick(['best', 'sum']),
      sitOutPoints: pick([0, 20]),
      tieBreaks: ['best-game'],
      roundLimit: most && { most, throughRound: 4 },
    };
    const event = (round) => aTournament({ players: 15, rules, rounds: [...earlier, round, {}] });
    const begun = (board) =>
      aBoard({
        ...board,
        result: {
          centres: pick([{}, { 1903: counts(0, 9, 0, 8, 6, 5, 6) }]),
          eliminated: {},
          ending: null,
        },
      });
    const [open, other] = [begun(last.boards[0]), seed % 3 === 0 ? begun(last.boards[1]) : last.boards[1]];
    const isBeforeSeating = seed % 6 === 0 || most !== null;
    const told = fates(event(isBeforeSeating ? settings : { ...last, boards: [open, other] }));
    const others =
      other === last.boards[1] ? [other] : shuffled(endingsOf(other, random), random).slice(0, 5);
    for (const boards of endingsOf(open, random).flatMap((one) => others.map((two) => [one, two]))) {
      const { eligible } = qualification(event({ ...last, boards }), 5);
      const couldMiss = eligible.filter(
        ({ rank }) => eligible.findLastIndex((row) => row.rank === rank) >= 7,
      );
      const couldMake = eligible.filter(({ rank }) => rank <= 7);
      expect(couldMiss.map(({ player }) => player.id).filter((id) => told[id] === 'through')).toEqual([]);
      expect(couldMake.map(({ player }) => player.id).filter((id) => told[id] === 'out')).toEqual([]);
    }
    for (const fate of ['through', 'out']) decided[fate] += having(told, fate).length;
  });

  test('and those events put many players through, and many out', () => {
    expect(decided.through).toBeGreaterThan(5);
    expect(decided.out).toBeGreaterThan(5);
  });
});
