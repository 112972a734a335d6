// What the director tells the room. On the pages it is an announcement, or for one board or player a notice.

import type { Message, Words } from '../../words/message.ts';
import { say, sayAs } from '../../words/message.ts';
import { currentPlayer } from '../board.ts';
import { boardTitle } from '../board-call.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { needBoard, needPlayer, unchanged } from '../editing.ts';
import { numberedIds } from '../ids.ts';
import { findBoard, findPlayer, playerName } from '../lookup.ts';
import { isCalled } from '../round.ts';
import type { Bulletin, Tournament } from '../tournament.ts';
import { bulletinFaults } from '../validity/event-page.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import type { Audience } from '../views/audience.ts';

export function isForEveryone({ board, player }: Bulletin): boolean {
  return board === null && player === null;
}

/** A board's notice shows from its call until its round has finished. */
export function isReaderOf(whole: Tournament, bulletin: Bulletin, audience: Audience): boolean {
  if (isForEveryone(bulletin)) return true;
  if (bulletin.board === null) return audience.role === 'player' && audience.player === bulletin.player;
  const placed = findBoard(whole, bulletin.board);
  if (!placed || !isCalled(placed.round, placed.board) || placed.round.state === 'finished') return false;
  if (audience.role === 'player')
    return placed.board.seats.some((seat) => currentPlayer(seat) === audience.player);
  return (audience.role === 'table' || audience.role === 'recorder') && audience.board === bulletin.board;
}

/** As its reader sees it. */
export function bulletinLabel(bulletin: Bulletin): Message {
  if (isForEveryone(bulletin)) return say('Announcement');
  return bulletin.board === null
    ? say('For you, from the director')
    : say('For your board, from the director');
}

export function readersInWords(tournament: Tournament, bulletin: Bulletin): Words {
  if (isForEveryone(bulletin)) return sayAs('who reads an announcement', 'Everyone');
  const board = bulletin.board === null ? undefined : findBoard(tournament, bulletin.board)?.board;
  if (board) return boardTitle(board);
  const player = findPlayer(tournament, bulletin.player);
  return player ? playerName(tournament, player.id) : say('Nobody');
}

export function postBulletin(tournament: Tournament, input: Omit<Bulletin, 'id'>): Outcome {
  const { board, player } = input;
  const reader =
    board === null ? player !== null && needPlayer(tournament, player, 'to') : needBoard(tournament, board);
  if (reader && !reader.ok) return reader;
  const text = tidyText(input.text);
  if (
    tournament.bulletins.some(
      (other) => other.text === text && other.board === board && other.player === player,
    )
  )
    return unchanged('post-bulletin', tournament);
  const bulletin = { id: numberedIds(tournament, 'n').next().value, text, board, player };
  const bulletins = [...tournament.bulletins, bulletin];
  const summary = isForEveryone(bulletin)
    ? say('Announced “{text}”', { text })
    : say('Sent a notice: {readers}', { readers: readersInWords(tournament, bulletin) });
  return (
    firstRefusal(bulletinFaults(bulletins)) ?? changed('post-bulletin', summary, { ...tournament, bulletins })
  );
}

export function takeDownBulletin(tournament: Tournament, id: string): Outcome {
  const bulletin = tournament.bulletins.find((other) => other.id === id);
  if (!bulletin) return unchanged('take-down-bulletin', tournament);
  const summary = isForEveryone(bulletin)
    ? say('Took down “{text}”', { text: bulletin.text })
    : say('Took down a notice: {readers}', { readers: readersInWords(tournament, bulletin) });
  return changed('take-down-bulletin', summary, {
    ...tournament,
    bulletins: tournament.bulletins.filter((other) => other !== bulletin),
  });
}
