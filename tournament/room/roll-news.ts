import { type Message, say } from '../../words/message.ts';
import { boardPlayers } from '../board.ts';
import type { PlayerId } from '../player.ts';
import type { Attendance } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';

const WHILE_SEATING: Readonly<Record<Attendance | 'absent', Message>> = {
  playing: say('You are checked in. Your board will show here when the boards are announced.'),
  'two-boards': say('You are checked in for two boards. They will show here when the boards are announced.'),
  standby: say('You are on standby. This page will say if you are needed.'),
  'sitting-out': say('You are marked as sitting out. To change that, see the director.'),
  absent: say('You are not checked in, and the boards are being seated. To play, see the director now.'),
};

const WITHOUT_A_SEAT: Readonly<Record<Attendance | 'absent', Message>> = {
  playing: say('You checked in, but have no seat. See the director.'),
  'two-boards': say('You checked in, but have no seat. See the director.'),
  standby: say('You were on standby, and are not needed for now.'),
  'sitting-out': say('You are sitting out this round.'),
  absent: say('You are not playing in this round.'),
};

/** Where a player stands in each round whose check-in has closed and that gives them no board to see. */
export function rollNews(
  { rounds }: PublicTournament,
  player: PlayerId,
): { round: number; sentence: Message }[] {
  return rounds
    .filter(({ state }) => state === 'draft' || state === 'released')
    .filter(({ boards }) => !boards.some((board) => boardPlayers(board).includes(player)))
    .map(({ number, state, attendance }) => ({
      round: number,
      sentence: (state === 'draft' ? WHILE_SEATING : WITHOUT_A_SEAT)[attendance.get(player) ?? 'absent'],
    }));
}
