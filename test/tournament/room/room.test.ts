import { expect, test } from 'vitest';
import { checkIn } from '../../../tournament/room/check-in.ts';
import { setLocked } from '../../../tournament/room/lock.ts';
import { newsOf } from '../../../tournament/room/news.ts';
import { setPreferences } from '../../../tournament/room/preferences.ts';
import { addRuling, removeRuling } from '../../../tournament/room/rulings.ts';
import { newScreen, removeScreen, setScreen } from '../../../tournament/room/screens.ts';
import { newestPlayer, registerSelf } from '../../../tournament/room/self-registration.ts';
import { DEFAULT_RULES } from '../../../tournament/rules.ts';
import { checkTournament } from '../../../tournament/validity.ts';
import { PUBLIC } from '../../../tournament/views/audience.ts';
import { viewOf } from '../../../tournament/views/view.ts';
import { say } from '../../../words/message.ts';
import { aBoard, accepted, apply, aTournament, counts, refusalOf } from '../../builders.ts';
import { english } from '../../english.ts';

const EVEN = counts(4, 5, 5, 5, 5, 5, 5);
const DRAW = { type: 'draw', powers: ['england', 'turkey'] };
const open = (players) => aTournament({ players, rules: { selfRegistration: true } });
const playing = (board, parts = {}) => aTournament({ rounds: [{ boards: [aBoard(board)] }], ...parts });

test('someone who registers themselves awaits approval', () => {
  const { tournament } = accepted(registerSelf(open(2), { name: ' Ada  Okoro ', club: 'Harbour' }));
  expect(newestPlayer(tournament)).toMatchObject({
    id: 'p3',
    name: 'Ada Okoro',
    club: 'Harbour',
    status: 'pending',
  });
});

test.each([
  [registerSelf(aTournament(), { name: 'Ada' }), 'registration-closed at '],
  [registerSelf(open(['Łukasz']), { name: 'lukasz' }), 'namesake at name'],
  [registerSelf(open(0), { name: ' ' }), 'blank at name'],
  [registerSelf(open(Array(200).fill({ status: 'pending' })), { name: 'Ada' }), 'too-many-pending at '],
  [
    checkIn(aTournament({ rounds: 2 }), { player: 'p1', round: 2, answer: 'playing' }),
    'check-in-closed at round',
  ],
  [
    checkIn(open([{ status: 'pending' }]), { player: 'p1', round: 1, answer: 'playing' }),
    'player-pending at player',
  ],
  [
    checkIn(aTournament({ rounds: [{ state: 'roll-call' }] }), {
      player: 'p1',
      round: 1,
      answer: 'sitting-out',
    }),
    'unknown-answer at answer',
  ],
  [
    setPreferences(aTournament(), { player: 'p1', preferences: ['italy', 'italy'] }),
    'named-twice at preferences',
  ],
  [
    addRuling(aTournament(), { written: [], givenAt: '', occasion: 'Board 1-1', outcome: [' '], remark: '' }),
    'blank at remark',
  ],
  [setLocked(playing(), { locked: true }), 'boards-in-play at '],
  [setScreen([], newScreen('..')), 'not-an-address at name'],
  [setScreen([], { ...newScreen('hall'), show: 'announcement' }), 'blank at announcement'],
  [setScreen([], { ...newScreen('hall'), show: 'rotation', rotation: [] }), 'blank at rotation'],
  [setScreen([], { ...newScreen('hall'), rotation: ['rotation'] }), 'unknown-choice at rotation'],
])('refusal %#', (outcome, expected) => {
  expect(refusalOf(outcome)).toBe(expected);
});

test.each([
  ['standby', 'playing', 'playing', 0],
  ['playing', null, undefined, 0],
  ['two-boards', 'playing', 'two-boards', 1],
  ['sitting-out', 'playing', 'sitting-out', 1],
])('marked %s, checking in as %s gives %s', (marked, answer, expected, warned) => {
  const event = aTournament({ rounds: [{ state: 'roll-call', attendance: new Map([['p1', marked]]) }] });
  const { tournament, warnings } = accepted(checkIn(event, { player: 'p1', round: 1, answer }));
  expect([tournament.rounds[0].attendance.get('p1'), warnings.length]).toEqual([expected, warned]);
});

test('preferences are stored, and stay out of the summary', () => {
  const { tournament, summary } = accepted(
    setPreferences(aTournament(), { player: 'p1', preferences: ['italy'] }),
  );
  expect([tournament.players[0].preferences, summary]).toEqual([
    ['italy'],
    'Set the preferred powers of Player 1',
  ]);
});

