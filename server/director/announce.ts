import { readMailing } from '../../db/mailings.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { boardTitle, tableTitle } from '../../tournament/board-call.ts';
import { postBulletin, readersInWords, takeDownBulletin } from '../../tournament/room/bulletins.ts';
import type { Message, Words } from '../../words/message.ts';
import { joined, say, sayAs, sentences } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { playerChoices } from '../presenters/choices.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { roomPage, roomTabs } from './room-tabs.ts';

export interface AnnounceData extends Tabs {
  readonly readers: readonly Choice[];
  readonly bulletins: readonly { readonly id: string; readonly text: string; readonly readers: Words }[];
  readonly alsoBy: Message | null;
}

const ANNOUNCE = template<AnnounceData>('director/announce');

export const ANNOUNCE_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/announce',
  access: 'director',
  page,
  actions: {
    post: command({ text: field.text, to: field.raw }, (tournament, { text, to }) => {
      const [, kind, id = null] = /^(board|player) (.*)$/.exec(to) ?? [];
      if (!kind && to !== 'everyone') return refuse('unknown-choice', 'to', say('Choose who is to read it.'));
      return postBulletin(tournament, {
        text,
        board: kind === 'board' ? id : null,
        player: kind === 'player' ? id : null,
      });
    }),
    'take-down': command({ id: field.raw }, (tournament, { id }) => takeDownBulletin(tournament, id)),
  },
});

async function page({ tournament, services }: DirectorVisit): Promise<Page> {
  const { usesMail, usesDiscord, occasions } = await readMailing(services.store.database, tournament.slug);
  const boards = tournament.rounds
    .filter(({ state }) => state === 'released')
    .flatMap((round) => round.boards);
  const also = [
    usesMail && occasions.includes('notice') && say('It is also sent by mail.'),
    usesDiscord &&
      occasions.includes('announcement') &&
      say('If it is for everyone, it is also posted to Discord.'),
  ];
  const body = ANNOUNCE({
    tabs: roomTabs(tournament, 'announce'),
    readers: [
      { value: 'everyone', label: sayAs('who reads an announcement', 'Everyone') },
      ...boards.map((board) => ({
        value: `board ${board.id}`,
        label: joined(', ', [boardTitle(board), tableTitle(board)]),
      })),
      ...playerChoices(tournament).map(({ value, label }) => ({ value: `player ${value}`, label })),
    ],
    bulletins: tournament.bulletins
      .toReversed()
      .map((bulletin) => ({ ...bulletin, readers: readersInWords(tournament, bulletin) })),
    alsoBy: also.some(Boolean) ? sentences(...also) : null,
  });
  return roomPage('announce', body);
}
