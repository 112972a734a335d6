import { expect, test } from 'vitest';
import { needBoard, needPlayer, needRound, withBoard, withPlayer } from '../../tournament/editing.ts';
import { aBoard, aTournament, refusalOf } from '../builders.ts';

const event = aTournament({ rounds: [{ boards: [aBoard(), aBoard({ name: '1-2' })] }, {}] });

test('replacing a board keeps every other object', () => {
  const edited = withBoard(event, { ...event.rounds[0].boards[1], table: 'Window' });
  expect(edited.rounds[0].boards[1].table).toBe('Window');
  expect(edited.rounds[0].boards[0]).toBe(event.rounds[0].boards[0]);
  expect(edited.rounds[1]).toBe(event.rounds[1]);
  expect(edited.players).toBe(event.players);
});

test('replacing a player keeps every other object', () => {
  const edited = withPlayer(event, { ...event.players[1], name: 'Ada' });
  expect(edited.players[1].name).toBe('Ada');
  expect(edited.players[0]).toBe(event.players[0]);
  expect(edited.rounds).toBe(event.rounds);
});

test('what does not exist is refused', () => {
  expect(refusalOf(needRound(event, Number.NaN))).toBe('unknown-round at round');
  expect(refusalOf(needBoard(event, 'b9'))).toBe('unknown-board at board');
  expect(refusalOf(needPlayer(event, 'p9'))).toBe('unknown-player at player');
});
