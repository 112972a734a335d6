import { STANDARD } from '../../diplomacy/standard.ts';
import { callTime, uncallTime } from '../../tournament/clock/call-time.ts';
import { say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import { cancelVote, propose, recordPaper } from '../phones/voting.ts';
import { labelled } from '../presenters/choices.ts';
import { shownLink } from '../presenters/link.ts';
import { shownVoting } from '../presenters/voting.ts';
import { boardPage } from './result.ts';
import { revokeLink } from './revoking.ts';

export const BOARD_ROOM_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/boards/:board/votes',
    access: 'director',
    async page(visit) {
      const { board } = visit.placed;
      const data = {
        voting: await shownVoting(visit, board),
        outcomes: labelled({ passed: say('Passed'), failed: say('Failed') }),
        timeCalled: board.timeCalled,
      };
      return { ...boardPage(visit, 'votes', 'director/votes', data), live: true };
    },
    actions: {
      propose,
      cancel: cancelVote,
      paper: recordPaper,
      call: command((tournament, form, { placed }) =>
        (form.has('call') ? callTime : uncallTime)(tournament, { board: placed.board.id }),
      ),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/boards/:board/links',
    access: 'director',
    async page(visit) {
      const { id, variant } = visit.placed.board;
      const recorder = variant === STANDARD.id && (await shownLink(visit, 'recorder', id));
      return boardPage(visit, 'links', 'director/board-links', {
        table: await shownLink(visit, 'table', id),
        recorder,
      });
    },
    actions: { revoke: revokeLink },
  }),
];
