import { describe, expect, test } from 'vitest';
import { boardPlayers } from '../../../tournament/board.ts';
import { nextStep } from '../../../tournament/next-step.ts';
import { checkIn } from '../../../tournament/room/check-in.ts';
import { mergePlayers } from '../../../tournament/roster/merge.ts';
import { withdrawPlayer } from '../../../tournament/roster/withdraw.ts';
import { addBoard } from '../../../tournament/seating/boards.ts';
import { applySeating, planSeating } from '../../../tournament/seating/draft.ts';
import { pinBoard, pinSeats } from '../../../tournament/seating/pins.ts';
import { releaseWarnings } from '../../../tournament/seating/release.ts';
import { recordAttendance } from '../../../tournament/seating/roll-call.ts';
import { seatingVersion } from '../../../tournament/seating/round-boards.ts';
import { addressOf } from '../../../tournament/seating/seat-address.ts';
import { waysToMakeBoards } from '../../../tournament/seating/sevens.ts';
import { swapSeats } from '../../../tournament/seating/swap.ts';
import { removeRound } from '../../../tournament/setup/rounds.ts';
import { editRules, rulesVersion } from '../../../tournament/setup/rules.ts';
import {
  confirmCut,
  cutVersion,
  cutWarnings,
  proposedCut,
  setCutDecline,
  takeBackCut,
} from '../../../tournament/stages/cut.ts';
import { cutBoardMark } from '../../../tournament/stages/cut-boards.ts';
import { playedOut } from '../../../tournament/stages/round-limit.ts';
import { describeCut } from '../../../tournament/standings/describe-rules.ts';
import { confirmSeeds } from '../../../tournament/top-board/seeds.ts';
import { viewOf } from '../../../tournament/views/view.ts';
import { accepted, aTournament, ids, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';
import { boardsOf, called, draft, inOrder, options } from '../seating/drafting.ts';
import { played } from '../standings/boards.ts';

const cutOf = (players) => ({ afterRound: 1, players, multiplier: 1.5, qualifyBy: null });
const LEVEL = played([5, 5, 5, 5, 5, 5, 4], { players: [] });

/** p1 leads, then p2, and so on. Everyone is here for round 2. */
const event = (size, cut = 14, { rules = {}, ...parts } = {}) =>
  aTournament({
    players: size,
    adjustments: inOrder(size),
    rules: { cut: cutOf(cut), ...rules },
    rounds: [{ boards: [LEVEL] }, called(size)],
    ...parts,
  });
const confirming = (tournament, players) =>
  confirmCut(tournament, { players, version: cutVersion(tournament) });
const made = (size, cut = 14, parts = {}) =>
  accepted(confirming(event(size, cut, parts), ids(1, cut))).tournament;
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const seated = (tournament, input) => draft(tournament, { round: 2, ...input });
const planning = (tournament) => planSeating(tournament, { round: 2, seed: 1 });
const withRules = (tournament, rules) =>
  editRules(tournament, { version: rulesVersion(tournament), rules: { ...tournament.rules, ...rules } });

/** "7 at 1.5, 0 at 1": how many of each board's players made the cut, and its multiplier. */
const groups = (tournament) =>
  boardsOf(tournament, 2)
    .map(
      (board) =>
        `${boardPlayers(board).filter((id) => tournament.madeCut.includes(id)).length} at ${board.multiplier}`,
    )
    .sort()
    .reverse()
    .join(', ');

describe('confirming', () => {
  test('is the next step, and the round is not seated without it', () => {
    expect(nextStep(event(28)).type).toBe('confirm-cut');
    expect(refusalOf(planning(event(28)))).toBe('cut-unconfirmed at way');
    expect(nextStep(made(28)).type).toBe('roll-call');
  });

  test('twice does nothing more, and from a stale page is refused', () => {
    const [before, after] = [event(28), made(28)];
    expect(accepted(confirmCut(after, { players: ids(1, 14), version: cutVersion(before) })).tournament).toBe(
      after,
    );
    expect(refusalOf(confirmCut(after, { players: ids(2, 15), version: cutVersion(before) }))).toBe(
      'stale at version',
    );
  });

  test.each([
    [ids(1, 13), 'not-whole-boards at players'],
    [[], 'not-whole-boards at players'],
    [[...ids(1, 13), 'p99'], 'unknown-player at players'],
  ])('refuses %j', (players, refusal) => {
    expect(refusalOf(confirming(event(28), players))).toBe(refusal);
  });

  test('warns of a choice that the standings do not give, but not of a tie or a decline', () => {
    const swapped = [...ids(1, 13), 'p15'];
    const doubts = (before, players) => {
      const { tournament, warnings } = accepted(confirming(before, players));
      return [...warnings, ...english(cutWarnings(tournament))];
    };
    expect(doubts(event(28), swapped)[0].message).toContain(
      'Player 14 would make the cut in place of Player 15',
    );
    expect(doubts(event(28, 14, { adjustments: inOrder(13) }), swapped)).toEqual([]);
    const declined = accepted(setCutDecline(event(28), { player: 'p14', declines: true })).tournament;
    expect(doubts(declined, swapped)).toEqual([]);
    expect(codes(accepted(confirming(event(28), ids(1, 7))))).toEqual(['other-size']);
  });

  test('from a page that has not heard of a decline is refused', () => {
    const declined = accepted(setCutDecline(event(28), { player: 'p1', declines: true })).tournament;
    expect(refusalOf(confirmCut(declined, { players: ids(1, 14), version: cutVersion(event(28)) }))).toBe(
      'stale at version',
    );
  });

  test('again over a draft leaves the warnings to the page, which names the way out', () => {
    const again = accepted(confirming(seated(made(28)), [...ids(1, 13), 'p15']));
    expect(codes(again)).toEqual([]);
    expect(english(cutWarnings(again.tournament)).at(-1).message).toContain('press “Seat again”');
    expect(codes({ warnings: cutWarnings(seated(again.tournament)) })).toEqual(['cut-differs']);
  });

  test('fixes the number in the rules’ words, so that another size only warns', () => {
    const resized = accepted(withRules(made(28), { cut: cutOf(7) }));
    expect(codes(resized)).toEqual(['other-size']);
    const told = (tournament, audience) => english(describeCut(viewOf(tournament, audience).tournament));
    expect(told(resized.tournament, { role: 'public' })).toContain('The leading 14 ');
    const hidden = accepted(withRules(resized.tournament, { secrecy: 'hidden' }));
    expect(codes(hidden)).toEqual([]);
    for (const audience of [{ role: 'public' }, { role: 'player', player: 'p1' }])
      expect(told(hidden.tournament, audience)).toContain('The leading 7 ');
    const { rounds, ...drafted } = seated(hidden.tournament);
    const released = { ...drafted, rounds: [rounds[0], { ...rounds[1], state: 'released' }] };
    expect(told(released, { role: 'public' })).toContain('The leading 14 ');
  });

  test('marks the cut’s boards, and no others', () => {
    const tournament = seated(made(21));
    const [, round] = tournament.rounds;
    expect(english(round.boards.map((board) => cutBoardMark(tournament, round, board)))).toEqual([
      'The cut: scores count 150%',
      'The cut: scores count 150%',
      null,
    ]);
  });

  test('a later correction warns and moves nobody, and a reserve takes only the place that is given up', () => {
    const corrected = {
      ...made(28),
      adjustments: [...inOrder(28), { id: 'a', player: 'p20', points: 99, reason: 'Late' }],
    };
    expect(english(cutWarnings(corrected))[0].message).toContain(
      'Player 20 would make the cut in place of Player 14',
    );
    const order = ['p20', ...ids(1, 19)];
    expect(proposedCut(corrected, order)).toEqual(ids(1, 14));
    expect(
      proposedCut(
        corrected,
        order.filter((id) => id !== 'p3'),
      ).sort(),
    ).toEqual([...ids(1, 14), 'p20'].filter((id) => id !== 'p3').sort());
  });

  test('holds its rule and its round in place until it is taken back', () => {
    const tournament = made(28);
    expect(refusalOf(withRules(tournament, { cut: null }))).toBe('cut-confirmed at cut.afterRound');
    expect(refusalOf(removeRound(tournament, { round: 2 }))).toBe('cut-confirmed at round');
    const version = cutVersion(tournament);
    expect(accepted(takeBackCut(tournament, { version })).tournament.madeCut).toEqual([]);
    expect(refusalOf(takeBackCut(seated(tournament), { version }))).toBe('cut-seated at ');
  });

  test('follows a merge, and a withdrawal asks for a reserve', () => {
    expect(accepted(mergePlayers(made(28), { keep: 'p20', drop: 'p1' })).tournament.madeCut).toEqual(
      [...ids(2, 14), 'p20'].sort(),
    );
    const withdrawn = accepted(withdrawPlayer(made(28), { player: 'p1' }));
    expect(codes(withdrawn)).toEqual(['still-in-cut']);
    expect(refusalOf(planning(withdrawn.tournament))).toBe('cut-absent at way');
  });

  test('while the standings are hidden, only its players are told, each of their own place', () => {
    const hidden = made(28, 14, { rules: { secrecy: 'hidden' } });
    const seen = (audience) => viewOf(hidden, audience).tournament.madeCut;
    expect([
      seen({ role: 'public' }),
      seen({ role: 'player', player: 'p2' }),
      seen({ role: 'player', player: 'p20' }),
    ]).toEqual([[], ['p2'], []]);
  });
});

describe('seating', () => {
  test.each([
    [28, undefined, '7 at 1.5, 7 at 1.5, 0 at 1, 0 at 1'],
    [23, 'sit-out', '7 at 1.5, 7 at 1.5, 0 at 1'],
    [26, 'two-boards', '7 at 1.5, 7 at 1.5, 0 at 1, 0 at 1'],
    [26, 'one-short', '7 at 1.5, 7 at 1.5, 0 at 1, 0 at 1'],
    [16, 'only-the-cut', '7 at 1.5, 7 at 1.5'],
  ])('%i players, by %s, asks nothing of the cut', (size, way, expected) => {
    const tournament = seated(made(size), { way });
    expect(groups(tournament)).toBe(expected);
    expect(ids(1, 14).map((id) => tournament.rounds[1].attendance.get(id))).toEqual(
      Array(14).fill('playing'),
    );
  });

  test('keeps the groups apart even where mixing them would part a team, or fill a pool', () => {
    const teams = [{ id: 't1', name: 'Leaders', players: ids(1, 4) }];
    const apart = [
      ['p1', 'p2'],
      ['p3', 'p4'],
    ];
    expect(groups(seated(made(21, 7, { teams, apart })))).toBe('7 at 1.5, 0 at 1, 0 at 1');
    const grouped = seated(made(28), options({ grouping: 'by-standing', pool: ['p1', ...ids(22, 28)] }));
    expect(boardsOf(grouped, 2).map((board) => boardPlayers(board).sort())).toEqual(
      [ids(1, 7), ids(8, 14), ids(22, 28), ids(15, 21)].map((players) => players.sort()),
    );
  });

  test('says what it makes', () => {
    expect(english(accepted(waysToMakeBoards(made(23), 2)).ways[0].sentence)).toBe(
      '2 boards for the cut. The others make 1 board: 2 players sit out.',
    );
  });

  test.each(['standby', 'two-boards', 'sitting-out', null])(
    'waits while one of the cut is marked %s',
    (answer) => {
      const tournament = accepted(
        recordAttendance(made(28), { round: 2, answers: new Map([['p3', answer]]) }),
      ).tournament;
      expect(english(planning(tournament).problem.message)).toContain('Mark Player 3 as playing');
    },
  );

  test('again keeps pinned seats and boards on their own side', () => {
    let tournament = seated(made(27), { way: 'one-short' });
    const [first, second, , last] = boardsOf(tournament, 2);
    const version = seatingVersion(tournament.rounds[1]);
    const seats = [addressOf(second, second.seats[0]), addressOf(last, last.seats[0])];
    tournament = accepted(pinSeats(tournament, { seats, pinned: true, version })).tournament;
    expect(groups(seated(tournament, { seed: 2 }))).toBe('7 at 1.5, 7 at 1.5, 0 at 1, 0 at 1');
    tournament = accepted(pinBoard(tournament, { board: first.id, pinned: true, version })).tournament;
    expect(groups(seated(tournament, { seed: 3 }))).toBe('7 at 1.5, 7 at 1.5, 0 at 1, 0 at 1');
  });

  test('is refused if the cut changed during the search', () => {
    const tournament = made(28);
    const plan = accepted(planning(tournament));
    const changed = accepted(confirming(tournament, ids(2, 15))).tournament;
    expect(refusalOf(applySeating(changed, { plan, seating: { boards: [] } }))).toBe('stale at version');
  });

  test('a swap across the cut warns, and pins that cross it are refused', () => {
    const tournament = seated(made(28));
    const [inside, , outside] = boardsOf(tournament, 2);
    const [first, second] = [inside, outside].map((board) => addressOf(board, board.seats[0]));
    const swapped = accepted(
      swapSeats(tournament, { first, second, version: seatingVersion(tournament.rounds[1]) }),
    );
    expect(codes(swapped)).toEqual(['cut-mixed', 'cut-mixed']);
    const [round] = swapped.tournament.rounds.slice(1);
    expect(releaseWarnings(swapped.tournament, round).map(({ code }) => code)).toEqual([
      'cut-mixed',
      'cut-mixed',
    ]);
    const seats = round.boards[0].seats.slice(0, 2).map((seat) => addressOf(round.boards[0], seat));
    const pinned = accepted(
      pinSeats(swapped.tournament, { seats, pinned: true, version: seatingVersion(round) }),
    ).tournament;
    expect(refusalOf(planning(pinned))).toBe('pins-cross-the-cut at way');
  });

  test('a board made by hand and a top board get the factor too, and all follow a change of it', () => {
    const seats = Object.fromEntries(LEVEL.seats.map(({ power }, index) => [power, `p${index + 8}`]));
    expect(groups(accepted(addBoard(made(28), { round: 2, seats })).tournament)).toBe('7 at 1.5');
    const withFinal = seated(accepted(confirmSeeds(made(28), { round: 2, seeds: ids(1, 7) })).tournament);
    expect(groups(withFinal)).toBe('7 at 1.5, 7 at 1.5, 0 at 1, 0 at 1');
    expect(groups(accepted(withRules(withFinal, { cut: { ...cutOf(14), multiplier: 2 } })).tournament)).toBe(
      '7 at 2, 7 at 2, 0 at 1, 0 at 1',
    );
  });
});

describe('a limit on rounds', () => {
  const board = (name, parts) => played([5, 5, 5, 5, 5, 5, 4], { id: name, name, ...parts });
  const limited = (throughRound, third = {}) =>
    aTournament({
      players: 14,
      rules: { roundLimit: { most: 2, throughRound } },
      rounds: [
        { boards: [board('a'), board('b', { players: ['p3'] })] },
        { boards: [board('c', { players: ['p1', 'p8'] }), board('d', { players: ['p2'], counts: false })] },
        third,
      ],
    });

  test('counts rounds, not boards or side games, and only as far as it reaches', () => {
    expect([...playedOut(limited(3), limited(3).rounds[2])]).toEqual(['p1']);
    expect([...playedOut(limited(2), limited(2).rounds[2])]).toEqual([]);
  });

  test('that leaves a round without players is foretold, and then named with its remedy', () => {
    const after = (rounds, rules = {}) =>
      english(
        nextStep(
          aTournament({
            players: 7,
            rules: { roundLimit: { most: 2, throughRound: null }, ...rules },
            rounds,
          }),
        ),
      );
    const [first, second] = [{ boards: [board('a')] }, { boards: [board('b')] }];
    expect(after([first, {}, {}]).sentence).toContain('too few players for round 3');
    expect(after([first, {}, {}], { topBoard: { decides: 1 } }).sentence).not.toContain('too few');
    expect(after([first, second, {}])).toEqual({
      type: 'no-rounds-left',
      sentence:
        'Nobody has a round left for round 3: the rules allow each player 2 rounds. Remove a round under Rounds, or raise the limit under Settings.',
    });
    expect(after([first, second, {}], { topBoard: { decides: 1 } }).type).toBe('confirm-seeds');
  });

  test('stops the roll call, the phone and the seating, and warns of a seat given by hand', () => {
    const tournament = limited(null, { state: 'roll-call' });
    expect(refusalOf(recordAttendance(tournament, { round: 3, answers: new Map([['p1', 'standby']]) }))).toBe(
      'over-the-limit at answers.p1',
    );
    expect(refusalOf(checkIn(tournament, { round: 3, player: 'p1', answer: 'playing' }))).toBe(
      'over-the-limit at answer',
    );
    expect(refusalOf(planSeating(limited(null, called(14)), { round: 3, seed: 1 }))).toBe(
      'over-the-limit at way',
    );
    expect(codes(accepted(addBoard(tournament, { round: 3, seats: { austria: 'p1' } })))).toContain(
      'over-the-limit',
    );
  });
});
