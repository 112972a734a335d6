import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { formatPreferences, parsePreferences } from '../../seeding/preferences.ts';
import { ballotRefusal } from '../../tournament/awards/votes.ts';
import { boardPlayers } from '../../tournament/board.ts';
import { findPlayer, findTopBoard, playerName, variantOf } from '../../tournament/lookup.ts';
import type { PublicPlayer } from '../../tournament/player.ts';
import { checkIn, checkInRound, isMarkedByDirector } from '../../tournament/room/check-in.ts';
import { setPreferences } from '../../tournament/room/preferences.ts';
import { rollNews } from '../../tournament/room/roll-news.ts';
import { isReleased } from '../../tournament/round.ts';
import { selectionState } from '../../tournament/top-board/selection-state.ts';
import { say } from '../../words/message.ts';
import { selectionActions } from '../forms/selection.ts';
import { command, type Done } from '../http/actions.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PlayerVisit } from '../http/visit.ts';
import { boardCard } from '../presenters/board.ts';
import { playerChoices } from '../presenters/choices.ts';
import { boardClock } from '../presenters/clock.ts';
import { playerGames, playerStanding } from '../presenters/player.ts';
import { boardsInPlay, prospects } from '../presenters/prospect.ts';
import { shownRotation } from '../presenters/rotation.ts';
import { shownSelection } from '../presenters/selection.ts';
import { latestNews, shownVoting } from '../presenters/voting.ts';
import type { Page } from '../rendering/page.ts';
import { clocksOf } from '../room/journals.ts';
import { vote } from './voting.ts';

const ANSWERS = {
  playing: say('You are playing.'),
  standby: say('You are on standby: you play only if needed.'),
  'two-boards': say('You are playing two boards.'),
  'sitting-out': say('You are sitting out.'),
};

export const PLAYER_LINK_ROUTES: readonly Route[] = pageRoutes({
  path: '/p/:token',
  access: 'player',
  page,
  actions: {
    ...selectionActions((visit: PlayerVisit) => me(visit).id),
    'check-in': command((tournament, form, visit) => {
      const answer = (['absent', 'playing', 'standby'] as const).find(
        (known) => known === form.raw('answer'),
      );
      if (!answer)
        return refuse(
          'no-answer',
          '',
          say('That gave no answer, so nothing was changed. Tap one of the buttons.'),
        );
      return checkIn(tournament, {
        player: me(visit).id,
        round: form.number('round'),
        answer: answer === 'absent' ? null : answer,
      });
    }),
    preferences: command((tournament, form, visit) => {
      const preferences = parsePreferences(form.text('preferences'), variantOf(tournament));
      return preferences.ok
        ? setPreferences(tournament, { player: me(visit).id, preferences: preferences.value })
        : preferences;
    }),
    vote: (visit) => vote(visit, me(visit).id),
    'award-vote': voteForAward,
  },
});

function me({ tournament, caller }: PlayerVisit): PublicPlayer {
  return found(findPlayer(tournament, caller.link?.holder ?? null), 'player');
}

async function voteForAward(visit: PlayerVisit): Promise<Checked<Done>> {
  const { tournament, form, services } = visit;
  const ballot = { award: form.raw('award'), voter: me(visit).id, nominee: form.raw('nominee') };
  const refusal = ballotRefusal(tournament, ballot);
  if (refusal) return refusal;
  const isFirst = await services.store.ballots.cast(
    { tournament: tournament.slug, award: ballot.award },
    ballot.voter,
    ballot.nominee,
  );
  if (!isFirst)
    return refuse('voted', '', say('Your ballot for this award is already in, and cannot be changed.'));
  services.broadcast.announce(tournament.slug);
  return accept({ summary: say('Your ballot is in') });
}

async function page(visit: PlayerVisit): Promise<Page> {
  const { view, tournament, services, form } = visit;
  const player = me(visit);
  const clocks = await clocksOf(visit);
  const round = player.status === 'registered' ? checkInRound(tournament) : undefined;
  const answer = round?.attendance.get(player.id);
  const playing = boardsInPlay(view, player.id).map(async (placed) => {
    const board = boardCard(view, placed);
    const rotation = shownRotation(tournament, placed.board);
    return {
      board,
      seat: board.seats.find((seat) => seat.player === player.id),
      turn: rotation?.players.find((one) => one.player === player.id),
      rotation,
      clock: boardClock(tournament, clocks, placed, services.now()),
      timeCalled: placed.board.timeCalled,
      voting: await shownVoting(visit, placed.board, player.id),
    };
  });
  const data = {
    id: player.id,
    pending: player.status === 'pending',
    withdrawn: player.status === 'withdrawn',
    playing: await Promise.all(playing),
    justEnded: playing.length === 0 && (await justEnded(visit, player)),
    roll: player.status === 'registered' && rollNews(tournament, player.id),
    checkIn: round && {
      round: round.number,
      answer: answer ?? 'absent',
      isFixed: isMarkedByDirector(answer),
      sentence: answer ? ANSWERS[answer] : say('You have not checked in.'),
    },
    selection: selectionFor(visit, player),
    polls: await pollsFor(visit, player),
    preferences: formatPreferences(view.preferences, variantOf(tournament)),
    letters: variantOf(tournament)
      .sides.map(({ letter, name }) => `${letter} ${name}`)
      .join(', '),
    standing: playerStanding(view, player.id),
    prospects: prospects(view, player.id, form),
    games: playerGames(view, player.id),
  };
  return {
    template: 'phones/player',
    title: playerName(tournament, player.id),
    section: 'player',
    script: 'counts',
    data,
  };
}

/** Their board in the latest round, once it is over. */
async function justEnded(visit: PlayerVisit, { id }: PublicPlayer): Promise<object | undefined> {
  const latest = visit.tournament.rounds.findLast(isReleased);
  const game = playerGames(visit.view, id).find(({ board }) => board.round === latest?.number && board.ended);
  const board = latest?.boards.find((other) => other.id === game?.board.id);
  return board && { ...game, latest: await latestNews(visit, board) };
}

function selectionFor({ tournament }: PlayerVisit, { id }: PublicPlayer): object | null {
  const placed = findTopBoard(tournament);
  if (!placed || !boardPlayers(placed.board).includes(id)) return null;
  const { board } = placed;
  const { stage, actor } = selectionState(tournament, board);
  return stage === 'done' && isReleased(placed.round)
    ? null
    : { ...shownSelection(tournament, board), isMyTurn: actor === id };
}

function pollsFor({ tournament, services }: PlayerVisit, { id, status }: PublicPlayer): Promise<object[]> {
  const open = status === 'registered' ? tournament.awards.filter((award) => award.voting) : [];
  return Promise.all(
    open.map(async (award) => ({
      award: award.id,
      name: award.name,
      hasVoted: (await services.store.ballots.voters({ tournament: tournament.slug, award: award.id })).has(
        id,
      ),
      nominees: playerChoices(tournament, (other) => other.id !== id && !other.unranked),
    })),
  );
}
