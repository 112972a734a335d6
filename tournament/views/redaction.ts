// Everything that leaves the director's sight is named here, field by field. What is not named stays private.

import { kept } from '../../diplomacy/kept.ts';
import { NO_RESULT } from '../../diplomacy/result.ts';
import type { Board, PublicBoard } from '../board.ts';
import { isTimeCalled } from '../clock/call-time.ts';
import { findPlayer, type PlacedBoard } from '../lookup.ts';
import type { Player, PlayerId, PublicPlayer } from '../player.ts';
import { isReaderOf } from '../room/bulletins.ts';
import type { Offers } from '../round.ts';
import { isCalled, isReleased, NO_OFFERS, offersOf, type PublicRound, type Round } from '../round.ts';
import type { PublicRules, Rules } from '../rules.ts';
import type { Crowd } from '../sign-up/waiting-list.ts';
import { crowdOf } from '../sign-up/waiting-list.ts';
import { isCutPublic } from '../stages/stage.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';
import { type Audience, isOwnBoard } from './audience.ts';

/** The whole tournament has no such mark, so it cannot be passed off as one of these. */
export interface RedactedTournament extends PublicTournament {
  readonly isRedacted: true;
  /** How full it is, if its places are limited. */
  readonly crowd: Crowd | null;
}

export function redacted(whole: Tournament, audience: Audience): RedactedTournament {
  const { secrecy } = whole.rules;
  const crowd = crowdOf(whole.players);
  return {
    isRedacted: true,
    slug: whole.slug,
    name: whole.name,
    venue: whole.venue,
    about: whole.about,
    contact: whole.contact,
    timeZone: whole.timeZone,
    signUp: whole.signUp,
    fees: whole.fees,
    crowd: whole.signUp.places === null && crowd.waiting === 0 ? null : crowd,
    bulletins: whole.bulletins.filter((bulletin) => isReaderOf(whole, bulletin, audience)),
    language: whole.language,
    variant: whole.variant,
    locked: whole.locked,
    rules: publicRules(whole.rules),
    players: visiblePlayers(whole, audience),
    rounds: whole.rounds.map((round) => publicRound(whole, round, audience)),
    ownSystems: whole.ownSystems.map(({ id, name, formula }) => ({ id, name, formula })),
    ownVariants: whole.ownVariants,
    teams: whole.teams.map(({ id, name, players }) => ({ id, name, players })),
    madeCut: visibleCut(whole, audience),
    // An award or a penalty says something of the results, so they wait as long as any result does.
    awards: whole.awards.map(({ id, name, power, voting, winners }) => ({
      id,
      name,
      power,
      voting,
      winners: secrecy === 'live' ? winners : [],
    })),
    adjustments:
      secrecy === 'hidden'
        ? []
        : whole.adjustments.map(({ id, player, points, reason }) => ({ id, player, points, reason })),
  };
}

export function isConcealed(whole: Tournament, { round, board }: PlacedBoard, audience: Audience): boolean {
  const { secrecy } = whole.rules;
  const isPublic =
    secrecy === 'live' || (secrecy === 'frozen' && (round.state === 'finished' || board.published));
  return !isPublic && !isOwnBoard(whole, board, audience);
}

function publicRules(rules: Rules): PublicRules {
  return {
    scoring: rules.scoring,
    total: rules.total,
    twoBoards: rules.twoBoards,
    sitOutPoints: rules.sitOutPoints,
    sitOutOnce: rules.sitOutOnce,
    tieBreaks: rules.tieBreaks,
    bestCountry: rules.bestCountry,
    bestCountryOnTopBoard: rules.bestCountryOnTopBoard,
    bestCountrySkipsLosses: rules.bestCountrySkipsLosses,
    secrecy: rules.secrecy,
    handicapsRevealed: rules.handicapsRevealed,
    lastYear: rules.lastYear,
    topBoard: rules.topBoard,
    cut: rules.cut,
    rankings: rules.rankings,
    roundLimit: rules.roundLimit,
    votes: rules.votes,
    selfRegistration: rules.selfRegistration,
    phoneCheckIn: rules.phoneCheckIn,
    signUpGuaranteesSeat: rules.signUpGuaranteesSeat,
    gameDelay: rules.gameDelay,
    teamGames: rules.teamGames,
    teamPowers: rules.teamPowers,
    jointWinWorth: rules.jointWinWorth,
  };
}

