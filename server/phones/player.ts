import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { powerName } from '../../diplomacy/variant.ts';
import { formatPreferences, letterKey, parsePreferences } from '../../seeding/preferences.ts';
import { ballotRefusal } from '../../tournament/awards/votes.ts';
import { boardPlayers } from '../../tournament/board.ts';
import { findPlayer, findTopBoard, playerName, variantOf } from '../../tournament/lookup.ts';
import type { PublicPlayer } from '../../tournament/player.ts';
import { setPreferences } from '../../tournament/room/preferences.ts';
import { rollNews } from '../../tournament/room/roll-news.ts';
import { isReleased } from '../../tournament/round.ts';
import { chooseMailLanguage } from '../../tournament/sign-up/own-entry.ts';
import { hasBegun } from '../../tournament/sign-up/phase.ts';
import { selectionState } from '../../tournament/top-board/selection-state.ts';
import { languageCodes } from '../../words/languages.ts';
import { languageName, listOf, type Message, say, type Words } from '../../words/message.ts';
import { selectionActions } from '../forms/selection.ts';
import { action, command, type Done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PlayerVisit } from '../http/visit.ts';
import { keptPart } from '../live/kept-parts.ts';
import { type BoardCard, boardCard, type SeatLine } from '../presenters/board.ts';
import { playerChoices } from '../presenters/choices.ts';
import { boardClock, type ShownClock } from '../presenters/clock.ts';
import {
  type PlayerGame,
  type PlayerGames,
  playerGames,
  type WithStanding,
  withStanding,
} from '../presenters/player.ts';
import { boardsInPlay, type Prospects, prospects } from '../presenters/prospect.ts';
import { type RotatingPlayer, type ShownRotation, shownRotation } from '../presenters/rotation.ts';
import { type SelectionTurn, shownSelection } from '../presenters/selection.ts';
import { latestNews, type ShownVoting, shownVoting, type VoteNews } from '../presenters/voting.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { clocksOf } from '../room/journals.ts';
import type { ShownEntry } from '../sign-up/own-entry.ts';
import { runOwn, shownEntry } from '../sign-up/own-entry.ts';
import { awardVoters } from '../web-home/open-votes.ts';
import type { CheckIn } from './check-in.ts';
import { CHECK_IN_ACTIONS, checkInFor } from './check-in.ts';
import { BALLOT, vote } from './voting.ts';

/** A board at which the player is sitting now. */
interface Playing {
  readonly board: BoardCard;
  readonly seat: SeatLine | null;
  readonly rotation: ShownRotation | null;
  readonly turn: RotatingPlayer | null;
  readonly clock: ShownClock | null;
  readonly timeCalled: boolean;
  readonly voting: ShownVoting;
}

interface Poll {
  readonly award: string;
  readonly name: string;
  readonly hasVoted: boolean;
  readonly nominees: readonly Choice[];
}

export interface OwnPageData extends WithStanding, Prospects {
  readonly games: string;
  readonly id: string;
  readonly pending: boolean;
  /** It comes first until play begins, and then last. */
  readonly entry: ShownEntry | null;
  readonly hasBegun: boolean;
  readonly withdrawn: boolean;
  readonly playing: readonly Playing[];
  readonly justEnded: (PlayerGame & VoteNews) | null;
  readonly roll: readonly { readonly round: number; readonly sentence: Words }[];
  readonly checkIn: CheckIn | null;
  readonly selection: (SelectionTurn & { readonly isMyTurn: boolean }) | null;
  readonly polls: readonly Poll[];
  readonly preferences: string;
  readonly preferred: Message;
  readonly letters: Message;
}

const OWN_PAGE = template<OwnPageData>('phones/player');

export type MyBoardsData = PlayerGames;

const MY_BOARDS = template<MyBoardsData>('phones/my-boards');

export const PLAYER_LINK_ROUTES: readonly Route[] = pageRoutes({
  path: '/p/:token',
  access: 'player',
  page,
  actions: {
    ...selectionActions((visit: PlayerVisit) => me(visit).id),
    ...CHECK_IN_ACTIONS,
    preferences: command({ preferences: field.text }, (tournament, typed, visit: PlayerVisit) => {
      const preferences = parsePreferences(typed.preferences, variantOf(tournament));
      return preferences.ok
        ? setPreferences(tournament, { player: me(visit).id, preferences: preferences.value })
        : preferences;
    }),
    language: action(
      () => ({ language: field.choice(languageCodes()) }),
      (visit: PlayerVisit, { language }) =>
        runOwn(
          visit,
          say('Your mail will be in this language: {language}', { language: languageName(language) }),
          (tournament, player) => chooseMailLanguage(tournament, player, language),
        ),
    ),
    vote: action(BALLOT, (visit: PlayerVisit, ballot) => vote(visit, me(visit).id, ballot)),
    'award-vote': action({ award: field.raw, nominee: field.raw }, voteForAward),
  },
});

