import type { OutboxEntry } from '../../db/outbox.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { findBoard, findPlayer } from '../../tournament/lookup.ts';
import type { Outgoing } from '../../tournament/messages/outgoing.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Message, Words } from '../../words/message.ts';
import { joined, moment, say } from '../../words/message.ts';

export interface OutboxLine {
  readonly what: Message;
  readonly to: Words;
  readonly when: Message;
  readonly reason: Words | null;
}

export function outboxLine(tournament: Tournament, { outgoing, at, reason }: OutboxEntry): OutboxLine {
  return {
    what: subjectOf(tournament, outgoing),
    to: readerOf(tournament, outgoing),
    when: moment(at, 'day-and-time', tournament.timeZone),
    reason,
  };
}

function readerOf(tournament: Tournament, outgoing: Outgoing): Words {
  if (outgoing.kind === 'test-mail') return outgoing.to;
  if (!('player' in outgoing)) return say('Discord');
  const player = findPlayer(tournament, outgoing.player);
  return player ? joined(' · ', [player.name, player.email]) : say('Nobody');
}

function subjectOf(tournament: Tournament, outgoing: Outgoing): Message {
  switch (outgoing.kind) {
    case 'test-mail':
    case 'test-post':
      return say('A test');
    case 'link':
      return say('Private link');
    case 'place':
      return say('News of a place');
    case 'reminder':
      return say('A reminder');
    case 'final':
      return say('Final results');
    case 'seat':
      return say('Seat in round {round}', { round: outgoing.round });
    case 'call':
      return say('Round {round} board call', { round: outgoing.round });
    case 'notice':
    case 'announcement':
      return say('Announcement');
    case 'result': {
      const board = findBoard(tournament, outgoing.board)?.board;
      return board ? say('{board}: result', { board: boardTitle(board) }) : say('Result');
    }
    case 'standings':
      return say('Standings');
  }
}