test('a ruling sent twice is logged once, and can be removed', () => {
  const add = (event) =>
    addRuling(event, {
      written: [],
      givenAt: '',
      occasion: '1-1',
      outcome: ['A Par holds'],
      remark: 'Two\nlines',
    });
  const logged = apply(aTournament(), add, add);
  expect(logged.rulings).toEqual([
    { id: 'r1', occasion: '1-1', outcome: ['A Par holds'], remark: 'Two lines', written: [], givenAt: '' },
  ]);
  expect(accepted(removeRuling(logged, { ruling: 'r1' })).tournament.rulings).toEqual([]);
});

test('a ruling keeps the adjudicator’s lines as messages, and tidies and checks typed ones', () => {
  const line = say('Time is up');
  const add =
    (...outcome) =>
    (event) =>
      addRuling(event, { written: [], givenAt: '', occasion: '', outcome, remark: '' });
  const logged = apply(aTournament(), add(line, ' It  stands ', ' '), add({ ...line }, 'It stands'));
  expect(logged.rulings.map(({ outcome }) => outcome)).toEqual([[line, 'It stands']]);
  expect(checkTournament(logged).ok).toBe(true);
  expect(refusalOf(add(line, 'x'.repeat(2001))(logged))).toBe('too-long at outcome');
});

test('a finished tournament locks and unlocks', () => {
  const locked = accepted(setLocked(playing({ centres: { 1905: EVEN }, ending: DRAW }), { locked: true }));
  expect(locked).toMatchObject({ command: 'lock', tournament: { locked: true } });
  expect(accepted(setLocked(locked.tournament, { locked: false }))).toMatchObject({
    command: 'unlock',
    tournament: { locked: false },
  });
});

test('the news leads with the ending, and hidden results make none (fault 9)', () => {
  const board = {
    centres: { 1903: EVEN, 1904: counts(1, 8, 5, 5, 5, 5, 5), 1905: counts(0, 9, 5, 5, 5, 5, 5) },
    ending: DRAW,
    votes: [{ year: 1904, proposal: DRAW, passed: false, vetoes: null }],
  };
  expect(newsOf(playing(board)).map(({ text }) => english(text))).toEqual([
    'Player 2 (England) and Player 7 (Turkey) agree a draw after 1905.',
    'Player 1 (Austria) is eliminated in 1905.',
    'Player 2 (England) takes the lead in 1904, with 8 centres.',
    'Player 2 (England) gains 3 centres in 1904, to reach 8.',
    'A vote on a draw between England and Turkey fails in 1904.',
  ]);
  expect(newsOf(viewOf(playing(board, { rules: { secrecy: 'hidden' } }), PUBLIC).tournament)).toEqual([]);
  expect(
    newsOf(playing({ centres: { 1909: counts(18, 16) } }))
      .slice(0, 2)
      .map(({ text }) => english(text)),
  ).toEqual([
    'Player 1 (Austria) wins a solo with 18 centres in 1909.',
    'Player 3 (France) is eliminated by 1909.',
  ]);
});

test('a screen is added, switched and removed by its name', () => {
  const { screens } = accepted(setScreen([newScreen('hall')], newScreen('bar')));
  const switched = accepted(
    setScreen(screens, { ...screens[0], show: 'announcement', announcement: 'Lunch\r\n at  one' }),
  ).screens;
  expect(switched).toMatchObject([{ name: 'hall', announcement: 'Lunch\nat one' }, { name: 'bar' }]);
  expect(accepted(removeScreen(switched, 'hall')).screens).toEqual([newScreen('bar')]);
});

const REPORT = { board: 'b1', source: 'table', year: 1905, counts: EVEN, ending: null };
const RULING = { id: 'r1', written: [], givenAt: '', occasion: '', outcome: [], remark: 'It stands' };
test.each([
  [{}, { reports: [REPORT], rulings: [RULING] }, undefined],
  [{}, { reports: [REPORT, REPORT] }, 'reports'],
  [{}, { reports: [{ ...REPORT, board: 'gone' }] }, 'reports.0.board'],
  [{}, { reports: [{ ...REPORT, counts: counts(1) }] }, 'reports.0.centres.1905'],
  [{}, { rulings: [RULING, RULING] }, 'rulings'],
  [{}, { revealed: -1 }, 'revealed'],
  [{}, { rules: { gameDelay: 0.5 } }, 'rules.gameDelay'],
  [{}, { rules: { votes: { ...DEFAULT_RULES.votes, passesOnCentres: 35 } } }, 'rules.votes.passesOnCentres'],
  [
    { votes: [{ year: 1905, proposal: DRAW, passed: false, vetoes: 8 }] },
    {},
    'rounds.0.boards.0.votes.0.vetoes',
  ],
])('the room’s fault %#', (board, parts, field) => {
  const checked = checkTournament(playing(board, parts));
  expect(checked.ok ? undefined : checked.problem.field).toBe(field);
});