function me({ tournament, caller }: PlayerVisit): PublicPlayer {
  return found(findPlayer(tournament, caller.link?.holder ?? null), 'player');
}

async function voteForAward(
  visit: PlayerVisit,
  chosen: { award: string; nominee: string },
): Promise<Checked<Done>> {
  const { tournament, services } = visit;
  const ballot = { ...chosen, voter: me(visit).id };
  const refusal = ballotRefusal(tournament, ballot);
  if (refusal) return refusal;
  const isFirst = await services.store.ballots.cast(
    { tournament: tournament.slug, award: ballot.award },
    ballot.voter,
    ballot.nominee,
  );
  if (!isFirst)
    return refuse('voted', '', say('You have already voted for this award. A vote cannot be changed.'));
  services.broadcast.announce(tournament.slug, [`player ${ballot.voter}`]);
  return accept({ summary: say('Your vote has been received') });
}

async function page(visit: PlayerVisit): Promise<Page> {
  const { view, tournament, services, form } = visit;
  const player = me(visit);
  const clocks = await clocksOf(visit);

  const playing = boardsInPlay(view, player.id).map(async (placed): Promise<Playing> => {
    const board = boardCard(view, placed);
    const rotation = shownRotation(tournament, placed.board);
    return {
      board,
      seat: board.seats.find((seat) => seat.player === player.id) ?? null,
      turn: rotation?.players.find((one) => one.player === player.id) ?? null,
      rotation,
      clock: boardClock(tournament, clocks, placed, services.now()),
      timeCalled: placed.board.timeCalled,
      voting: await shownVoting(visit, placed.board, player.id),
    };
  });
  const body = OWN_PAGE({
    id: player.id,
    pending: player.status === 'pending',
    entry: shownEntry(visit),
    hasBegun: hasBegun(tournament),
    withdrawn: player.status === 'withdrawn',
    playing: await Promise.all(playing),
    justEnded: playing.length === 0 ? await justEnded(visit, player) : null,
    roll: player.status === 'registered' ? rollNews(tournament, player.id) : [],
    checkIn: checkInFor(tournament, player),
    selection: selectionFor(visit, player),
    polls: await pollsFor(visit, player),
    preferences: formatPreferences(view.preferences, variantOf(tournament)),
    preferred: listOf(view.preferences.map((power) => powerName(variantOf(tournament), power))),
    letters: letterKey(variantOf(tournament)),
    ...withStanding(view, player.id),
    prospects: prospects(view, player.id, form),
    games: keptPart(visit, 'my-boards', () => MY_BOARDS({ games: playerGames(view, player.id) })),
  });
  return { title: playerName(tournament, player.id), section: 'player', script: 'counts', body };
}

/** Their board in the latest round, once it is over. */
async function justEnded(visit: PlayerVisit, { id }: PublicPlayer): Promise<OwnPageData['justEnded']> {
  const latest = visit.tournament.rounds.findLast(isReleased);
  const game = playerGames(visit.view, id).find(({ board }) => board.round === latest?.number && board.ended);
  const board = latest?.boards.find((other) => other.id === game?.board.id);
  return game && board ? { ...game, latest: await latestNews(visit, board) } : null;
}

function selectionFor({ tournament }: PlayerVisit, { id }: PublicPlayer): OwnPageData['selection'] {
  const placed = findTopBoard(tournament);
  if (!placed || !boardPlayers(placed.board).includes(id)) return null;
  const { board } = placed;
  const { stage, actor } = selectionState(tournament, board);
  return stage === 'done' && isReleased(placed.round)
    ? null
    : {
        ...shownSelection(tournament, board),
        isMyTurn: actor === id,
        sure: say('Is that your choice? Only the director can change it later.'),
      };
}

function pollsFor(visit: PlayerVisit, { id, status }: PublicPlayer): Promise<Poll[]> {
  const { tournament } = visit;
  const open = status === 'registered' ? tournament.awards.filter((award) => award.voting) : [];
  return Promise.all(
    open.map(async (award) => ({
      award: award.id,
      name: award.name,
      hasVoted: (await awardVoters(visit, award.id)).has(id),
      nominees: playerChoices(tournament, (other) => other.id !== id && !other.unranked),
    })),
  );
}
