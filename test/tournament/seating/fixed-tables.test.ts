import { expect, test } from 'vitest';
import { boardPlayers } from '../../../tournament/board.ts';
import { editPlayer, playerVersion } from '../../../tournament/roster/edit.ts';
import { seatingVersion } from '../../../tournament/seating/round-boards.ts';
import { addressOf } from '../../../tournament/seating/seat-address.ts';
import { swapSeats } from '../../../tournament/seating/swap.ts';
import { viewOf } from '../../../tournament/views/view.ts';
import { accepted, ids } from '../../builders.ts';
import { boardsOf, draft, present } from './drafting.ts';

const TABLES = { p1: '3', p2: '3', p3: '1', p4: 'By the door' };
const event = present(28, {
  players: ids(1, 28).map((id) => ({ table: TABLES[id] ?? '', note: 'Private' })),
});
const boardOf = (tournament, player) =>
  boardsOf(tournament).find((board) => boardPlayers(board).includes(player));
const tablesOf = (tournament) =>
  Object.fromEntries(Object.keys(TABLES).map((id) => [id, boardOf(tournament, id).table]));

test.each([1, 2, 3, 4, 5])('seed %i puts everyone at their table, and no two boards at one', (seed) => {
  const seated = draft(event, { seed });
  expect(tablesOf(seated)).toEqual(TABLES);
  expect(new Set(boardsOf(seated).map(({ table }) => table)).size).toBe(4);
});

test('in a draft the table follows a swap; once released it stays, with a warning', () => {
  const seated = draft(event);
  const free = boardsOf(seated).find((board) => !boardPlayers(board).some((id) => id in TABLES));
  const own = boardOf(seated, 'p3');
  const swap = {
    first: addressOf(
      own,
      own.seats.find(({ player }) => player === 'p3'),
    ),
    second: addressOf(free, free.seats[0]),
    version: seatingVersion(seated.rounds[0]),
  };
  expect(tablesOf(accepted(swapSeats(seated, swap)).tournament)).toEqual(TABLES);
  const released = { ...seated, rounds: [{ ...seated.rounds[0], state: 'released' }] };
  expect(accepted(swapSeats(released, swap)).warnings.map(({ code }) => code)).toEqual(['wrong-table']);
  const [player] = released.players;
  const edit = { player: player.id, version: playerVersion(player), table: '2' };
  expect(accepted(editPlayer(released, edit)).warnings[0].message).toContain('Player 1 needs the table “2”');
});

test.each(['public', 'assistant'])('the %s sees neither the note nor the need', (role) => {
  expect(JSON.stringify(viewOf(event, { role }).tournament)).not.toMatch(/Private|By the door/);
});