/** While the standings are hidden, a player learns only of their own place, until the boards show the rest. */
function visibleCut(whole: Tournament, audience: Audience): readonly PlayerId[] {
  if (isCutPublic(whole)) return whole.madeCut;
  return whole.madeCut.filter((player) => audience.role === 'player' && player === audience.player);
}

/** One list for nearly everyone, so that what is worked out from it is shared too. */
const listedPlayers = kept(({ players, rules }: Tournament) => listOf(players, rules, null));

function visiblePlayers(whole: Tournament, audience: Audience): readonly PublicPlayer[] {
  // An assistant's roll call starts from what people said.
  if (audience.role === 'assistant')
    return listedPlayers(whole).map((player) => ({
      ...player,
      plans: findPlayer(whole, player.id)?.plans ?? null,
    }));
  const own = audience.role === 'player' ? findPlayer(whole, audience.player) : undefined;
  return own?.status === 'pending' ? listOf(whole.players, whole.rules, own) : listedPlayers(whole);
}

function listOf(players: readonly Player[], rules: Rules, own: Player | null): PublicPlayer[] {
  return players
    .filter((player) => player.status !== 'pending' || player === own)
    .map((player) => publicPlayer(player, rules.handicapsRevealed));
}

function publicPlayer(player: Player, showsHandicap: boolean): PublicPlayer {
  const { id, name, club, wdrId, status, unranked, person } = player;
  return {
    id,
    name,
    club,
    wdrId,
    status,
    unranked,
    person,
    plans: null,
    handicap: showsHandicap ? player.handicap : 0,
  };
}

function publicRound(whole: Tournament, round: Round, audience: Audience): PublicRound {
  const { number, state, startsAt, scoring, multiplier, alwaysCounts, teamRound, lastYear } = round;
  const boards = round.boards
    .filter((board) => isCalled(round, board))
    .map((board) =>
      isConcealed(whole, { round, board }, audience)
        ? publicBoard(board, true, isTimeCalled(whole, round))
        : openBoard(board),
    );
  const attendance = visibleAttendance(round, audience);
  return {
    number,
    state,
    startsAt,
    scoring,
    multiplier,
    alwaysCounts,
    teamRound,
    lastYear,
    attendance,
    offers: visibleOffers(round, audience),
    boards,
  };
}

function visibleAttendance(round: Round, audience: Audience): Round['attendance'] {
  if (audience.role === 'assistant' || isReleased(round)) return round.attendance;
  return new Map(
    [...round.attendance].filter(([player]) => audience.role === 'player' && player === audience.player),
  );
}

function visibleOffers({ offers }: Round, audience: Audience): Offers {
  if (audience.role === 'assistant') return offers;
  return audience.role === 'player'
    ? offersOf((offer) => offers[offer].filter((id) => id === audience.player))
    : NO_OFFERS;
}

const openBoard = kept((board: Board) => publicBoard(board, false, false));

/** Which boards time was called on would tell which had ended before, so the concealed ones answer alike. */
function publicBoard(board: Board, concealed: boolean, isRoundCalled: boolean): PublicBoard {
  const { id, name, table, variant, language, top, scoring, multiplier, lastYear, counts } = board;
  return {
    id,
    name,
    table,
    variant,
    language,
    top,
    scoring,
    multiplier,
    lastYear,
    counts,
    seats: board.seats.map(({ power, player, replacements, pairedWith, override }) => ({
      power,
      player,
      replacements,
      pairedWith,
      override: concealed ? null : override,
    })),
    result: concealed ? NO_RESULT : board.result,
    owners: concealed ? {} : board.owners,
    votes: concealed ? [] : board.votes,
    swaps: concealed ? [] : board.swaps,
    timeCalled: concealed ? isRoundCalled : board.timeCalled,
  };
}
