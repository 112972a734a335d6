import { STANDARD } from '../../diplomacy/standard.ts';
import { callTime, uncallTime } from '../../tournament/clock/call-time.ts';
import { sayAs } from '../../words/message.ts';
import { action, command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import { cancelVote, MOTION, PAPER_VOTE, propose, recordPaper } from '../phones/voting.ts';
import { labelled } from '../presenters/choices.ts';
import { type ShownLink, shownLink } from '../presenters/link.ts';
import { type ShownVoting, shownVoting } from '../presenters/voting.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { type BoardHead, boardHead, boardPage } from './board-head.ts';
import { revokeLink } from './revoking.ts';

export interface VotesData extends BoardHead {
  readonly voting: ShownVoting;
  readonly outcomes: readonly Choice[];
  readonly timeCalled: boolean;
}

export interface BoardLinksData extends BoardHead {
  readonly table: ShownLink;
  readonly recorder: ShownLink | null;
}

const VOTES = template<VotesData>('director/votes');
const LINKS = template<BoardLinksData>('director/board-links');

export const BOARD_ROOM_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/t/:slug/boards/:board/votes',
    access: 'director',
    async page(visit) {
      const { board } = visit.placed;
      const body = VOTES({
        ...boardHead(visit, 'votes'),
        voting: await shownVoting(visit, board),
        outcomes: labelled({ passed: sayAs('of a vote', 'Passed'), failed: sayAs('of a vote', 'Failed') }),
        timeCalled: board.timeCalled,
      });
      return { ...boardPage(visit, body), live: true };
    },
    actions: {
      propose: action(MOTION, propose),
      cancel: action({ motion: field.raw }, (visit, { motion }) =>
        cancelVote(visit, { board: visit.placed.board.id, motion }),
      ),
      paper: action(PAPER_VOTE, recordPaper),
      call: command({ call: field.ticked }, (tournament, { call }, { placed }) =>
        (call ? callTime : uncallTime)(tournament, { board: placed.board.id }),
      ),
    },
  }),
  ...pageRoutes({
    path: '/director/t/:slug/boards/:board/links',
    access: 'director',
    async page(visit) {
      const { id, variant } = visit.placed.board;
      const recorder = variant === STANDARD.id ? await shownLink(visit, 'recorder', id) : null;
      return boardPage(
        visit,
        LINKS({ ...boardHead(visit, 'links'), table: await shownLink(visit, 'table', id), recorder }),
      );
    },
    actions: { revoke: revokeLink },
  }),
];
