// The words of each post to a chat, from the public's view.

import { lastCounts } from '../../diplomacy/result.ts';
import { joined, say } from '../../words/message.ts';
import type { BoardId } from '../board.ts';
import {
  boardStatus,
  boardTitle,
  calledSeats,
  notPlayingIn,
  notPlayingInWords,
  seatLines,
  tableTitle,
} from '../board-call.ts';
import { findBoard, findRound, hasEnded } from '../lookup.ts';
import { isReleased } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { PublicView } from '../views/view.ts';
import { rankLines } from './letters.ts';
import type { Draft, Outdated, Post } from './outgoing.ts';
import { OUTDATED, unlessTold } from './outgoing.ts';

const RANKS_POSTED = 30;

export function draftPost(view: PublicView, post: Post, told: string | null): Draft | Outdated {
  const { tournament, standings } = view;
  switch (post.kind) {
    case 'test-post':
      return { title: say('A test'), body: [[say('Topboard can post to this channel.')]], gist: 'test' };
    case 'announcement': {
      const bulletin = tournament.bulletins.find(({ id }) => id === post.bulletin);
      return bulletin
        ? unlessTold({ title: say('Announcement'), body: [[bulletin.text]], gist: 'announcement' }, told)
        : OUTDATED.undone;
    }
    case 'call':
      return callPost(tournament, post.round, told);
    case 'result':
      return resultPost(view, post.board, told);
    case 'standings': {
      if (!standings) return OUTDATED.secret;
      const title = standings.provisional ? say('Provisional standings') : say('Standings');
      const body = [rankLines(tournament, standings, RANKS_POSTED)];
      return unlessTold({ title, body, gist: versionOf(body) }, told);
    }
  }
}

function callPost(tournament: PublicTournament, number: number, told: string | null): Draft | Outdated {
  const round = findRound(tournament, number);
  if (round?.state === 'finished') return OUTDATED.ended;
  const title = say('Round {round} board call', { round: number });
  if (!round || !isReleased(round)) {
    const body = [
      [say('The board call of round {round} has been taken back. Wait for the new one.', { round: number })],
    ];
    return unlessTold({ title, body, gist: '' }, told);
  }
  const body = [
    ...round.boards.map((board) => [
      joined(', ', [boardTitle(board), tableTitle(board)]),
      ...seatLines(tournament, board),
    ]),
    notPlayingIn(tournament, round).map(notPlayingInWords),
  ];
  return unlessTold({ title, body, gist: versionOf(body) }, told);
}

function resultPost(
  { tournament, concealed }: PublicView,
  id: BoardId,
  told: string | null,
): Draft | Outdated {
  const board = findBoard(tournament, id)?.board;
  if (!board) return OUTDATED.undone;
  if (concealed.has(id)) return OUTDATED.secret;
  if (!hasEnded(tournament, board))
    return unlessTold(
      { title: boardTitle(board), body: [[say('Its result has been taken back.')]], gist: '' },
      told,
    );
  const counts = lastCounts(board.result);
  const seats = calledSeats(tournament, board).map(({ power, powerName, name }) =>
    say('{power}: {player}, {centres, plural, one {# centre} other {# centres}}', {
      power: powerName,
      player: name,
      centres: counts?.[power ?? ''] ?? 0,
    }),
  );
  const body = [[boardStatus(tournament, board), ...seats]];
  const title = told
    ? say('{board}: corrected result', { board: boardTitle(board) })
    : say('{board}: result', { board: boardTitle(board) });
  return unlessTold({ title, body, gist: versionOf(body) }, told);
}
