import { expect, it } from 'vitest';
import { scoreSeats, systemFor } from '../../../tournament/standings/board-scores.ts';
import { aBoard, aTournament } from '../../builders.ts';
import { english } from '../../english.ts';
import { played, withSeat } from './boards.ts';

const tournament = aTournament({ rules: { scoring: 'draw-size' } });
const [round] = tournament.rounds;
const board = played([0, 10, 8, 0, 4, 0, 12]);

it('takes the board’s system, then the round’s, then the tournament’s', () => {
  const ownRound = { ...round, scoring: 'carnage' };
  expect(systemFor(tournament, round, board).id).toBe('draw-size');
  expect(systemFor(tournament, ownRound, board).id).toBe('carnage');
  expect(systemFor(tournament, ownRound, { ...board, scoring: 'dixie' }).id).toBe('dixie');
});

it('applies both multipliers, as a term of the score', () => {
  const { england } = scoreSeats(tournament, { ...round, multiplier: 1.5 }, { ...board, multiplier: 2 });
  expect(england.points).toBe(75);
  expect(english(england.terms.at(-1))).toEqual({
    label: 'Multiplier of 3',
    working: '25 × (3 − 1)',
    points: 50,
  });
});

it('leaves an override unmultiplied, and keeps what it replaced', () => {
  const ruled = withSeat(board, 'england', { override: { score: 10, reason: 'Left early' } });
  expect(scoreSeats(tournament, { ...round, multiplier: 2 }, ruled).england).toMatchObject({
    points: 10,
    terms: [{ working: 'Left early', points: 10 }],
    computed: { points: 50 },
  });
});

it('scores nothing before the first count, even with an override', () => {
  const ruled = withSeat(aBoard(), 'england', { override: { score: 10, reason: 'Left early' } });
  expect(scoreSeats(tournament, round, ruled)).toBeNull();
});

it('scores a result once, until its system changes', () => {
  const { terms } = scoreSeats(tournament, round, board).italy;
  expect(scoreSeats({ ...tournament }, round, { ...board, table: 'Window' }).italy.terms).toBe(terms);
  expect(scoreSeats(tournament, round, { ...board, scoring: 'calhamer' }).italy.points).toBe(0.25);
});
